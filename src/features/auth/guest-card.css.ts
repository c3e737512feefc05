import { style } from '@vanilla-extract/css';
import { stack, card as surface } from '#ui/layout.css.ts';
import { space } from '#ui/tokens.css.ts';

export const card = style([
  surface,
  stack,
  { width: 400, maxWidth: '100%', marginInline: 'auto', padding: `${space(8)} min(${space(8)}, 6vw)`, gap: space(5) },
]);

export const logo = style({ display: 'grid', placeItems: 'center' });
