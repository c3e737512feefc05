import { style } from '@vanilla-extract/css';

export const block = style({ cursor: 'text' });
export const lines = style({ position: 'relative', flex: 'none' });
export const unseen = style({ visibility: 'hidden' });
export const field = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  // With room for the tails of letters in tight lines.
  height: 'calc(100% + 0.4em)',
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
