import { style } from '@vanilla-extract/css';
import { space, vars } from '#ui/tokens.css.ts';

export const warning = style({ display: 'inline-flex', marginLeft: space(1), color: vars.warning });
