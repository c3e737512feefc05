import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { ellipsis, fontSize, hairline, shadow, space, tint, vars } from '#ui/tokens.css.ts';

const NARROW = '(width < 600px)';
const LIFTED = '0 1px 4px #10182859';

export const view = style({
  flex: '1 1 560px',
  display: 'flex',
  minHeight: 0,
  '@container': { [NARROW]: { flexDirection: 'column', overflowY: 'auto' } },
});

export const frame = style({
  position: 'relative',
  flex: 1,
  display: 'flex',
  flexDirection: 'column',
  minWidth: 0,
  '@container': { [NARROW]: { flex: '1 0 240px' } },
});

export const surface = style({
  position: 'relative',
  flex: 1,
  overflow: 'clip',
  isolation: 'isolate',
  background: `light-dark(${tint('#3f7fbf', 17)}, ${tint('#000', 40)})`,
  cursor: 'grab',
  userSelect: 'none',
  outline: 'none',
  ':active': { cursor: 'grabbing' },
  selectors: {
    // An outline of its own would lie under the land.
    '&:focus-visible::after': {
      content: '""',
      position: 'absolute',
      inset: 0,
      border: `2px solid ${vars.accent}`,
      pointerEvents: 'none',
    },
  },
});

export const filling = style({ position: 'absolute', inset: 0 });
export const land = style([
  filling,
  {
    width: '100%',
    height: '100%',
    fill: `light-dark(${tint(vars.text, 1)}, ${tint(vars.text, 9)})`,
    stroke: tint(vars.text, 24),
    strokeWidth: 0.75,
    strokeLinejoin: 'bevel',
    pointerEvents: 'none',
  },
]);
export const tile = style({
  position: 'absolute',
  pointerEvents: 'none',
  visibility: 'hidden',
  selectors: { '&[data-loaded]': { visibility: 'inherit' } },
});

export const spot = style({
  position: 'absolute',
  display: 'flex',
  translate: '-50% -50%',
  selectors: { '&:hover, &:focus-within': { zIndex: 1 } },
});
export const marker = style({
  display: 'flex',
  padding: 0,
  border: 0,
  borderRadius: '50%',
  background: 'none',
  cursor: 'pointer',
  selectors: { '&[aria-current]': { outline: `3px solid ${vars.accent}`, outlineOffset: 2 } },
});

const anySign = style({
  display: 'grid',
  placeItems: 'center',
  width: 26,
  height: 26,
  border: `2px solid ${vars.surface}`,
  color: vars.surface,
  boxShadow: LIFTED,
});
globalStyle(`${anySign} svg`, { strokeWidth: 3 });
export const sign = styleVariants({
  online: [anySign, { borderRadius: '50%', background: vars.success }],
  offline: [anySign, { borderRadius: 5, background: vars.danger }],
});

export const cluster = style({
  position: 'relative',
  display: 'grid',
  width: 40,
  height: 40,
  padding: 4,
  borderRadius: '50%',
  background: `conic-gradient(${vars.success} var(--online), ${vars.danger} 0)`,
  boxShadow: LIFTED,
});
export const count = style({
  display: 'grid',
  placeItems: 'center',
  minWidth: 0,
  borderRadius: '50%',
  background: vars.surface,
  fontSize: 11,
  fontWeight: 600,
  letterSpacing: '-0.02em',
});
export const offlineCount = style({
  position: 'absolute',
  top: -7,
  left: 24,
  display: 'flex',
  alignItems: 'center',
  padding: '0 3px 0 1px',
  border: `1px solid ${vars.surface}`,
  borderRadius: 4,
  background: vars.danger,
  color: vars.surface,
  fontSize: 10,
  fontWeight: 600,
  lineHeight: '14px',
});

const floating = style({
  position: 'absolute',
  borderRadius: vars.radius,
  background: vars.surface,
  boxShadow: LIFTED,
});

export const label = style([
  floating,
  {
    ...ellipsis,
    top: 'calc(100% + 4px)',
    left: '50%',
    display: 'none',
    maxWidth: 146,
    padding: '1px 6px',
    translate: '-50%',
    boxShadow: shadow.raised,
    fontSize: fontSize.small,
    pointerEvents: 'none',
    selectors: {
      '&[data-shown=true]': { display: 'block' },
      [`${spot}:hover &, ${spot}:has(:focus-visible) &`]: { display: 'block', maxWidth: 280, boxShadow: LIFTED },
    },
  },
]);

export const controls = style([floating, { top: space(2), right: space(2), display: 'grid' }]);
export const hint = style([
  floating,
  { top: space(3), left: space(3), maxWidth: '75%', padding: space(1.5, 3), pointerEvents: 'none' },
]);
export const failure = style([floating, { top: space(3), left: space(3), right: space(14) }]);

export const foot = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(1, 3),
  padding: space(1.5, 3),
  borderTop: hairline,
  color: vars.muted,
  fontSize: fontSize.small,
});
export const legend = style({ display: 'flex', alignItems: 'center', gap: space(1) });
globalStyle(`${legend} ${anySign}`, { width: 16, height: 16, border: 0, boxShadow: 'none' });
globalStyle(`${legend} ${anySign} svg`, { width: 10, height: 10 });
export const credit = style({ marginLeft: 'auto' });

export const list = style({
  flex: 'none',
  display: 'flex',
  flexDirection: 'column',
  width: 'clamp(220px, 28%, 320px)',
  borderLeft: hairline,
  outline: 'none',
  '@container': { [NARROW]: { width: 'auto', maxHeight: 260, borderLeft: 0, borderTop: hairline } },
});
export const listHead = style({
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: 44,
  padding: space(0, 1.5, 0, 3),
});
export const listTitle = style({ fontWeight: 600 });
export const quiet = style({ flex: 1, color: vars.muted });
export const advice = style({ padding: space(0, 3, 2), color: vars.muted, fontSize: fontSize.small });
export const entries = style({
  flex: '1 1 auto',
  minHeight: 0,
  overflowY: 'auto',
  listStyle: 'none',
  ':focus-visible': { outlineOffset: -2 },
});
export const entry = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  padding: space(1.5, 3, 2),
  borderTop: hairline,
});
export const entryFacts = style({ display: 'flex', alignItems: 'center', gap: space(2), fontSize: fontSize.small });
export const pager = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  padding: space(1, 1.5),
  borderTop: hairline,
  color: vars.muted,
});
