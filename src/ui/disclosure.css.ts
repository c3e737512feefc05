import { style } from '@vanilla-extract/css';
import { stack } from './layout.css.ts';
import { controlHeight, hairline, space, vars } from './tokens.css.ts';

export const details = style({ borderTop: hairline });
export const summary = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: controlHeight(40),
  fontWeight: 500,
  listStyle: 'none',
  cursor: 'pointer',
  selectors: { '&::-webkit-details-marker': { display: 'none' } },
});
export const chevron = style({ color: vars.muted, selectors: { [`${details}[open] &`]: { rotate: '90deg' } } });
export const note = style({ marginLeft: 'auto', color: vars.muted, fontWeight: 400, textAlign: 'end' });
export const content = style([stack, { padding: space(1, 0, 4) }]);
