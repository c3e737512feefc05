import { style } from '@vanilla-extract/css';
import { stack } from '#ui/layout.css.ts';
import { space } from '#ui/tokens.css.ts';

export const widePage = style([stack, { maxWidth: 1280, margin: '0 auto' }]);

/** For a box of a set height that pages are shown in. */
export const pageBox = style({});

/** In such a box, the table takes the height that its heading leaves. */
export const tablePage = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space(4),
  selectors: { [`${pageBox} &`]: { height: '100%', minHeight: 360, vars: { '--signage-table-height': 'none' } } },
});
