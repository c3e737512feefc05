import { style } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { controlHeight, ellipsis, fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

const WIDE = '(width >= 760px)';

export const container = style({ containerType: 'inline-size' });
export const editor = style({
  display: 'grid',
  gridTemplate: '"canvas" "settings" "zones" "usage" / minmax(0, 1fr)',
  alignItems: 'start',
  gap: space(4),
  '@container': {
    [WIDE]: {
      gridTemplate: '"canvas canvas settings" auto "zones usage settings" 1fr / minmax(0, 3fr) minmax(0, 2fr) 304px',
    },
  },
});
export const canvas = style([card, { gridArea: 'canvas', containerType: 'inline-size' }]);
export const zones = style({ gridArea: 'zones' });
export const settings = style([
  card,
  { gridArea: 'settings', '@container': { [WIDE]: { position: 'sticky', top: 0 } } },
]);
export const usage = style({ gridArea: 'usage' });

export const toolbar = style({
  justifyContent: 'end',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(2),
  padding: space(2),
});
export const tools = style({
  display: 'flex',
  flex: '1 1 0',
  '@container': { '(width < 480px)': { display: 'grid', gridTemplateColumns: 'repeat(4, 1fr)', flexBasis: '100%' } },
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
  flexWrap: 'wrap',
});
export const tool = style({
  selectors: {
    '&&': { flexDirection: 'column', gap: space(1), minWidth: 60, padding: space(1.5, 2), fontSize: fontSize.small },
  },
});
export const keys = style({
  padding: space(2, 4),
  color: vars.muted,
  fontSize: fontSize.small,
  '@media': { '(pointer: coarse)': { display: 'none' } },
});

export const list = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  margin: space(-2),
  listStyle: 'none',
});
export const entry = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  width: '100%',
  minHeight: controlHeight(34),
  padding: space(0, 2),
  border: 0,
  borderRadius: vars.radius,
  background: 'none',
  textAlign: 'start',
  whiteSpace: 'nowrap',
  cursor: 'pointer',
  ':hover': { background: vars.hover },
  ':focus-visible': { outlineOffset: -2 },
  selectors: { '&[aria-pressed=true]': { background: vars.accentSoft, color: vars.accent, fontWeight: 500 } },
});
export const holds = style({
  ...ellipsis,
  color: vars.muted,
  fontWeight: 400,
  selectors: { '&[data-lack=deleted]': { color: vars.warning } },
});
export const mark = style({ display: 'flex', marginLeft: 'auto' });

export const head = style({
  display: 'flex',
  alignItems: 'center',
  minHeight: controlHeight(48),
  padding: space(2, 2, 2, 4),
});
export const heading = style({ ...ellipsis, flex: 1, fontSize: fontSize.large, fontWeight: 600 });
export const group = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  alignItems: 'end',
  gap: space(3),
  padding: space(4),
  borderTop: hairline,
});
export const ownSettings = style([group, { gridTemplateColumns: 'minmax(0, 1fr)' }]);
export const interaction = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(3),
  minWidth: 0,
  margin: 0,
  padding: space(4),
  border: 0,
  borderTop: hairline,
});
export const whole = style({ gridColumn: '1 / -1' });
