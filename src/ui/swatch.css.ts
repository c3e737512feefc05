import { style } from '@vanilla-extract/css';
import { vars } from './tokens.css.ts';

export const swatch = style({
  position: 'relative',
  flex: 'none',
  alignSelf: 'stretch',
  width: 36,
  border: `1px solid ${vars.controlBorder}`,
  borderRadius: vars.radius,
  background: `linear-gradient(to top left, transparent 48%, ${vars.controlBorder} 0 52%, transparent 0)`,
  selectors: { '&:has(:focus-visible)': { outline: `2px solid ${vars.accent}`, outlineOffset: 2 } },
});

/** A native picker, unseen, over what is drawn in its place. */
export const picker = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  opacity: 0,
  cursor: 'pointer',
  '::file-selector-button': { cursor: 'pointer' },
});
