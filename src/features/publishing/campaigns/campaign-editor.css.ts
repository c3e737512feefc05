import { style } from '@vanilla-extract/css';
import { stack } from '#ui/layout.css.ts';

/** Wide enough for a week's days on one line. */
export const aside = style([stack, { flex: '1 1 350px', minWidth: 0 }]);
