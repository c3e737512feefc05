import { style } from '@vanilla-extract/css';

export const block = style({ cursor: 'text' });
export const field = style({
  flex: 'none',
  width: '100%',
  padding: 0,
  border: 0,
  overflow: 'hidden',
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  textAlign: 'inherit',
  resize: 'none',
  // The zone's frame shows where the focus is.
  selectors: { '&&:focus-visible': { outline: 'none' }, '&&::placeholder': { color: 'inherit', opacity: 0.5 } },
});
