import { style } from '@vanilla-extract/css';
import { fontSize, space, tint, vars } from '#ui/tokens.css.ts';

export const chart = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(3),
  marginTop: space(-3),
  color: vars.accent,
  fontVariantNumeric: 'tabular-nums',
});
export const readout = style({ display: 'flex', flexWrap: 'wrap', gap: space(0, 2), color: vars.muted });
export const figure = style({ color: vars.text, fontWeight: 600 });

export const plot = style({
  position: 'relative',
  borderRadius: 2,
  touchAction: 'pan-y',
  selectors: { '&:has(:focus-visible)': { outline: `2px solid ${vars.accent}`, outlineOffset: 6 } },
});
export const drawing = style({ display: 'block', width: '100%', overflow: 'visible' });
export const slider = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  margin: 0,
  opacity: 0,
  pointerEvents: 'none',
});

export const band = style({ fill: vars.hover });
export const rule = style({ stroke: vars.border, shapeRendering: 'crispEdges' });
export const axis = style({ fill: vars.muted, fontSize: fontSize.small });
export const mark = style({ fill: 'currentColor' });
export const quietMark = style({ fill: tint('currentColor', 72) });
export const line = style({ fill: 'none', stroke: 'currentColor', strokeWidth: 2, strokeLinejoin: 'round' });
