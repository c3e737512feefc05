import { style } from '@vanilla-extract/css';
import { shadow, space, vars } from './tokens.css.ts';

export const toaster = style({
  inset: `auto ${space(4)} ${space(4)} auto`,
  width: 'min(380px, 100vw - 32px)',
  margin: 0,
  padding: 0,
  border: 0,
  overflow: 'visible',
  background: 'none',
  color: vars.text,
});

export const toast = style({ marginTop: space(2), borderRadius: vars.radius, boxShadow: shadow.floating });
