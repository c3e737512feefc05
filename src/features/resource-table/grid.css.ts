import { style } from '@vanilla-extract/css';
import { ellipsis, fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const ROW_HEIGHT = 44;
const HEADER_HEIGHT = 36;

export const grid = style({
  flex: '0 1 auto',
  minHeight: 0,
  overflow: 'auto',
  overflowAnchor: 'none',
  scrollPaddingTop: HEADER_HEIGHT,
  fontVariantNumeric: 'tabular-nums',
  ':focus-visible': { outlineOffset: -2 },
});

const line = style({
  display: 'grid',
  gridTemplateColumns: 'var(--columns)',
  minWidth: 'var(--width)',
  borderBottom: hairline,
});

export const header = style([
  line,
  { position: 'sticky', top: 0, zIndex: 2, height: HEADER_HEIGHT, background: vars.sunken },
]);

export const body = style({ position: 'relative', minWidth: 'var(--width)', marginBottom: -1 });
export const outdated = style({ opacity: 0.6, transition: 'opacity 0s 0.2s' });

export const row = style([
  line,
  {
    position: 'absolute',
    insetInline: 0,
    height: ROW_HEIGHT,
    background: vars.surface,
    contain: 'layout style',
    ':hover': { background: vars.sunken },
  },
]);

export const cell = style({ display: 'flex', alignItems: 'center', gap: space(1), minWidth: 0, padding: space(0, 4) });

export const menuCell = style({
  position: 'sticky',
  right: 0,
  display: 'grid',
  placeItems: 'center',
  background: 'inherit',
});

export const headerCell = style([cell, { color: vars.muted, fontSize: fontSize.small, fontWeight: 600 }]);

export const sortButton = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(1),
  minWidth: 0,
  height: 28,
  margin: space(0, -1.5),
  padding: space(0, 1.5),
  border: 0,
  borderRadius: 4,
  background: 'none',
  cursor: 'pointer',
  ':hover': { color: vars.text },
  ':focus-visible': { outlineOffset: 0 },
  selectors: { '[aria-sort] > &': { color: vars.text } },
});

export const text = style(ellipsis);
export const placeholder = style({ width: '60%', height: 10, borderRadius: 5, background: vars.hover });
