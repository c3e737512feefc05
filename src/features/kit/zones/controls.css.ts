import { style } from '@vanilla-extract/css';
import { controlHeight, space } from '#ui/tokens.css.ts';

export const pair = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  alignItems: 'end',
  gap: space(3),
});
/** As high as a field, so that a checkbox lines up with the one beside it. */
export const half = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'center',
  minHeight: controlHeight(36),
});
