import { style } from '@vanilla-extract/css';
import { fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

// Not the brand's: these are drawn over any content at all.
const SELECTION = '#1570ef';
const GUIDE = '#f0317f';

/** The width at which the layout fits. */
const FITTED = 'min(100cqw - 2 * var(--margin), 62svh * var(--shape))';

/** As high at every zoom as the fitted layout needs. */
export const desk = style({
  vars: { '--margin': space(7) },
  display: 'grid',
  gridTemplate: '1fr / 1fr',
  height: `calc(${FITTED} / var(--shape) + 2 * var(--margin) + 2px)`,
  minHeight: 200,
  padding: 'var(--margin)',
  borderBlock: hairline,
  background: `radial-gradient(${vars.border} 1px, transparent 0) 0 0 / 16px 16px, ${vars.sunken}`,
  userSelect: 'none',
  ':focus-visible': { outlineOffset: -2 },
  '@container': { '(width < 480px)': { vars: { '--margin': space(5) } } },
});
export const fitted = style({ overflow: 'clip' });
export const zoomed = style({ overflow: 'auto', ':focus-visible': { outlineOffset: 0 } });
export const board = style({
  position: 'relative',
  width: `calc(${FITTED} * var(--zoom))`,
  margin: 'auto',
  isolation: 'isolate',
  boxShadow: '0 0 0 1px #8886, 0 4px 16px #0002',
});

export const frame = style({
  position: 'absolute',
  display: 'grid',
  outline: '1px dashed #8889',
  outlineOffset: -1,
  cursor: 'move',
  ':hover': { outline: `1px solid ${SELECTION}` },
});
/** A touch on any other zone may still scroll the page. */
export const held = style({ touchAction: 'none' });
export const raised = style({ zIndex: 1 });
export const unmarked = style({ outline: 'none' });
export const locked = style([unmarked, { pointerEvents: 'none' }]);

export const notes = style({
  position: 'absolute',
  inset: 0,
  display: 'grid',
  placeItems: 'center',
  overflow: 'hidden',
  pointerEvents: 'none',
});
export const note = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(1.5),
  maxWidth: '92%',
  padding: space(1, 2),
  borderRadius: 6,
  background: '#334155',
  color: '#fff',
  fontSize: fontSize.small,
  pointerEvents: 'none',
  selectors: { '&[data-lack=deleted]': { background: '#fde7c2', color: '#6b3600' } },
});

export const selection = style({
  position: 'absolute',
  zIndex: 2,
  outline: `2px solid ${SELECTION}`,
  outlineOffset: -1,
  pointerEvents: 'none',
});
export const handle = style({
  position: 'absolute',
  display: 'grid',
  placeItems: 'center',
  width: 16,
  height: 16,
  translate: '-50% -50%',
  pointerEvents: 'auto',
  touchAction: 'none',
  '::after': {
    content: '""',
    width: 9,
    height: 9,
    border: `1.5px solid ${SELECTION}`,
    borderRadius: 2,
    background: '#fff',
    boxSizing: 'border-box',
  },
  // Larger, and mostly outside, so that a finger can still get at a small zone itself.
  '@media': {
    '(pointer: coarse)': {
      '::before': { content: '""', position: 'absolute', inset: -6, translate: 'var(--outwards)' },
    },
  },
});
export const rotator = style([
  handle,
  { top: -16, left: '50%', cursor: 'grab', selectors: { '&&::after': { borderRadius: '50%', background: SELECTION } } },
]);
export const lock = style({
  position: 'absolute',
  top: 0,
  right: 0,
  display: 'flex',
  padding: space(1),
  borderBottomLeftRadius: 4,
  background: SELECTION,
  color: '#fff',
});
export const extent = style({ position: 'absolute', zIndex: 2, pointerEvents: 'none' });
export const group = style({ outline: `1px dashed ${SELECTION}`, outlineOffset: 3 });
export const marquee = style([extent, { outline: `1px solid ${SELECTION}`, background: `${SELECTION}22` }]);
export const measure = style({
  position: 'absolute',
  top: '100%',
  left: '50%',
  padding: space(0, 1.5),
  borderRadius: 4,
  background: SELECTION,
  color: '#fff',
  fontSize: fontSize.small,
  fontVariantNumeric: 'tabular-nums',
  whiteSpace: 'nowrap',
  translate: '-50% 6px',
});
export const guide = style({
  position: 'absolute',
  zIndex: 3,
  minWidth: 1,
  minHeight: 1,
  background: GUIDE,
  pointerEvents: 'none',
});
export const inPlace = style({
  position: 'absolute',
  zIndex: 4,
  userSelect: 'text',
  ':focus-visible': { outline: 'none' },
});
