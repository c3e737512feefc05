import { style } from '@vanilla-extract/css';
import { ellipsis, fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const frame = style({
  position: 'relative',
  maxHeight: '60dvh',
  overflow: 'auto',
  border: hairline,
  borderRadius: vars.radius,
});
export const table = style({ width: '100%', borderCollapse: 'separate', borderSpacing: 0 });
export const cell = style({ padding: 0, borderBottom: hairline, borderRight: hairline, textAlign: 'start' });
export const heading = style([
  cell,
  { position: 'sticky', top: 0, zIndex: 1, background: vars.sunken, fontWeight: 600 },
]);
export const edge = style({ width: 1, borderRight: 0 });
export const number = style([
  cell,
  { width: 1, padding: space(0, 2), color: vars.muted, fontSize: fontSize.small, fontWeight: 400, textAlign: 'end' },
]);
export const named = style({ display: 'flex', alignItems: 'center' });
export const text = style({ ...ellipsis, display: 'block', minWidth: 110, maxWidth: 320, padding: space(2) });
export const input = style({
  width: '100%',
  minWidth: 110,
  padding: space(2),
  border: 0,
  background: 'none',
  font: 'inherit',
  textOverflow: 'ellipsis',
  outlineOffset: -2,
});
