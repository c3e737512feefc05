import { style } from '@vanilla-extract/css';
import { controlHeight, ellipsis, fontSize, hairline, monospace, space, vars } from '#ui/tokens.css.ts';

export const chips = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(1.5),
  padding: space(2, 3),
  borderBottom: hairline,
});

export const chip = style({
  display: 'flex',
  alignItems: 'center',
  maxWidth: '100%',
  borderRadius: vars.radius,
  background: vars.accentSoft,
});

export const chipText = style({
  ...ellipsis,
  maxWidth: 360,
  height: controlHeight(28),
  padding: space(0, 0, 0, 2.5),
  border: 0,
  borderRadius: vars.radius,
  background: 'none',
  fontSize: fontSize.small,
  cursor: 'pointer',
});

export const chipButton = style({ selectors: { '&&': { width: 28, minHeight: controlHeight(28) } } });
export const joint = style({ color: vars.muted, fontSize: fontSize.small, fontWeight: 600 });
export const chipActions = style({
  display: 'flex',
  gap: space(4),
  marginLeft: 'auto',
  paddingLeft: space(2),
  fontSize: fontSize.small,
});
export const pickList = style({ selectors: { '&&': { maxHeight: 300 } } });

export const terms = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space(2) });
export const term = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: space(1.5) });
export const connector = style({ flex: '0 0 96px' });
export const part = style({ flex: '1 1 110px' });
export const values = style({
  flex: '1 1 120px',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(1),
});
export const group = style({
  flex: '1 1 240px',
  minWidth: 0,
  margin: 0,
  padding: space(2),
  border: hairline,
  borderRadius: vars.radius,
  background: vars.sunken,
});
export const text = style({
  selectors: { '&&': { height: 110, padding: space(2, 3), fontFamily: monospace, resize: 'vertical' } },
});
