import { keyframes, style } from '@vanilla-extract/css';
import { vars } from '#ui/tokens.css.ts';

export const line = style({
  height: 3,
  margin: 0,
  padding: 0,
  border: 0,
  background: vars.accent,
  pointerEvents: 'none',
  transformOrigin: 'left',
  // Quick code shows no line at all.
  animation: `${keyframes({ from: { scale: '0 1' }, '1%': { scale: '0.2 1' } })} 3s 60ms ease-out backwards`,
});
