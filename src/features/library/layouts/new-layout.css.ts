import { style } from '@vanilla-extract/css';
import { fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const size = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'end', gap: space(3) });
export const sides = style({ display: 'grid', gridTemplateColumns: '110px 110px', gap: space(3) });

export const houseStyle = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  gap: space(2, 3),
  padding: space(3),
  borderRadius: vars.radius,
  background: vars.sunken,
});
export const logo = style({ flex: '2 1 160px', minWidth: 0 });
export const colours = style({ display: 'grid', flex: '1 1 260px', gridTemplateColumns: '1fr 1fr', gap: space(3) });
export const note = style({ flexBasis: '100%', color: vars.muted, fontSize: fontSize.small });
export const choices = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  alignItems: 'end',
  gap: space(3),
});

export const starters = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(max(120px, 30%), 1fr))',
  gap: space(3),
  selectors: { '&[data-upright=true]': { gridTemplateColumns: 'repeat(auto-fill, minmax(max(120px, 15%), 1fr))' } },
});
export const starter = style({
  position: 'relative',
  display: 'grid',
  gridTemplateRows: 'auto 1fr',
  border: hairline,
  borderRadius: vars.radius,
  overflow: 'hidden',
  selectors: {
    '&:hover': { borderColor: vars.controlBorder },
    '&:has(:checked)': { borderColor: vars.accent, boxShadow: `0 0 0 1px ${vars.accent}`, color: vars.accent },
    '&:has(:focus-visible)': { outline: `2px solid ${vars.accent}`, outlineOffset: 2 },
  },
});
export const mount = style({
  display: 'grid',
  placeItems: 'center',
  aspectRatio: '16 / 9',
  selectors: { '[data-upright=true] &': { aspectRatio: '9 / 16' } },
  background: vars.hover,
  containerType: 'size',
});
export const picture = style({
  position: 'relative',
  boxShadow: '0 0 0 1px #8885',
  overflow: 'hidden',
});
export const vacancy = style({ position: 'absolute', display: 'grid', placeItems: 'center', color: '#94a3b8' });
export const name = style({
  padding: space(1.5, 2),
  fontSize: fontSize.small,
  fontWeight: 500,
  overflowWrap: 'anywhere',
});
