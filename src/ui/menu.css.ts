import { style } from '@vanilla-extract/css';
import { space, vars } from './tokens.css.ts';

export const menu = style({ minWidth: 200 });

export const item = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2.5),
  width: '100%',
  minHeight: 32,
  padding: space(1, 2.5),
  border: 0,
  borderRadius: `calc(${vars.radius} - 3px)`,
  background: 'none',
  textAlign: 'start',
  cursor: 'pointer',
  ':hover': { background: vars.hover },
  ':focus-visible': { background: vars.hover, outlineOffset: -2 },
});

export const icon = style({ color: vars.muted });
export const destructive = style({ color: vars.danger });
