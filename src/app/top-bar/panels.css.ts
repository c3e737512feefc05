import { style, styleVariants } from '@vanilla-extract/css';
import { ellipsis, fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

const NOTIFICATION_PANEL_HEIGHT = 450;

export const notifications = style({
  display: 'flex',
  flexDirection: 'column',
  // Less the pop-up's border.
  height: `min(${NOTIFICATION_PANEL_HEIGHT - 2}px, 100dvh - 62px)`,
});
export const head = style({
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  minHeight: 48,
  padding: space(0, 2, 0, 4),
  borderBottom: hairline,
});
export const heading = style({ fontSize: fontSize.body, fontWeight: 600 });
export const scroller = style({ position: 'relative', flex: 1, minHeight: 0, overflowY: 'auto', outline: 'none' });
export const centred = style({ margin: 'auto', padding: space(4) });
export const list = style({ margin: 0, padding: 0, listStyle: 'none' });

export const notification = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  gap: space(3),
  padding: space(3, 2, 3, 4),
  borderBottom: hairline,
});
export const typeIcon = styleVariants(
  { success: vars.success, warning: vars.warning, error: vars.danger, other: vars.info },
  (color) => ({ marginTop: 3, color }),
);
export const title = style({ color: vars.text, fontWeight: 600, overflowWrap: 'anywhere' });
export const when = style({ display: 'flex', gap: space(2), color: vars.muted, fontSize: fontSize.small });
export const fresh = style({ color: vars.accent, fontWeight: 600 });
export const contacts = style({ padding: space(3, 4, 4) });

export const tabBar = style({
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  padding: space(0, 1),
  borderBottom: hairline,
});
export const tabs = style({
  flex: 1,
  display: 'flex',
  overflowX: 'auto',
  scrollbarWidth: 'none',
  scrollBehavior: 'smooth',
});
export const tab = style({
  flex: 'none',
  padding: space(2.5),
  border: 0,
  background: 'none',
  color: vars.muted,
  fontWeight: 500,
  cursor: 'pointer',
  ':focus-visible': { outlineOffset: -2 },
  ':hover': { color: vars.text },
  selectors: { '&[aria-selected=true]': { color: vars.accent, boxShadow: `inset 0 -2px ${vars.accent}` } },
});
export const group = style({ padding: space(2) });
export const groupName = style({ padding: space(1, 2), color: vars.muted, fontSize: fontSize.small, fontWeight: 600 });
export const result = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2.5),
  minHeight: 34,
  padding: space(0, 2),
  borderRadius: vars.radius,
  color: vars.text,
  cursor: 'pointer',
  ':hover': { background: vars.hover, textDecoration: 'none' },
  ':focus-visible': { background: vars.hover, outlineOffset: -2 },
});
export const more = style([result, { paddingLeft: space(8.5), color: vars.accent }]);
export const resultIcon = style({ flex: 'none', color: vars.muted });
export const resultName = style(ellipsis);
export const topicName = style({ padding: space(1, 0) });
export const paragraph = style({ padding: space(0, 2, 2, 8.5), color: vars.muted, overflowWrap: 'anywhere' });
