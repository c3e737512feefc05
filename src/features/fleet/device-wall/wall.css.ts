import { style } from '@vanilla-extract/css';
import { ellipsis, fontSize, space, vars } from '#ui/tokens.css.ts';

/** Dark in either theme, as a screen is. */
export const screen = style({ position: 'absolute', inset: 0, background: '#14161b', color: '#e9ebef' });
export const picture = style({ width: '100%', height: '100%', objectFit: 'contain' });
export const past = style([picture, { opacity: 0.2, filter: 'grayscale(1)' }]);

export const notice = style({
  position: 'absolute',
  inset: 0,
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: space(1),
  padding: space(2),
  fontSize: fontSize.small,
  lineHeight: 1.25,
  textAlign: 'center',
});

export const age = style({
  ...ellipsis,
  marginLeft: 'auto',
  // A small tile has no room for it beside the status, so it lies on the picture.
  '@container': {
    '(width < 520px)': {
      position: 'absolute',
      top: 4,
      right: 4,
      padding: space(0, 1),
      borderRadius: 4,
      background: vars.surface,
    },
  },
});
