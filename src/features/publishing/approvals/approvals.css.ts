import { style } from '@vanilla-extract/css';
import { fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const list = style({ margin: 0, padding: 0, listStyle: 'none' });
export const entry = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-start',
  gap: space(2, 4),
  padding: space(4, 0),
  borderTop: hairline,
});
export const about = style({ flex: '1 1 220px', minWidth: 0, display: 'grid', gap: space(2) });
export const name = style({ fontSize: fontSize.body, fontWeight: 600, overflowWrap: 'anywhere' });
export const byline = style({ color: vars.muted, fontSize: fontSize.small, overflowWrap: 'anywhere' });
export const note = style({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });
