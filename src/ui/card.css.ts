import { style } from '@vanilla-extract/css';
import { stack, card as surface } from './layout.css.ts';
import { fontSize, space } from './tokens.css.ts';

export const card = style([surface, stack, { padding: space(5) }]);
export const header = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: space(3, 4) });
export const about = style({ flex: '1 1 240px', display: 'grid', gap: space(1) });
export const heading = style({ fontSize: fontSize.large, fontWeight: 600 });
