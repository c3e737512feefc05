import { style } from '@vanilla-extract/css';
import { controlHeight, monospace, space, tint, vars, withText } from './tokens.css.ts';

export const slots = style({ position: 'relative', display: 'flex', gap: space(2) });

export const input = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  border: 0,
  background: 'none',
  fontSize: 16,
  opacity: 0,
});

export const slot = style({
  flex: 1,
  display: 'grid',
  placeItems: 'center',
  minWidth: 0,
  height: controlHeight(56),
  border: `1px solid ${vars.controlBorder}`,
  borderRadius: vars.radius,
  background: vars.surface,
  font: `600 ${withText(24)} ${monospace}`,
  selectors: {
    '[data-state=error] > &': { borderColor: vars.danger, background: tint(vars.danger, 6) },
    '[data-state=success] > &': { borderColor: vars.success, background: tint(vars.success, 8) },
    [`${input}:focus ~ &[data-selected=true]`]: { outline: `2px solid ${vars.accent}`, outlineOffset: -1 },
    [`[data-state=error] > ${input}:focus ~ &`]: { outlineColor: vars.danger },
  },
});
