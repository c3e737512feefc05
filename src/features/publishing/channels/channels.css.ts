import { style, styleVariants } from '@vanilla-extract/css';
import { card, stack } from '#ui/layout.css.ts';
import { controlHeight, ellipsis, fontSize, hairline, space, tint, vars } from '#ui/tokens.css.ts';

export const overview = style([
  card,
  {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(280px, 100%), 1fr))',
    alignItems: 'start',
    gap: space(4, 10),
    padding: space(4, 5),
  },
]);
export const aside = style([stack, { flex: '1 1 330px', minWidth: 0 }]);
export const status = style({ display: 'grid', justifyItems: 'start', gap: space(1.5) });

const hued = 'light-dark(oklch(0.6 0.15 var(--hue)), oklch(0.72 0.13 var(--hue)))';
const hatched = (colour: string): string =>
  `repeating-linear-gradient(135deg, ${tint(colour, 20)} 0 2px, ${tint(colour, 7)} 2px 6px)`;

/** Each sets `--edge`, a strong form of its colour. */
export const paint = styleVariants({
  layout: {
    vars: { '--edge': hued },
    background: `color-mix(in srgb, var(--edge) var(--depth, 24%), ${vars.surface})`,
  },
  off: { vars: { '--edge': vars.muted }, background: hatched(vars.text) },
  deleted: { vars: { '--edge': vars.warning }, background: hatched(vars.warning) },
  nothing: { vars: { '--edge': vars.controlBorder }, background: vars.sunken },
});
export const showing = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(1.5),
  overflowWrap: 'anywhere',
});
export const swatch = style({
  flex: 'none',
  width: 12,
  height: 12,
  border: '1px solid var(--edge)',
  borderRadius: 3,
  vars: { '--depth': '60%' },
});

export const screen = style({
  position: 'relative',
  overflow: 'hidden',
  textAlign: 'center',
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: space(2),
  width: '100%',
  aspectRatio: '16 / 9',
  maxHeight: 280,
  borderRadius: vars.radius,
  outline: hairline,
  background: '#0b0d12',
  color: '#b4b9c4',
});
export const stage = style({ width: '100%', maxHeight: 280, borderRadius: vars.radius, outline: hairline });
export const moment = style({ display: 'flex', flexWrap: 'wrap', gap: space(2) });
export const date = style({ flex: '4 1 140px', minWidth: 0 });
export const time = style({ flex: '3 1 124px', minWidth: 0 });
export const group = style([stack, { gap: space(2) }]);
export const subheading = style({ color: vars.muted, fontSize: fontSize.small, fontWeight: 600 });

export const rows = style({ margin: 0, padding: 0, listStyle: 'none' });
export const line = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: controlHeight(44),
  padding: space(1.5, 0),
  borderTop: hairline,
});
export const lineText = style({ flex: 1, minWidth: 0, display: 'grid', overflowWrap: 'anywhere' });
export const lineName = style({ ...ellipsis, padding: 0, color: vars.text, fontWeight: 500, lineHeight: vars.line });
export const small = style({ color: vars.muted, fontSize: fontSize.small });
export const footer = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(2),
});
export const member = style({ display: 'flex', alignItems: 'center', gap: space(2), paddingBottom: space(0.5) });
/** Keeps its line while it is empty, so that the list above does not move under the pointer. */
export const taken = style({ minHeight: '1lh', color: vars.warning, fontWeight: 500 });
