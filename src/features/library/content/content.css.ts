import { style } from '@vanilla-extract/css';
import { card, stack, title } from '#ui/layout.css.ts';
import { ellipsis, fontSize, hairline, space, vars, withText } from '#ui/tokens.css.ts';

export const header = style({
  containerType: 'inline-size',
  display: 'flex',
  justifyContent: 'flex-end',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(2),
});
export const name = style([
  title,
  {
    flex: '1 1 220px',
    minWidth: 0,
    margin: space(0, 0, 0, -2),
    padding: space(1, 2),
    border: '1px solid transparent',
    borderRadius: vars.radius,
    background: 'none',
    textOverflow: 'ellipsis',
    selectors: { '&:hover, &:focus': { borderColor: vars.controlBorder, background: vars.surface } },
  },
]);

/** An editor's main part, beside its settings where there is room. */
export const columns = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: space(4) });
export const main = style([stack, { flex: '999 1 440px', minWidth: 0 }]);
export const aside = style([stack, { flex: '1 1 300px', minWidth: 0 }]);

export const stage = style({ position: 'relative', overflow: 'hidden', background: '#000' });

export const tiles = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(130px, 1fr))',
  alignContent: 'start',
  gap: space(3),
  height: 'min(380px, 45dvh)',
  padding: space(1),
  margin: space(-1),
  overflowY: 'auto',
});
export const tile = style([
  card,
  {
    position: 'relative',
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gridTemplateRows: '84px auto',
    padding: 0,
    borderRadius: vars.radius,
    textAlign: 'start',
    cursor: 'pointer',
    selectors: { '&[aria-pressed=true], &:hover': { borderColor: vars.accent, boxShadow: `0 0 0 1px ${vars.accent}` } },
  },
]);
export const tileName = style({ ...ellipsis, padding: space(1.5, 2), borderTop: hairline, fontSize: fontSize.small });
export const tileStatus = style({
  position: 'absolute',
  top: space(1.5),
  left: space(1.5),
  display: 'flex',
  borderRadius: withText(11),
  background: vars.surface,
});
export const tileNumber = style({
  position: 'absolute',
  top: space(1.5),
  right: space(1.5),
  minWidth: withText(22),
  borderRadius: withText(11),
  background: vars.primary,
  color: vars.onPrimary,
  font: `600 ${fontSize.small}/${withText(22)} system-ui, sans-serif`,
  textAlign: 'center',
});

export const picture = style({
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  borderRadius: 4,
  background: vars.hover,
  color: vars.muted,
  overflow: 'hidden',
});
export const filling = style({ position: 'absolute', inset: 0, width: '100%', height: '100%', objectFit: 'cover' });
export const inTile = style({ borderRadius: `calc(${vars.radius} - 1px) calc(${vars.radius} - 1px) 0 0` });
export const inRow = style({ width: 44, height: 26, marginRight: space(1) });

export const besidePicture = style({ display: 'flex', minWidth: 0, paddingLeft: 54, fontSize: fontSize.small });

export const chosen = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minWidth: 0,
  textAlign: 'start',
  cursor: 'pointer',
});
export const chosenName = style({ ...ellipsis, flex: 1 });
export const chooser = style({ display: 'flex', alignItems: 'center', gap: space(1) });

export const users = style({ display: 'grid', gap: space(2), listStyle: 'none' });
export const user = style({ display: 'flex', alignItems: 'center', gap: space(2), overflowWrap: 'anywhere' });
export const link = style({ padding: 0, color: vars.accent });
export const missing = style({ color: vars.warning });
