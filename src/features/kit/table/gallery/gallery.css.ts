import { globalStyle, style } from '@vanilla-extract/css';
import { controlHeight, fontSize, hairline, shadow, space, vars } from '#ui/tokens.css.ts';

/** In pixels, since the gallery reckons with it. */
export const GAP = 12;

const CAPTION_HEIGHT = `calc(${controlHeight(32)} + ${vars.line} + ${space(3)})`;

export const gallery = style({
  flex: '0 1 auto',
  minHeight: 0,
  overflow: 'hidden auto',
  overflowAnchor: 'none',
  // Or the scroll bar's coming would make the tiles smaller, and it would go again.
  scrollbarGutter: 'stable',
  // The tile under the cursor shows the focus.
  outline: 'none',
});
export const body = style({ position: 'relative' });
export const captionGauge = style({ position: 'fixed', top: 0, height: CAPTION_HEIGHT });

export const line = style({
  position: 'absolute',
  insetInline: GAP,
  display: 'grid',
  gridTemplateColumns: 'repeat(var(--tiles), minmax(0, 1fr))',
  gap: GAP,
  height: 'var(--tile)',
  contain: 'layout style',
});

export const tile = style({
  position: 'relative',
  display: 'grid',
  gridTemplate: `minmax(0, 1fr) ${CAPTION_HEIGHT} / minmax(0, 1fr)`,
  minHeight: 0,
  border: hairline,
  borderRadius: vars.radius,
  background: vars.surface,
  overflow: 'hidden',
  ':hover': { borderColor: vars.controlBorder, boxShadow: shadow.raised },
  selectors: {
    '&[aria-selected=true], &[data-drop=true]': {
      borderColor: vars.accent,
      background: vars.accentSoft,
      boxShadow: `0 0 0 1px ${vars.accent}`,
    },
    [`${gallery}:focus-visible &[data-cursor]`]: { outline: `2px solid ${vars.accent}`, outlineOffset: 2 },
  },
});

export const picture = style({
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  background: vars.hover,
  color: vars.muted,
  overflow: 'hidden',
  userSelect: 'none',
  selectors: { [`${tile}:has(a, [data-opens]) &`]: { cursor: 'pointer' } },
});
globalStyle(`${picture} > img`, { objectFit: 'contain' });
globalStyle(`${picture} > svg`, { width: 36, height: 36, strokeWidth: 1.5 });
export const folderPicture = style([picture, { background: vars.sunken }]);
globalStyle(`${folderPicture} svg`, { width: 56, height: 56, strokeWidth: 0.75 });

export const caption = style({
  display: 'grid',
  gridTemplate: `${controlHeight(32)} ${vars.line} / minmax(0, 1fr) auto`,
  alignItems: 'center',
  padding: space(1, 1, 0, 2.5),
});
const inLine = style({ display: 'flex', alignItems: 'center', gap: space(1.5), minWidth: 0, overflow: 'hidden' });
export const name = style([inLine, { gridArea: '1 / 1' }]);
export const details = style([
  inLine,
  { gridArea: '2 / 1 / 3 / 3', paddingRight: space(1.5), color: vars.muted, fontSize: fontSize.small },
]);

export const tick = style({
  position: 'absolute',
  top: space(1.5),
  left: space(1.5),
  display: 'grid',
  placeItems: 'center',
  width: 28,
  height: 28,
  borderRadius: 6,
  background: vars.surface,
  boxShadow: shadow.raised,
  cursor: 'pointer',
  opacity: 0,
  selectors: {
    [`${tile}:hover &, ${gallery}:focus-visible [data-cursor] &, ${gallery}[data-selecting=true] &`]: { opacity: 1 },
  },
  '@media': { '(hover: none)': { opacity: 1 } },
});
