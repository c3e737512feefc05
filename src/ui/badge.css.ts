import { style, styleVariants } from '@vanilla-extract/css';
import { fontSize, space, tint, vars, withText } from './tokens.css.ts';

export const badge = style({
  display: 'inline-flex',
  flex: 'none',
  alignItems: 'center',
  gap: space(1.5),
  height: withText(22),
  padding: space(0, 2),
  borderRadius: withText(11),
  fontSize: fontSize.small,
  fontWeight: 500,
  whiteSpace: 'nowrap',
});

// Filled and hollow dots tell the two states apart without colour.
const dot = { content: '""', width: 7, height: 7, borderRadius: '50%', border: '1.5px solid' };

export const type = styleVariants({
  default: { background: vars.hover },
  active: { color: vars.success, background: tint(vars.success), '::before': { ...dot, background: 'currentColor' } },
  pending: { color: vars.warning, background: tint(vars.warning), '::before': dot },
  failed: { color: vars.danger, background: tint(vars.danger), '::before': { ...dot, borderRadius: 1 } },
  disabled: { color: vars.muted, background: vars.hover, '::before': dot },
});
