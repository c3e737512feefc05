import { style } from '@vanilla-extract/css';
import { fontSize, largeRadius, space, vars } from './tokens.css.ts';

export const emptyState = style({
  display: 'grid',
  justifyItems: 'center',
  alignContent: 'center',
  gap: space(2),
  padding: space(10, 5),
  textAlign: 'center',
});

export const icon = style({
  boxSizing: 'content-box',
  padding: space(3),
  marginBottom: space(1),
  borderRadius: largeRadius,
  background: vars.accentSoft,
  color: vars.accent,
});

export const title = style({ fontSize: fontSize.large, fontWeight: 600 });
export const text = style({ maxWidth: 420, color: vars.muted, overflowWrap: 'anywhere' });
export const action = style({ marginTop: space(2) });
