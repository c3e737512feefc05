import { style } from '@vanilla-extract/css';
import { ellipsis, fontSize, hairline, space, tint, vars } from '#ui/tokens.css.ts';

const edge = `1px solid ${tint(vars.danger, 28)}`;

export const banner = style({
  containerType: 'inline-size',
  maxHeight: 'max(120px, 28dvh)',
  overflowY: 'auto',
  borderBottom: edge,
  background: tint(vars.danger, 8),
  outlineOffset: -2,
});
export const inset = style({ marginBottom: space(4), border: edge, borderRadius: vars.radius });

export const entry = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(2, 4),
  padding: space(2, 6),
  selectors: { '& + &': { borderTop: edge } },
  '@container': { '(width < 600px)': { padding: space(2, 3) } },
});
export const words = style({ flex: '1 1 260px', minWidth: 0 });
export const headline = style({ ...ellipsis, fontWeight: 600 });
export const facts = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(0, 4),
  fontSize: fontSize.small,
  fontVariantNumeric: 'tabular-nums',
  overflowWrap: 'anywhere',
});
export const controls = style({ display: 'flex', flexWrap: 'wrap', gap: space(2), ':empty': { display: 'none' } });

export const quote = style({ fontWeight: 600, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });

export const screens = style({ margin: 0, padding: 0, listStyle: 'none' });
export const screen = style({ padding: space(2, 0), selectors: { '& + &': { borderTop: hairline } } });
