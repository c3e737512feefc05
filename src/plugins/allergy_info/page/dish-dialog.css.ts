import { style } from '@vanilla-extract/css';
import { hairline, space } from '#ui/tokens.css.ts';

export const allergen = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(1, 3),
  padding: space(1.5, 0),
  borderTop: hairline,
});
export const kinds = style({
  display: 'flex',
  flex: '1 0 100%',
  flexWrap: 'wrap',
  gap: space(1, 4),
  padding: space(1, 0),
});
