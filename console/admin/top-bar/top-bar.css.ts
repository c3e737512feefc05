import { style } from '@vanilla-extract/css';
import { MOBILE_BREAKPOINT } from '#contract/constants.ts';
import { hairline, largeRadius, readableOn, shadow, space, vars } from '#ui/tokens.css.ts';

const mobile = `(width < ${MOBILE_BREAKPOINT}px)`;

const panel = style({
  position: 'fixed',
  inset: '52px 8px auto auto',
  maxWidth: 'calc(100vw - 16px)',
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

export const popUp = style([panel, { width: 380 }]);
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
  position: 'relative',
  flex: 'none',
  width: 'min(260px, 24vw)',
  '@media': {
    [mobile]: {
      width: 32,
      selectors: { '&:focus-within': { position: 'fixed', inset: '12px 8px auto', zIndex: 20, width: 'auto' } },
    },
  },
});
export const searchIcon = style({ position: 'absolute', top: 8, left: 8, color: vars.muted, pointerEvents: 'none' });
export const searchInput = style({
  display: 'block',
  width: '100%',
  height: 32,
  padding: '0 0 0 30px',
  border: hairline,
  borderRadius: vars.radius,
  background: vars.sunken,
  color: vars.text,
  font: 'inherit',
  '::placeholder': { color: vars.muted },
  '@media': {
    [mobile]: { selectors: { [`${search}:not(:focus-within) &`]: { borderColor: 'transparent', background: 'none' } } },
  },
});
export const results = style([
  panel,
  {
    zIndex: 20,
    display: 'flex',
    flexDirection: 'column',
    width: 520,
    height: 450,
    overflow: 'hidden',
    '@media': { '(width >= 1000px)': { position: 'absolute', inset: '40px 0 auto auto' } },
  },
]);
