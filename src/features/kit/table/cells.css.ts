import { style } from '@vanilla-extract/css';
import { input as field } from '#ui/field.css.ts';
import { controlHeight, ellipsis, fontSize, monospace, space, vars } from '#ui/tokens.css.ts';
import { row } from './grid.css.ts';

export const text = style(ellipsis);
export const quiet = style({ ...ellipsis, color: vars.muted });
export const key = style([quiet, { fontFamily: monospace, fontSize: fontSize.small }]);
export const name = style({ ...ellipsis, fontWeight: 500 });

export const tags = style({ display: 'flex', gap: space(1) });

export const nameLink = style([
  name,
  {
    minHeight: vars.line,
    padding: 0,
    border: 0,
    background: 'none',
    color: vars.text,
    lineHeight: vars.line,
    cursor: 'pointer',
    ':hover': { textDecoration: 'underline' },
  },
]);

export const relatedLink = style({ ...ellipsis, color: 'inherit', ':hover': { textDecoration: 'underline' } });

export const nameInput = style([field, { height: controlHeight(30), padding: space(0, 2), flex: 1 }]);

const offered = { opacity: 1, marginRight: 0 };

/** Until it shows, it leaves its room to a long name. */
export const renameButton = style({
  opacity: 0,
  marginRight: -32,
  selectors: {
    [`${row}:hover &, [part=tile]:hover &, :focus-visible [data-cursor] &`]: offered,
    '&&': { width: 26, minHeight: controlHeight(26) },
  },
  '@media': { '(hover: none)': offered },
});
