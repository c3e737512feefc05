import { style } from '@vanilla-extract/css';
import { hairline, space, tint, vars } from '#ui/tokens.css.ts';

export const banner = style({
  borderBottom: hairline,
  background: tint(vars.warning, 12),
  fontWeight: 500,
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  gap: space(0, 4),
  padding: `${space(2)} clamp(${space(3)}, 3%, ${space(6)})`,
});
export const inset = style({ marginBottom: space(4), border: hairline, borderRadius: vars.radius });
