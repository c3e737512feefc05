import { style } from '@vanilla-extract/css';
import { controlHeight, fontSize, hairline, largeRadius, shadow, space, vars, withText } from '#ui/tokens.css.ts';

const NARROW = '(max-width: 680px)';
const over = { '&[data-over]': { outline: `2px dashed ${vars.accent}`, outlineOffset: -2 } };

export const panel = style({
  position: 'fixed',
  inset: 'auto auto 8px 8px',
  flexDirection: 'column',
  width: 'min(920px, 100vw - 16px)',
  height: 'min(var(--room), 100dvh - 16px)',
  margin: 0,
  padding: 0,
  overflow: 'hidden',
  border: hairline,
  borderRadius: largeRadius,
  background: vars.surface,
  color: vars.text,
  boxShadow: shadow.floating,
  cursor: 'auto',
  touchAction: 'auto',
  selectors: { '&:popover-open': { display: 'flex' }, '&[data-tall]': { height: 'calc(100dvh - 16px)' }, ...over },
});
export const bar = style({
  display: 'flex',
  alignItems: 'start',
  gap: space(2),
  padding: space(2),
  borderBottom: hairline,
  background: vars.sunken,
  '@media': { [NARROW]: { flexWrap: 'wrap', justifyContent: 'end', gap: space(1) } },
});
export const tools = style({
  display: 'flex',
  flex: 1,
  flexWrap: 'wrap',
  alignItems: 'center',
  minWidth: 0,
  '@media': { [NARROW]: { display: 'contents' } },
});
export const currency = style({
  selectors: { '&&': { width: withText(150), marginInlineStart: space(2) } },
  '@media': { [NARROW]: { flex: `1 1 ${withText(80)}`, maxWidth: withText(150) } },
});

export const scroller = style({ position: 'relative', flex: 1, overflowY: 'auto', overscrollBehavior: 'contain' });
export const lines = style({ margin: 0, padding: 0, listStyle: 'none' });
export const line = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space(1),
  padding: space(1, 2, 1, 1),
  borderBottom: hairline,
  selectors: {
    '&[data-dragged]': { opacity: 0.5 },
    '&[data-landing=before]': { boxShadow: `inset 0 2px ${vars.accent}` },
    '&[data-landing=after]': { boxShadow: `inset 0 -2px ${vars.accent}` },
    ...over,
  },
  '@media': { [NARROW]: { flexWrap: 'wrap', paddingBlock: space(2) } },
});
export const headingLine = style({ background: vars.sunken });
export const handle = style({ cursor: 'grab', touchAction: 'none' });
export const photo = style({
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: controlHeight(32),
  height: controlHeight(32),
  padding: 0,
  overflow: 'hidden',
  border: `1px dashed ${vars.controlBorder}`,
  borderRadius: vars.radius,
  background: 'none',
  color: vars.muted,
  cursor: 'pointer',
  ':hover': { background: vars.hover },
  selectors: { '&:has(img)': { border: 0 } },
});
export const thumbnail = style({ width: controlHeight(32), height: controlHeight(32), objectFit: 'cover' });

export const field = style({
  minWidth: 0,
  height: controlHeight(32),
  padding: space(0, 2),
  border: hairline,
  borderRadius: vars.radius,
  background: vars.surface,
  textOverflow: 'ellipsis',
  ':hover': { borderColor: vars.controlBorder },
  ':focus-visible': { outlineOffset: -1 },
  '::placeholder': { color: vars.muted, fontWeight: 400 },
  // A phone zooms in on smaller text.
  '@media': { '(pointer: coarse)': { height: controlHeight(40), fontSize: `max(16px, ${fontSize.body})` } },
});
export const name = style({
  flex: '2 1 0',
  fontWeight: 500,
  selectors: { [`${headingLine} &`]: { fontWeight: 700 } },
  '@media': { [NARROW]: { flexBasis: '55%' } },
});
export const description = style({ flex: '3 1 0', '@media': { [NARROW]: { flexBasis: '100%', order: 2 } } });
export const prices = style({
  display: 'flex',
  gap: space(1),
  '@media': { [NARROW]: { flex: '1 1 55%', order: 2, minWidth: 0 } },
});
export const price = style({ width: withText(96), '@media': { [NARROW]: { flex: 1 } } });
export const soldOut = style({
  flex: 'none',
  width: withText(124),
  paddingInlineStart: space(2),
  whiteSpace: 'nowrap',
  '@media': { [NARROW]: { order: 2 } },
});
export const remove = style({ '@media': { [NARROW]: { order: 1 } } });

export const fedLine = style({ gap: space(3), paddingInline: space(3), overflowWrap: 'anywhere' });
export const fedSection = style({ color: vars.muted });
export const hint = style({ padding: space(3), color: vars.muted, fontSize: fontSize.small });
export const notice = style({ padding: space(2), borderTop: hairline });
