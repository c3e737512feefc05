import { style } from '@vanilla-extract/css';
import { controlHeight, hairline, space, vars } from './tokens.css.ts';

export const menu = style({ minWidth: 200 });

export const item = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2.5),
  width: '100%',
  minHeight: controlHeight(32),
  padding: space(1, 2.5),
  border: 0,
  borderRadius: `calc(${vars.radius} - 3px)`,
  background: 'none',
  textAlign: 'start',
  cursor: 'pointer',
  ':hover': { background: vars.hover },
  ':focus-visible': { background: vars.hover, outlineOffset: -2 },
});

export const separated = style({
  selectors: {
    '&:not(:first-child)': { position: 'relative', marginTop: space(2) },
    '&:not(:first-child)::before': {
      content: '""',
      position: 'absolute',
      inset: `${space(-1, -1)} auto`,
      borderTop: hairline,
    },
  },
});

export const icon = style({ color: vars.muted });
export const destructive = style({ color: vars.danger });
