import { style } from '@vanilla-extract/css';
import { fontSize, hairline, largeRadius, shadow, space, vars } from './tokens.css.ts';

export const stack = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space(4) });
export const tightStack = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space(1) });
export const row = style({ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: space(2) });
export const pair = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
  alignItems: 'start',
  gap: space(4),
});

export const card = style({
  background: vars.surface,
  border: hairline,
  borderRadius: largeRadius,
  boxShadow: shadow.raised,
});
export const title = style({ fontSize: fontSize.title, fontWeight: 600, lineHeight: 1.3, letterSpacing: '-0.01em' });
export const strong = style({ fontWeight: 600 });
export const muted = style({ color: vars.muted, overflowWrap: 'anywhere' });

export const visuallyHidden = style({
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});
