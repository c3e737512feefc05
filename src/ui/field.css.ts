import { style } from '@vanilla-extract/css';
import { controlHeight, fontSize, space, vars } from './tokens.css.ts';

export const label = style({ fontWeight: 500 });

export const input = style({
  width: '100%',
  minWidth: 0,
  height: controlHeight(36),
  padding: space(0, 3),
  border: `1px solid ${vars.controlBorder}`,
  borderRadius: vars.radius,
  background: vars.surface,
  textOverflow: 'ellipsis',
  ':focus-visible': { outlineOffset: -1 },
  '::placeholder': { color: vars.muted },
  selectors: { '&[aria-invalid=true]': { borderColor: vars.danger, outlineColor: vars.danger } },
  // A phone zooms in on smaller text.
  '@media': { '(pointer: coarse)': { height: controlHeight(44), fontSize: `max(16px, ${fontSize.body})` } },
});

export const hint = style({ color: vars.muted, fontSize: fontSize.small });
export const error = style({ color: vars.danger, fontSize: fontSize.small });
