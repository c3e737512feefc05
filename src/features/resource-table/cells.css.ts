import { style } from '@vanilla-extract/css';
import { input as field } from '#ui/field.css.ts';
import { ellipsis, fontSize, monospace, space, vars } from '#ui/tokens.css.ts';
import { row } from './grid.css.ts';

export const text = style(ellipsis);
export const quiet = style({ ...ellipsis, color: vars.muted });
export const key = style([quiet, { fontFamily: monospace, fontSize: fontSize.small }]);
export const name = style({ ...ellipsis, fontWeight: 500 });

export const nameInput = style([field, { height: 32, margin: space(0, -2), padding: space(0, 2), flex: 1 }]);

export const renameButton = style({
  opacity: 0,
  ':focus-visible': { opacity: 1 },
  selectors: { [`${row}:hover &`]: { opacity: 1 } },
  '@media': { '(hover: none)': { opacity: 1 } },
});
