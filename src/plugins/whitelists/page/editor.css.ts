import { style } from '@vanilla-extract/css';
import { tightStack } from '#ui/layout.css.ts';
import { hairline, space } from '#ui/tokens.css.ts';

export const sites = style({ borderTop: hairline, listStyle: 'none' });
export const site = style({
  display: 'flex',
  alignItems: 'start',
  gap: space(2),
  padding: space(3, 0),
  borderBottom: hairline,
});
export const about = style([tightStack, { flex: 1, minWidth: 0, overflowWrap: 'anywhere' }]);
