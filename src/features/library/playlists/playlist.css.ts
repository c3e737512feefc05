import { style } from '@vanilla-extract/css';
import { input } from '#ui/field.css.ts';
import { card } from '#ui/layout.css.ts';
import { controlHeight, ellipsis, fontSize, hairline, shadow, space, vars, withText } from '#ui/tokens.css.ts';

const NARROW = '(width < 540px)';

export const items = style([card, { containerType: 'inline-size', overflow: 'hidden' }]);
export const head = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(2),
  padding: space(4, 5),
});
export const about = style({ flex: '1 1 130px', '@container': { [NARROW]: { flexBasis: '100%' } } });

export const list = style({
  position: 'relative',
  maxHeight: 'max(340px, 100svh - 300px)',
  margin: 0,
  padding: 0,
  overflowY: 'auto',
  overflowAnchor: 'none',
  listStyle: 'none',
});
export const row = style({
  position: 'relative',
  display: 'grid',
  gridTemplate:
    '"grip picture words duration transition hours remove" / auto auto minmax(0, 1fr) 104px 124px auto auto',
  alignItems: 'center',
  gap: space(0, 2),
  height: `max(${withText(44)}, ${controlHeight(60)})`,
  padding: space(0, 2),
  borderTop: hairline,
  background: vars.surface,
  contentVisibility: 'auto',
  selectors: { '&[data-dragged]': { zIndex: 1, boxShadow: shadow.floating } },
  '@container': {
    [NARROW]: {
      gridTemplate:
        '"grip picture words words remove" 1fr "grip duration duration transition hours" auto / 32px 64px 36px minmax(0, 1fr) 32px',
      height: `max(${withText(88)}, ${controlHeight(112)})`,
      paddingBottom: space(3),
    },
  },
});
export const grip = style({ gridArea: 'grip', touchAction: 'none', selectors: { '&&': { cursor: 'grab' } } });
export const picture = style({ gridArea: 'picture', width: 64, height: 38, boxShadow: `0 0 0 1px ${vars.border}` });
export const words = style({ gridArea: 'words', minWidth: 0, paddingLeft: space(1) });
export const name = style({ ...ellipsis, fontWeight: 500 });
export const detail = style({ ...ellipsis, color: vars.muted, fontSize: fontSize.small });
export const warning = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(1),
  color: vars.warning,
  fontSize: fontSize.small,
});
export const warningText = style(ellipsis);
export const duration = style({ gridArea: 'duration', position: 'relative', display: 'grid', alignItems: 'center' });
export const seconds = style([
  input,
  { paddingRight: 0, appearance: 'textfield', '::-webkit-inner-spin-button': { display: 'none' } },
]);
export const unit = style({
  position: 'absolute',
  right: space(2),
  color: vars.muted,
  fontSize: fontSize.small,
  pointerEvents: 'none',
});
export const transition = style({ gridArea: 'transition', selectors: { '&&': { padding: space(0, 2) } } });
export const hours = style({ gridArea: 'hours' });
export const limited = style({ selectors: { '&&': { background: vars.hover, color: vars.text } } });
export const hoursText = style({ color: vars.text, fontWeight: 500 });
export const remove = style({ gridArea: 'remove' });
export const foot = style({ padding: space(2, 5), borderTop: hairline, color: vars.muted, fontSize: fontSize.small });

export const screen = style({ position: 'relative', borderRadius: vars.radius, overflow: 'hidden' });
export const idle = style({
  position: 'absolute',
  inset: 0,
  display: 'grid',
  placeItems: 'center',
  padding: space(4),
  background: vars.hover,
  color: vars.muted,
  textAlign: 'center',
});
export const controls = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(2),
});
