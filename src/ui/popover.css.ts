import { style } from '@vanilla-extract/css';
import { hairline, shadow, space, vars } from './tokens.css.ts';

export const popover = style({
  inset: 'auto',
  margin: 0,
  maxWidth: 'calc(100vw - 16px)',
  maxHeight: 'min(350px, 100dvh - 16px)',
  padding: space(1),
  border: hairline,
  borderRadius: vars.radius,
  background: vars.surface,
  color: vars.text,
  boxShadow: shadow.floating,
  overflowY: 'auto',
  outline: 'none',
});
