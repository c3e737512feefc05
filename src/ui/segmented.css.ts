import { style } from '@vanilla-extract/css';
import { controlHeight, shadow, space, vars } from './tokens.css.ts';

export const group = style({
  display: 'inline-flex',
  flexWrap: 'wrap',
  justifySelf: 'start',
  gap: 2,
  minWidth: 0,
  margin: 0,
  padding: 2,
  border: 0,
  borderRadius: vars.radius,
  background: vars.hover,
});

export const segment = style({
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  minWidth: 34,
  minHeight: controlHeight(30),
  padding: space(0, 2.5),
  borderRadius: `calc(${vars.radius} - 2px)`,
  color: vars.muted,
  fontWeight: 500,
  selectors: {
    // Several that are on at once are short, such as the days of the week, and belong on one line.
    '&:has([type=checkbox])': { padding: space(0, 1) },
    '&:has([type=checkbox]:checked)': { background: vars.primary, color: vars.onPrimary, boxShadow: 'none' },
    '&:has(:checked)': {
      background: vars.surface,
      color: vars.accent,
      boxShadow: `${shadow.raised}, 0 0 0 1px ${vars.controlBorder}`,
    },
    '&:has(:focus-visible)': { outline: `2px solid ${vars.accent}` },
  },
});

export const input = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  margin: 0,
  opacity: 0,
  cursor: 'pointer',
});
