import { globalStyle, style } from '@vanilla-extract/css';
import { root } from '#ui/theme.css.ts';
import { space, vars } from '#ui/tokens.css.ts';

globalStyle('body', { margin: 0 });

export const page = style({ selectors: { [`${root}&`]: { minHeight: '100dvh', background: vars.canvas } } });
export const centred = style({ minHeight: '100dvh', display: 'grid', placeContent: 'center', padding: space(4) });
