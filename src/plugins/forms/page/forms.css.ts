import { globalStyle, style } from '@vanilla-extract/css';
import { fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const wording = style({ display: 'flex', flexWrap: 'wrap', gap: space(3) });
globalStyle(`${wording} > :first-child`, { flex: '999 1 240px' });
globalStyle(`${wording} > :last-child`, { flex: '1 1 190px' });

export const spread = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(2),
});

export const answers = style({ listStyle: 'none' });
export const answer = style({ padding: space(2, 0, 3), borderTop: hairline, overflowWrap: 'anywhere' });
export const origin = style({ display: 'flex', flex: 1, alignItems: 'center', gap: space(2), fontWeight: 500 });
export const entries = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
  gap: space(2, 4),
  margin: space(1, 0, 0),
});
export const asked = style({ color: vars.muted, fontSize: fontSize.small });
export const given = style({ margin: 0, whiteSpace: 'pre-line' });
