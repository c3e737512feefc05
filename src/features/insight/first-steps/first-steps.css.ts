import { style } from '@vanilla-extract/css';
import { fontSize, space, vars, withText } from '#ui/tokens.css.ts';

export const steps = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(220px, 1fr))',
  gap: space(6),
  margin: 0,
  padding: 0,
  listStyle: 'none',
});
export const step = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'start',
  gap: space(3),
});
export const body = style({ display: 'grid', justifyItems: 'start', gap: space(2) });
export const mark = style({
  display: 'grid',
  placeItems: 'center',
  width: withText(22),
  height: withText(22),
  borderRadius: '50%',
  background: vars.hover,
  fontSize: fontSize.small,
  fontWeight: 600,
});
export const done = style([mark, { background: vars.success, color: vars.surface }]);
