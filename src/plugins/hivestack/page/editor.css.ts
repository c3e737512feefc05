import { style } from '@vanilla-extract/css';
import { space, vars } from '#ui/tokens.css.ts';

export const figures = style({ display: 'grid', gridTemplateColumns: '1fr auto', gap: space(2, 4), margin: 0 });
export const figure = style({ margin: 0, fontWeight: 600, fontVariantNumeric: 'tabular-nums', textAlign: 'end' });
export const fault = style({ flexBasis: '100%', color: vars.danger, overflowWrap: 'anywhere' });
