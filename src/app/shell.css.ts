import { globalStyle, style } from '@vanilla-extract/css';
import { pageBox } from '#features/kit/sections/page.css.ts';
import {
  controlHeight,
  ellipsis,
  fontSize,
  hairline,
  largeRadius,
  shadow,
  space,
  vars,
  withText,
} from '#ui/tokens.css.ts';

const SIDEBAR_WIDTH = withText(200);
const BAR_HEIGHT = 56;

export const shell = style({
  display: 'grid',
  gridTemplate: `${BAR_HEIGHT}px auto minmax(0, 1fr) / ${SIDEBAR_WIDTH} minmax(0, 1fr)`,
  height: '100dvh',
  background: vars.canvas,
});
export const embedded = style({
  height: 'var(--signage-app-height, max(560px, 85dvh))',
  overflow: 'clip',
  isolation: 'isolate',
  border: hairline,
  borderRadius: largeRadius,
});
/** By the shell's own width, since a host may give it less than the window's. */
export const narrow = style({ gridTemplateColumns: 'minmax(0, 1fr)' });
export const whenNarrow = `${narrow} &`;

/** A column beside the page, and on a phone a popover that slides over it. */
export const sidebar = style({
  gridRow: '1 / 5',
  position: 'static',
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  width: SIDEBAR_WIDTH,
  height: 'auto',
  minHeight: 0,
  margin: 0,
  padding: space(0, 3, 3),
  border: 0,
  borderRight: hairline,
  background: vars.surface,
  color: vars.text,
  '::backdrop': { background: '#0b0d1280' },
  selectors: {
    [whenNarrow]: {
      position: 'fixed',
      inset: 'var(--shell-top) auto var(--shell-bottom) var(--shell-left)',
      width: 260,
      boxShadow: shadow.floating,
    },
    [`${whenNarrow}:not(:popover-open)`]: { display: 'none' },
  },
});

export const logo = style({
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  height: BAR_HEIGHT,
  marginBottom: space(2),
  paddingLeft: space(1),
});

/** With every plugin, they are more than a laptop's height. The account's entries below stay in view. */
export const pages = style({
  display: 'grid',
  gap: 2,
  minHeight: 96,
  margin: space(0, -3),
  padding: space(1, 3),
  alignContent: 'start',
  gridAutoRows: 'max-content',
  overflowY: 'auto',
  scrollbarWidth: 'thin',
});

export const divider = style({ margin: space(0.5, 2.5), border: 0, borderTop: hairline });

export const item = style({
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  gap: space(2.5),
  minHeight: controlHeight(30),
  lineHeight: 1.2,
  padding: space(1, 2.5),
  border: 0,
  borderRadius: vars.radius,
  background: 'none',
  color: vars.muted,
  fontWeight: 500,
  textAlign: 'start',
  cursor: 'pointer',
  ':hover': { background: vars.hover, color: vars.text, textDecoration: 'none' },
  selectors: { '&[aria-current]': { background: vars.accentSoft, color: vars.accent } },
});

export const company = style({
  ...ellipsis,
  flex: 'none',
  marginTop: 'auto',
  padding: space(3, 2.5, 1),
  borderTop: hairline,
  fontSize: fontSize.small,
  fontWeight: 600,
});

export const bar = style({
  position: 'relative',
  zIndex: 20,
  containerType: 'inline-size',
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  padding: space(0, 6),
  borderBottom: hairline,
  background: vars.surface,
  selectors: { [whenNarrow]: { padding: space(0, 3) } },
});

export const menuButton = style({ display: 'none', selectors: { [whenNarrow]: { display: 'inline-flex' } } });
export const crumbs = style({
  flex: 1,
  display: 'flex',
  alignItems: 'center',
  gap: space(1.5),
  minWidth: 0,
  color: vars.muted,
});
// A phone has room for one: the way up. The page's own name is its heading.
globalStyle(`${crumbs} > :not(:nth-last-child(3), :only-child)`, {
  '@container': { '(width < 456px)': { display: 'none' } },
});
export const crumb = style({
  ...ellipsis,
  color: 'inherit',
  selectors: { '&[aria-current]': { color: vars.text, fontWeight: 500 } },
});

export const user = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: 32,
  color: vars.text,
  fontWeight: 500,
});
export const userName = style({ ...ellipsis, maxWidth: 200, '@container': { '(width < 456px)': { display: 'none' } } });

export const avatar = style({
  flex: 'none',
  display: 'grid',
  placeItems: 'center',
  width: 28,
  height: 28,
  borderRadius: '50%',
  background: vars.accentSoft,
  color: vars.accent,
  fontSize: fontSize.small,
  fontWeight: 600,
});

export const main = style([
  pageBox,
  {
    // Or a hidden text far down a page would be placed by the window, and make that scroll too.
    position: 'relative',
    overflowY: 'auto',
    padding: space(6),
    // A field that gets the focus must come to rest above a form's save bar.
    scrollPaddingBottom: space(32),
    selectors: { [whenNarrow]: { padding: space(4, 3) } },
  },
]);

export const belowBar = style({ minWidth: 0 });
/** For a dialog, which must take no place in the grid while its code loads. */
export const overlay = style({ position: 'fixed', inset: 'auto auto 0 0', zIndex: 1 });

export const tabs = style({
  position: 'relative',
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(0, 1),
  padding: space(0, 3.5),
  borderBottom: hairline,
  background: vars.surface,
  overflowX: 'auto',
  selectors: { [whenNarrow]: { flexWrap: 'nowrap', padding: space(0, 1) } },
});
export const tab = style({
  flex: 'none',
  padding: space(2.5, 2.5),
  color: vars.muted,
  fontWeight: 500,
  outlineOffset: -2,
  ':hover': { color: vars.text, textDecoration: 'none' },
  selectors: { '&[aria-current]': { color: vars.accent, boxShadow: `inset 0 -2px ${vars.accent}` } },
});
