import { style } from '@vanilla-extract/css';
import { controlHeight, hairline, space, vars } from '#ui/tokens.css.ts';

export const shapes = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(5, minmax(0, 1fr))',
  gap: space(1),
  minWidth: 0,
  maxHeight: 200,
  overflowY: 'auto',
  margin: 0,
  padding: 0,
  border: 0,
});
export const shape = style({
  display: 'grid',
  placeItems: 'center',
  height: controlHeight(40),
  padding: 0,
  border: hairline,
  borderRadius: vars.radius,
  background: 'none',
  color: vars.muted,
  cursor: 'pointer',
  ':hover': { background: vars.hover },
  selectors: { '&[aria-pressed=true]': { borderColor: vars.accent, background: vars.accentSoft, color: vars.accent } },
});
