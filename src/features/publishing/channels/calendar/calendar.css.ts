import { style } from '@vanilla-extract/css';
import { ellipsis, fontSize, space, vars, withText } from '#ui/tokens.css.ts';

const HOUR_HEIGHT = 24;
const HEAD_HEIGHT = 32;

export const paging = style({ display: 'flex', alignItems: 'center', gap: space(1) });
export const legend = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(1, 4),
  paddingTop: space(1),
  fontSize: fontSize.small,
  listStyle: 'none',
});
export const chosen = style({ fontWeight: 500, '::first-letter': { textTransform: 'uppercase' } });

export const grid = style({ display: 'grid', gridTemplateColumns: 'auto repeat(7, minmax(0, 1fr))', gap: space(1) });
export const axis = style({
  display: 'grid',
  gridAutoRows: withText(3 * HOUR_HEIGHT),
  padding: `${withText(HEAD_HEIGHT - 8)} 4px 0 0`,
  color: vars.muted,
  fontSize: withText(11),
  fontVariantNumeric: 'tabular-nums',
});
export const day = style({ minWidth: 0, margin: 0, padding: 0, border: 0 });
export const dayName = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space(1),
  height: withText(HEAD_HEIGHT),
  paddingBottom: space(2),
  color: vars.muted,
  fontSize: fontSize.small,
});
export const dayNumber = style({
  minWidth: withText(22),
  borderRadius: withText(11),
  color: vars.text,
  fontWeight: 600,
  lineHeight: withText(22),
  textAlign: 'center',
});
export const today = style({ background: vars.primary, color: vars.onPrimary });
export const hours = style({
  position: 'relative',
  height: withText(24 * HOUR_HEIGHT),
  '::after': {
    content: '""',
    position: 'absolute',
    inset: 0,
    background: `linear-gradient(transparent calc(100% - 1px), #8882 0) 0 0 / 100% ${withText(3 * HOUR_HEIGHT)}`,
    pointerEvents: 'none',
  },
});

const current = { '&[aria-current]': { boxShadow: 'inset 0 0 0 1.5px var(--edge)' } };

export const block = style({
  position: 'absolute',
  left: 0,
  display: 'flex',
  flexDirection: 'column',
  width: '100%',
  minHeight: 3,
  padding: space(0, 1),
  border: 0,
  borderBottom: `1px solid ${vars.surface}`,
  borderRadius: 4,
  overflow: 'hidden',
  fontSize: withText(11),
  lineHeight: withText(15),
  textAlign: 'start',
  cursor: 'pointer',
  userSelect: 'none',
  ':focus-visible': { zIndex: 1, outlineOffset: 0 },
  selectors: current,
});
export const ruled = style({ borderLeft: '3px solid var(--edge)' });
export const byDefault = style({ vars: { '--depth': '9%' } });
export const blockTitle = style({
  display: 'flex',
  alignItems: 'center',
  gap: 2,
  maxWidth: '100%',
  marginTop: 3,
  fontWeight: 600,
  selectors: { [`${byDefault} &`]: { color: vars.muted, fontWeight: 400 } },
});
export const squeezed = style({ marginTop: 0, fontSize: withText(10), lineHeight: withText(11) });
export const blockLine = style({ ...ellipsis, maxWidth: '100%' });

const marker = style({
  position: 'absolute',
  inset: 'auto 0',
  zIndex: 2,
  marginTop: -1,
  pointerEvents: 'none',
});
export const now = style([
  marker,
  {
    borderTop: `2px solid ${vars.danger}`,
    '::before': {
      content: '""',
      position: 'absolute',
      top: -5,
      left: -4,
      width: 8,
      height: 8,
      borderRadius: '50%',
      background: vars.danger,
    },
  },
]);
export const picked = style([marker, { borderTop: `2px dashed ${vars.text}` }]);

export const strip = style({ display: 'grid', gridTemplateColumns: 'repeat(7, minmax(0, 1fr))' });
export const stripDay = style({
  display: 'grid',
  justifyItems: 'center',
  gap: space(0.5),
  padding: space(1.5, 0),
  border: 0,
  borderRadius: vars.radius,
  background: 'none',
  fontSize: fontSize.small,
  cursor: 'pointer',
  selectors: { '&[aria-pressed=true]': { background: vars.accentSoft, boxShadow: `inset 0 0 0 1px ${vars.accent}` } },
});
export const list = style({ display: 'grid', gap: space(1) });
export const listed = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  padding: space(2, 3),
  border: 0,
  borderLeft: '3px solid var(--edge)',
  borderRadius: 4,
  textAlign: 'start',
  cursor: 'pointer',
  selectors: current,
});
export const listedNote = style({ fontSize: fontSize.small });
