import { globalStyle, style } from '@vanilla-extract/css';
import { card, stack } from '#ui/layout.css.ts';
import { root } from '#ui/theme.css.ts';
import { hairline, space, vars } from '#ui/tokens.css.ts';

const WIDE = '(width >= 820px)';
/** The console's bar, and the page's margins. */
const CHROME_HEIGHT = 104;

export const frame = style({ containerType: 'inline-size' });

export const workbench = style([
  stack,
  {
    alignItems: 'start',
    '@container': { [WIDE]: { gridTemplate: 'auto 1fr / 360px minmax(0, 1fr)' } },
  },
]);

/** Stays in view while the fields beside it scroll. */
export const result = style([
  card,
  {
    display: 'flex',
    flexDirection: 'column',
    overflow: 'hidden',
    '@container': {
      [WIDE]: { gridArea: '1 / 2 / 3', position: 'sticky', top: 0, maxHeight: `calc(100dvh - ${CHROME_HEIGHT}px)` },
    },
  },
]);
export const resultHeader = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(2),
  padding: space(3, 5),
});

export const viewport = style({
  position: 'relative',
  flex: '0 3 600px',
  minHeight: 240,
  overflow: 'clip',
  borderBlock: hairline,
});
export const scaled = style({ position: 'absolute', transformOrigin: '0 0' });

/** Stands for the page that embeds the widget. */
export const page = style({
  selectors: {
    [`${root}&`]: {
      boxSizing: 'border-box',
      display: 'flex',
      flexDirection: 'column',
      height: '100%',
      padding: space(4),
      overflowY: 'auto',
      background: vars.canvas,
      // A colour that the draft lacks must not come from the saved brand around it.
      vars: { '--brand-primary': 'initial', '--brand-secondary': 'initial', '--brand-tertiary': 'initial' },
    },
  },
});
globalStyle(`${page} > [part=card]`, { marginBlock: 'auto' });
// Scaled down, an icon's button must still be 24 px.
globalStyle(`${page} button[title]`, { minWidth: 32, minHeight: 32 });
export const still = style({ flex: '1 0 auto', vars: { '--signage-app-height': '100%' } });
export const app = style({ flex: 1, minHeight: 0 });
export const centred = style({ margin: 'auto' });

export const snippet = style({
  flex: 'none',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(3),
  padding: space(3),
});
globalStyle(`${snippet} pre`, { '@container': { [WIDE]: { maxHeight: 'max(132px, 100dvh - 760px)' } } });

export const ticks = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(140px, 1fr))',
  gap: space(0.5, 3),
  overflowWrap: 'anywhere',
  hyphens: 'auto',
});
