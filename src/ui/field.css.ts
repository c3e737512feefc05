import { style } from '@vanilla-extract/css';
import { fontSize, space, vars } from './tokens.css.ts';

export const label = style({ fontWeight: 500 });

export const input = style({
  width: '100%',
  minWidth: 0,
  height: 36,
  padding: space(0, 3),
  border: `1px solid ${vars.controlBorder}`,
  borderRadius: vars.radius,
  background: vars.surface,
  textOverflow: 'ellipsis',
  ':focus-visible': { outlineOffset: -1 },
  '::placeholder': { color: vars.muted },
  selectors: { '&[aria-invalid=true]': { borderColor: vars.danger, outlineColor: vars.danger } },
  // A phone zooms in on smaller text.
  '@media': { '(pointer: coarse)': { height: 44, fontSize: fontSize.large } },
});

export const hint = style({ color: vars.muted, fontSize: fontSize.small });
export const error = style({ color: vars.danger, fontSize: fontSize.small });
