import { style } from '@vanilla-extract/css';
import { space } from '#ui/tokens.css.ts';

export const name = style({ maxWidth: 200, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' });
export const picker = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space(1), width: 280 });
export const devices = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  maxHeight: 300,
  overflowY: 'auto',
});
export const note = style({ padding: space(2) });
export const warnings = style({ display: 'grid', gap: space(2), padding: space(2), ':empty': { display: 'none' } });
