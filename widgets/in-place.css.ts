import { style } from '@vanilla-extract/css';
import { space, vars } from '#ui/tokens.css.ts';
import { backdrop } from './backdrop.css.ts';

export const frame = style([
  backdrop,
  {
    position: 'relative',
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: space(3),
  },
]);

export const back = style({
  justifySelf: 'start',
  display: 'flex',
  alignItems: 'center',
  gap: space(1.5),
  minHeight: 24,
  color: vars.muted,
  fontWeight: 500,
  ':hover': { color: vars.text, textDecoration: 'none' },
});
