import { globalStyle, style } from '@vanilla-extract/css';
import { card, stack } from '#ui/layout.css.ts';
import { controlHeight, fontSize, hairline, space, tint, vars } from '#ui/tokens.css.ts';

const NARROW = '(width < 600px)';

export const analytics = style([stack, { containerType: 'inline-size' }]);
export const stale = style({ opacity: 0.6, transition: 'opacity 0.15s 0.2s' });

export const spread = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(2, 4),
});
// Keeps a segmented control on one line.
globalStyle(`${spread} > fieldset > label`, {
  '@container': { '(width < 420px)': { padding: space(0, 1.5), fontSize: fontSize.small } },
});
export const dates = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 200px))',
  alignItems: 'start',
  gap: space(3),
});

export const figures = style([
  card,
  {
    display: 'grid',
    gridTemplateColumns: 'repeat(4, minmax(0, 1fr))',
    gap: space(4),
    padding: space(5),
    '@container': { [NARROW]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
  },
]);
export const figure = style({
  fontSize: fontSize.figure,
  fontWeight: 600,
  lineHeight: 1.2,
  letterSpacing: '-0.02em',
  fontVariantNumeric: 'tabular-nums',
  '@container': { '(width < 960px)': { fontSize: fontSize.title } },
});

export const charts = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 380px), 1fr))',
  gap: space(4),
});

export const table = style({ width: '100%', borderCollapse: 'collapse', fontVariantNumeric: 'tabular-nums' });
globalStyle(`${table} :is(th, td)`, {
  padding: space(2, 0, 2, 6),
  borderBottom: hairline,
  fontWeight: 400,
  textAlign: 'end',
  whiteSpace: 'nowrap',
  '@container': { [NARROW]: { paddingLeft: space(2), fontSize: fontSize.small } },
});
globalStyle(`${table} th:first-child`, {
  width: '40%',
  paddingLeft: 0,
  textAlign: 'start',
  whiteSpace: 'normal',
  overflowWrap: 'anywhere',
});
globalStyle(`${table} thead th`, { paddingBlock: space(1) });

export const sorter = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(1),
  minHeight: controlHeight(28),
  padding: 0,
  border: 0,
  background: 'none',
  color: vars.muted,
  fontSize: fontSize.small,
  fontWeight: 500,
  textAlign: 'inherit',
  cursor: 'pointer',
  selectors: { '&:hover, [aria-sort] > &': { color: vars.text } },
  '@container': { [NARROW]: { gap: 0, whiteSpace: 'normal' } },
});

/** At the first or the last page it is dimmed rather than disabled, which would lose the focus. */
export const turner = style({ selectors: { '&[aria-disabled=true]': { opacity: 0.4, pointerEvents: 'none' } } });

export const withBar = style({ display: 'flex', alignItems: 'center', justifyContent: 'end', gap: space(3) });
export const bar = style({
  width: 'min(240px, 22cqw)',
  height: 8,
  marginRight: 'auto',
  fill: tint(vars.accent, 72),
  '@container': { [NARROW]: { display: 'none' } },
});
