import { style } from '@vanilla-extract/css';
import { stack, card as surface } from '#ui/layout.css.ts';
import { fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const card = style([
  surface,
  stack,
  { width: 400, maxWidth: '100%', marginInline: 'auto', padding: `${space(8)} min(${space(8)}, 6vw)`, gap: space(5) },
]);

export const logo = style({ display: 'grid', placeItems: 'center' });
export const heading = style({ outline: 'none' });

export const separator = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(3),
  color: vars.muted,
  fontSize: fontSize.small,
  '::before': { content: '""', flex: 1, borderTop: hairline },
  '::after': { content: '""', flex: 1, borderTop: hairline },
});

export const providers = style({ display: 'grid', gridAutoFlow: 'column', gridAutoColumns: '1fr', gap: space(2) });
export const links = style({ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', gap: space(1, 4) });
