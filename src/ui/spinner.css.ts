import { keyframes, style } from '@vanilla-extract/css';
import { space, vars } from './tokens.css.ts';

export const spinner = style({
  flex: 'none',
  width: 16,
  height: 16,
  border: '2px solid',
  borderRightColor: 'transparent',
  borderRadius: '50%',
  animation: `${keyframes({ to: { rotate: '1turn' } })} 0.8s linear infinite`,
});

export const loading = style({
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: space(3),
  minHeight: 100,
  color: vars.muted,
  // A quick reply shows no spinner at all, and a slow one shows it within 100 ms.
  animation: `${keyframes({ from: { opacity: 0 } })} 0s 80ms backwards`,
});
