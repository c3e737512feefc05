import { style } from '@vanilla-extract/css';
import { input } from '#ui/field.css.ts';
import { fontSize, space } from '#ui/tokens.css.ts';

export const colour = style({ display: 'flex', gap: space(1) });
export const hex = style([
  input,
  {
    padding: space(0, 0, 0, 1.5),
    fontVariantNumeric: 'tabular-nums',
    '@media': { '(pointer: fine)': { selectors: { '&[data-long]': { fontSize: fontSize.small } } } },
  },
]);
export const words = style([input, { display: 'block', minHeight: 84, padding: space(2, 3), resize: 'vertical' }]);
