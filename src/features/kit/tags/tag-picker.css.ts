import { style } from '@vanilla-extract/css';
import { controlHeight, fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const groups = style({
  display: 'grid',
  gap: space(1.5),
  maxHeight: 90,
  overflowY: 'auto',
  ':empty': { display: 'none' },
});
export const chips = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(1) });
export const groupName = style({
  marginRight: space(1),
  fontSize: fontSize.small,
  fontWeight: 600,
  overflowWrap: 'anywhere',
});

export const chip = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(1),
  minHeight: controlHeight(26),
  padding: space(0, 2.5),
  border: hairline,
  borderRadius: 13,
  background: 'none',
  color: vars.muted,
  fontSize: fontSize.small,
  fontWeight: 500,
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  ':hover': { background: vars.hover },
  ':focus-visible': { outlineOffset: -2 },
  selectors: { '&[aria-pressed=true]': { borderColor: vars.accent, background: vars.accentSoft, color: vars.accent } },
});
