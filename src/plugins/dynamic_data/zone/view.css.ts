import { style } from '@vanilla-extract/css';

export const table = style({ display: 'grid', columnGap: 0, whiteSpace: 'pre' });
export const row = style({ display: 'contents' });
export const cell = style({
  boxSizing: 'border-box',
  padding: '0 0.35em',
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
  borderBottom: '1px solid rgb(128 128 128 / 30%)',
});
export const heading = style([
  cell,
  { fontSize: '0.7em', padding: '0 0.5em', fontWeight: 700, opacity: 0.75, borderBottom: '2px solid' },
]);
