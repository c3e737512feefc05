import { style } from '@vanilla-extract/css';
import { space } from '#ui/tokens.css.ts';

export const settings = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  alignItems: 'end',
  gap: space(3),
});
