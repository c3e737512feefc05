import { style } from '@vanilla-extract/css';
import { ellipsis, fontSize, space, vars } from '#ui/tokens.css.ts';

export const status = style({ display: 'flex', alignItems: 'center', gap: space(2), minWidth: 0 });
export const changes = style({ ...ellipsis, color: vars.warning, fontSize: fontSize.small });
