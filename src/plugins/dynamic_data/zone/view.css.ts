import { style } from '@vanilla-extract/css';

export const table = style({ display: 'grid', columnGap: 0, whiteSpace: 'normal' });
export const row = style({ display: 'contents' });
export const cell = style({
  boxSizing: 'border-box',
  display: 'grid',
  alignContent: 'center',
  padding: '1px 0.35em 0',
  overflow: 'hidden',
  borderBottom: '1px solid rgb(128 128 128 / 30%)',
});
export const heading = style([
  cell,
  { fontSize: '0.7em', padding: '2px 0.5em 0', fontWeight: 700, opacity: 0.75, borderBottom: '2px solid' },
]);
