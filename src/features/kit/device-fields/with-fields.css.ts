import { style } from '@vanilla-extract/css';
import { fontSize, space } from '#ui/tokens.css.ts';

export const insert = style({
  selectors: { '&&': { justifySelf: 'start', paddingInline: space(2), fontSize: fontSize.small } },
});
