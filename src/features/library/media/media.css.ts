import { style } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { controlHeight, ellipsis, hairline, largeRadius, shadow, space, vars } from '#ui/tokens.css.ts';

export const tray = style([card, { marginTop: space(3), boxShadow: shadow.floating, overflow: 'hidden' }]);
export const trayHeader = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  padding: space(2, 2, 2, 4),
  background: vars.sunken,
});
export const trayTitle = style({ flex: 1, fontWeight: 600 });
export const trayList = style({ maxHeight: 'min(280px, 40dvh)', overflowY: 'auto', listStyle: 'none' });
export const trayFooter = style({ display: 'grid', padding: space(3, 4), borderTop: hairline });
export const upload = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: controlHeight(52),
  padding: space(2, 2, 2, 4),
  borderTop: hairline,
});
export const uploadText = style({
  flex: 1,
  minWidth: 0,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(0.5),
});
export const fileName = style(ellipsis);
export const finished = style({ margin: space(0, 2), color: vars.success });

export const status = style({ display: 'flex', alignItems: 'center', gap: space(2), minWidth: 0 });
export const conversion = style([
  card,
  { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(3, 4), padding: space(4) },
]);
export const conversionText = style({ flex: '1 1 260px', display: 'grid', gap: space(1) });

export const dropArea = style({
  inset: space(3),
  width: 'auto',
  height: 'auto',
  margin: 0,
  overflow: 'hidden',
  color: vars.text,
  display: 'grid',
  placeContent: 'center',
  border: `2px dashed ${vars.accent}`,
  borderRadius: largeRadius,
  background: `color-mix(in srgb, ${vars.accentSoft} 92%, transparent)`,
  pointerEvents: 'none',
});

export const view = style({ width: '100%', maxHeight: '65dvh', borderRadius: largeRadius });
