import { style } from '@vanilla-extract/css';
import { controlHeight, space, vars } from '#ui/tokens.css.ts';

export const line = style({ minHeight: controlHeight(32) });

export const track = style({
  flex: 'none',
  width: 48,
  height: 6,
  marginRight: space(1),
  borderRadius: 3,
  background: vars.border,
  overflow: 'hidden',
});

export const fill = style({ display: 'block', height: '100%', background: vars.primary });

export const part = style({
  display: 'grid',
  gridTemplateColumns: '1fr auto',
  columnGap: space(4),
  padding: `${space(2)} 0`,
  borderBottom: `1px solid ${vars.border}`,
});

export const advice = style({ gridColumn: '1 / -1', color: vars.muted });
