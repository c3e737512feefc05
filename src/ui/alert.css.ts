import { createVar, style, styleVariants } from '@vanilla-extract/css';
import { space, tint, vars } from './tokens.css.ts';

const colour = createVar();

export const alert = style({
  display: 'flex',
  gap: space(2.5),
  padding: space(3),
  border: `1px solid ${tint(colour, 28)}`,
  borderRadius: vars.radius,
  background: tint(colour, 7),
  overflowWrap: 'anywhere',
  textAlign: 'start',
});

export const tone = styleVariants(
  { error: vars.danger, warning: vars.warning, success: vars.success, info: vars.info },
  (value) => ({ vars: { [colour]: value } }),
);

export const icon = style({ color: colour, marginTop: 'calc(0.5lh - 8px)' });
export const body = style({ flex: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(2, 4) });
export const text = style({ flex: '1 1 200px' });
