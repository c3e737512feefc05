import { style } from '@vanilla-extract/css';
import { input as field } from './field.css.ts';
import { space, vars } from './tokens.css.ts';

export const box = style({ position: 'relative', display: 'flex', alignItems: 'center' });
export const icon = style({ position: 'absolute', left: space(3), color: vars.muted, pointerEvents: 'none' });
export const input = style([field, { paddingLeft: `calc(16px + ${space(5)})` }]);
