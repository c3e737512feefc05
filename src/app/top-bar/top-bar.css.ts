import { style } from '@vanilla-extract/css';
import { hairline, largeRadius, readableOn, shadow, space, vars } from '#ui/tokens.css.ts';
import { narrow, whenNarrow } from '../shell.css.ts';

const panel = style({
  maxHeight: 'calc(100dvh - 60px)',
  margin: 0,
  padding: 0,
  border: hairline,
  borderRadius: largeRadius,
  background: vars.surface,
  color: vars.text,
  boxShadow: shadow.floating,
  outline: 'none',
});

export const popUp = style([
  panel,
  {
    position: 'fixed',
    inset: 'calc(var(--shell-top) + 52px) calc(var(--shell-right) + 8px) auto auto',
    width: 380,
    maxWidth: 'calc(100% - var(--shell-right) - 16px)',
  },
]);
export const opener = style({ position: 'relative' });
export const count = style({
  position: 'absolute',
  inset: '-1px -2px auto auto',
  minWidth: 16,
  padding: space(0, 1),
  borderRadius: 8,
  background: vars.danger,
  color: readableOn(vars.danger),
  fontSize: 10,
  fontWeight: 700,
  lineHeight: '16px',
});

/** On a phone it is only its icon, and covers the bar while it is in use. */
export const search = style({
  flex: 'none',
  display: 'grid',
  width: 'min(260px, 32cqw)',
  '@container': { '(width >= 760px)': { position: 'relative' } },
  selectors: {
    [whenNarrow]: { width: 32 },
    // Not `:focus-within`: in an element, this box itself gets the focus when a result has been followed.
    [`${whenNarrow}:has(:focus)`]: {
      position: 'absolute',
      inset: '0 8px',
      zIndex: 1,
      width: 'auto',
      alignContent: 'center',
      background: vars.surface,
    },
  },
});
export const searchIcon = style({ gridArea: '1 / 1', zIndex: 0, margin: 8, color: vars.muted, pointerEvents: 'none' });
export const searchInput = style({
  gridArea: '1 / 1',
  width: '100%',
  height: 32,
  padding: '0 0 0 30px',
  border: hairline,
  borderRadius: vars.radius,
  background: vars.sunken,
  color: vars.text,
  font: 'inherit',
  '::placeholder': { color: vars.muted },
  selectors: { [`${narrow} ${search}:not(:has(:focus)) &`]: { borderColor: 'transparent', background: 'none' } },
});
export const results = style([
  panel,
  {
    position: 'absolute',
    inset: '52px 8px auto auto',
    display: 'flex',
    flexDirection: 'column',
    width: 520,
    height: 450,
    overflow: 'hidden',
    '@container': { '(width >= 760px)': { inset: '40px 0 auto auto' } },
    selectors: { [whenNarrow]: { inset: '52px 0 auto auto', maxWidth: '100%' } },
  },
]);
