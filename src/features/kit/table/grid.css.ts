import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { controlHeight, ellipsis, fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

/** By default. A host's font size and density change them, which `rowGauge` tells. */
export const ROW_HEIGHT = { wide: 44, narrow: 64 };
const HEADER_HEIGHT = controlHeight(36);
export const EDGE_WIDTH = 44;

export const grid = style({
  flex: '0 1 auto',
  minHeight: 0,
  overflow: 'auto',
  overflowAnchor: 'none',
  scrollPadding: `${HEADER_HEIGHT} ${EDGE_WIDTH}px 0`,
  fontVariantNumeric: 'tabular-nums',
  // The cell under the cursor shows the focus.
  outline: 'none',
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

/** It cuts off the last row's line. One pixel to scroll would be enough to take the wheel from the page. */
export const body = style({ position: 'relative', minWidth: 'var(--width)', overflowY: 'clip' });
/** As high as a row should be, and never seen. */
export const rowGauge = styleVariants(ROW_HEIGHT, (height, shape) => ({
  position: 'fixed',
  top: 0,
  height: controlHeight(height),
  minHeight: `calc(${vars.line} * ${shape === 'narrow' ? 2 : 1} + 4px)`,
}));
export const outdated = style({ opacity: 0.6, transition: 'opacity 0s 0.2s' });

const dropTarget = { '&[data-drop=true]': { outline: `2px solid ${vars.accent}`, outlineOffset: -2 } };

export const row = style([
  line,
  {
    position: 'absolute',
    insetInline: 0,
    height: 'var(--row)',
    background: vars.surface,
    contain: 'layout style',
    ':hover': { background: vars.sunken },
    selectors: { '&[aria-selected=true]': { background: vars.accentSoft }, ...dropTarget },
  },
]);

export const cell = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(1.5),
  minWidth: 0,
  padding: space(0, 3),
  overflow: 'hidden',
});
export const spanningCell = style([cell, { gridColumn: '2 / -2' }]);

export const stackedCell = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'center',
  paddingLeft: space(3),
  minWidth: 0,
});
export const stackedLine = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(1.5),
  minHeight: vars.line,
  overflow: 'hidden',
});

const edge = style({ position: 'sticky', display: 'grid', placeItems: 'center', background: 'inherit' });
export const tickCell = style([edge, { left: 0, zIndex: 1 }]);
export const menuCell = style([edge, { right: 0, gridColumn: '-2 / -1', borderLeft: hairline }]);
export const tick = style({ width: 16, height: 16, margin: 0, cursor: 'pointer' });

globalStyle(`${grid}:focus-visible [data-cursor]`, { outline: `2px solid ${vars.accent}`, outlineOffset: -2 });

export const headerCell = style([
  cell,
  { position: 'relative', color: vars.muted, fontSize: fontSize.small, fontWeight: 600, selectors: dropTarget },
]);

/** The first column stays in view, where that leaves room for the others. */
export const pinned = style({
  '@container': { '(width > 720px)': { position: 'sticky', left: EDGE_WIDTH, zIndex: 1, background: 'inherit' } },
});

export const plainButton = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(1.5),
  minWidth: 0,
  minHeight: controlHeight(28),
  padding: 0,
  border: 0,
  background: 'none',
  // A browser resets these on a button, and a host may set them on the part around it.
  textTransform: 'inherit',
  letterSpacing: 'inherit',
  cursor: 'pointer',
  ':hover': { color: vars.text },
  selectors: { '[aria-sort] > &': { color: vars.text } },
});

export const folderButton = style([
  plainButton,
  { gap: space(2.5), fontWeight: 500, ':hover': { textDecoration: 'underline' } },
]);

export const resizer = style({
  position: 'absolute',
  inset: '0 0 0 auto',
  width: 9,
  cursor: 'col-resize',
  touchAction: 'none',
  '::after': { content: '""', position: 'absolute', inset: '10px 0 10px auto', borderRight: hairline },
  selectors: { '&:hover::after': { inset: '0 0 0 auto', borderRight: `2px solid ${vars.accent}` } },
});

export const backRow = style({ flex: 'none', padding: space(1, 1.5), borderBottom: hairline, selectors: dropTarget });

export const text = style(ellipsis);
export const placeholder = style({ width: '60%', height: 10, borderRadius: 5, background: vars.hover });
export const summaryLine = style([stackedLine, { color: vars.muted }]);
