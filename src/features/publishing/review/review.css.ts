import { style } from '@vanilla-extract/css';
import { fontSize, hairline, space, tint, vars } from '#ui/tokens.css.ts';

export const list = style({ margin: 0, padding: 0, listStyle: 'none' });
export const entry = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(2),
  padding: space(3, 0),
  borderTop: hairline,
});
export const heading = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(1, 2) });
export const name = style({ fontSize: fontSize.body, fontWeight: 600, overflowWrap: 'anywhere' });
export const small = style({ color: vars.muted, fontSize: fontSize.small, overflowWrap: 'anywhere' });
export const trailing = style({ marginLeft: 'auto' });
export const warning = style({ display: 'block', overflowWrap: 'anywhere' });

export const sides = style({ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: space(1, 3) });
export const label = style([small, { gridColumn: '1 / -1' }]);
export const value = style({
  margin: 0,
  padding: space(1.5, 2),
  borderRadius: vars.radius,
  background: vars.sunken,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

const marked = { padding: space(0, 0.5), borderRadius: 3, color: vars.text, fontWeight: 700 };
export const removed = style({ ...marked, background: tint(vars.danger, 26) });
export const added = style({ ...marked, background: tint(vars.success, 30), textDecoration: 'underline' });

export const figure = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: space(1),
  margin: 0,
});
/** `--shape` is its width by its height, so that an upright layout is no taller than a wide one. */
export const frame = style({ position: 'relative', width: 'min(100%, 280px * var(--shape))' });
export const stage = style({ width: '100%', borderRadius: vars.radius, outline: hairline });
export const outline = style({
  position: 'absolute',
  outline: '2px solid #ffc400',
  outlineOffset: -2,
  boxShadow: 'inset 0 0 0 3px #000',
});
export const blank = style([value, small, { display: 'grid', placeContent: 'center', aspectRatio: '16 / 9' }]);

export const revision = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(2, 4) });
export const thumbnail = style({ flex: 'none', width: 128 });
export const about = style({ flex: '1 1 130px', display: 'grid', justifyItems: 'start', gap: space(0.5) });
