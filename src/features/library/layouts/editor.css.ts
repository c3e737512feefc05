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
const fieldset = { minWidth: 0, margin: 0, padding: 0, border: 0 };
export const tools = style({
  ...fieldset,
  display: 'flex',
  flex: '1 1 auto',
  flexWrap: 'wrap',
  '@container': { '(width < 480px)': { flexBasis: '100%' } },
});
export const tool = style({
  selectors: {
    '&&': { flexDirection: 'column', gap: space(1), minWidth: 56, padding: space(1.5, 2), fontSize: fontSize.small },
  },
  '@container': { '(width < 480px)': { selectors: { '&&': { flex: 'auto', minWidth: 0, paddingInline: space(1) } } } },
});
export const longMenu = style({ selectors: { '&&': { maxHeight: 'min(460px, 100dvh - 16px)' } } });

export const bar = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', padding: space(1, 2) });
export const barButton = style({
  selectors: { '&&': { gap: space(1), minHeight: controlHeight(32), paddingInline: space(2) } },
});
export const toggle = style({
  selectors: { '&&[aria-pressed=true]': { background: vars.accentSoft, color: vars.accent } },
});
export const zoom = style({ display: 'flex', alignItems: 'center', marginLeft: 'auto' });
export const percent = style({
  minWidth: '5ch',
  color: vars.muted,
  fontSize: fontSize.small,
  fontVariantNumeric: 'tabular-nums',
  textAlign: 'center',
});
export const notices = style({ fontWeight: 500, selectors: { '&:not(:empty)': { padding: space(0, 4, 2) } } });
export const keys = style({
  padding: space(0, 4, 3),
  color: vars.muted,
  fontSize: fontSize.small,
  '@media': { '(pointer: coarse)': { display: 'none' } },
});
export const clipboardField = style({ ...fieldset, position: 'absolute', width: 1, height: 1, opacity: 0 });

export const list = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  margin: space(-2),
  listStyle: 'none',
});
export const line = style({ display: 'flex', alignItems: 'center', gap: space(1) });
export const unlocked = style({
  '@media': { '(hover: hover)': { selectors: { [`${line}:not(:hover, :focus-within) &`]: { opacity: 0 } } } },
});
export const entry = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  width: '100%',
  minWidth: 0,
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
export const aligning = style({
  ...fieldset,
  display: 'flex',
  justifyContent: 'space-between',
  padding: space(1, 2),
  borderTop: hairline,
});
export const place = style({ display: 'contents' });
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
