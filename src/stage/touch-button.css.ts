import { style } from '@vanilla-extract/css';

/** For a finger. It grows with its zone's letters. */
export const touchButton = style({
  minHeight: '2.6em',
  padding: '0.3em 0.8em',
  border: '0.07em solid',
  borderRadius: '0.4em',
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  fontWeight: 600,
  cursor: 'pointer',
  touchAction: 'manipulation',
  ':active': { opacity: 0.7 },
  ':disabled': { opacity: 0.6 },
});
