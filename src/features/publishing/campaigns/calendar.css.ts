import { style, styleVariants } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { ellipsis, fontSize, hairline, space, tint, vars, withText } from '#ui/tokens.css.ts';

export const calendar = style([card, { flex: 'none', padding: space(2, 4, 3), containerType: 'inline-size' }]);
export const head = style({ display: 'flex', alignItems: 'center', gap: space(1) });
export const month = style({
  flex: 1,
  fontSize: fontSize.body,
  fontWeight: 600,
  '::first-letter': { textTransform: 'uppercase' },
});

export const line = style({ display: 'grid', gridTemplateColumns: 'repeat(var(--days), minmax(0, 1fr))' });
export const day = style({
  display: 'flex',
  justifyContent: 'center',
  borderBottom: hairline,
  color: vars.muted,
  fontSize: fontSize.small,
  selectors: {
    '&[data-weekend]': { background: vars.hover },
    '&[data-today]': { color: vars.accent, fontWeight: 700, borderBottom: `2px solid ${vars.accent}` },
  },
  // Only every fifth day has its number, which is wider than the day and lies over its neighbours.
  '@container': {
    '(width < 560px)': { selectors: { '&:not(:nth-child(5n))': { fontSize: 0 }, '&:nth-child(5n)': { zIndex: 1 } } },
  },
});
export const list = style({
  display: 'grid',
  gap: space(1),
  maxHeight: withText(168),
  margin: 0,
  padding: space(2, 0, 0),
  overflowY: 'auto',
  listStyle: 'none',
});
export const place = style({
  display: 'grid',
  gridRow: 1,
  gridTemplateColumns: 'minmax(0, 1fr)',
  selectors: { '&[data-side=before]': { textAlign: 'end' } },
});
export const empty = style({ paddingTop: space(2), color: vars.muted });

export const words = style({
  ...ellipsis,
  padding: space(0, 2),
  color: vars.text,
  fontSize: fontSize.small,
  lineHeight: withText(24),
  textDecoration: 'none',
});
const bar = style({ gridRow: 1, border: '1px solid', borderRadius: 4 });
const off = { borderStyle: 'dashed', borderColor: vars.controlBorder };
export const bars = styleVariants({
  running: [bar, { borderColor: vars.success, background: tint(vars.success) }],
  scheduled: [bar, { borderColor: vars.warning, background: tint(vars.warning) }],
  ended: [bar, { borderColor: vars.border, background: vars.hover }],
  unpublished: [bar, off],
  stopped: [bar, off],
});
