import { style } from '@vanilla-extract/css';
import { hairline, largeRadius, shadow, space, vars } from '#ui/tokens.css.ts';

export const saveBar = style({
  position: 'sticky',
  bottom: 0,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'flex-end',
  gap: space(2),
  padding: space(3, 4),
  border: hairline,
  borderRadius: largeRadius,
  background: vars.surface,
  boxShadow: shadow.floating,
});
export const saveNote = style({ flex: '1 1 80px', lineHeight: 1.25 });
export const actions = style({ display: 'flex', gap: space(2) });
