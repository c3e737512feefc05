import { globalStyle, keyframes, style } from '@vanilla-extract/css';
import { root } from '#ui/theme.css.ts';
import { space, vars } from '#ui/tokens.css.ts';

globalStyle('body', { margin: 0 });

export const page = style({ selectors: { [`${root}&`]: { minHeight: '100dvh', background: vars.canvas } } });
export const progress = style({
  position: 'fixed',
  top: 0,
  left: 0,
  zIndex: 10,
  height: 3,
  background: 'teal',
  animation: `${keyframes({ from: { width: 0 }, to: { width: '95%' } })} 2.5s ease-out forwards`,
});

export const centred = style({ minHeight: '100dvh', display: 'grid', placeContent: 'center', padding: space(4) });
