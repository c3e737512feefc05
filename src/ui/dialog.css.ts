import { style, styleVariants } from '@vanilla-extract/css';
import { fontSize, hairline, largeRadius, shadow, space, vars } from './tokens.css.ts';

export const dialog = style({
  maxWidth: 'calc(100vw - 24px)',
  maxHeight: 'calc(100dvh - 24px)',
  padding: 0,
  border: hairline,
  borderRadius: largeRadius,
  background: vars.surface,
  color: vars.text,
  boxShadow: shadow.floating,
  flexDirection: 'column',
  textAlign: 'start',
  whiteSpace: 'normal',
  '::backdrop': { background: '#0b0d1280' },
  selectors: { '&[open]': { display: 'flex' } },
});

export const width = styleVariants({ narrow: { width: 460 }, medium: { width: 760 }, wide: { width: 1040 } });

export const header = style({ display: 'flex', alignItems: 'center', gap: space(3), padding: space(4, 4, 0, 6) });
export const title = style({ flex: 1, fontSize: fontSize.large, fontWeight: 600, overflowWrap: 'anywhere' });
export const body = style({ padding: space(3, 6, 6), overflowY: 'auto' });

export const actions = style({
  position: 'sticky',
  bottom: space(-6),
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'flex-end',
  gap: space(2),
  margin: space(2, -6, -6),
  padding: space(3, 6),
  borderTop: hairline,
  background: vars.sunken,
});
