import { style } from '@vanilla-extract/css';
import { fontSize, space, tint, vars } from '#ui/tokens.css.ts';

/** The 6xl size. */
const CONTENT_WIDTH = 1152;

export const layout = style({ minHeight: '100dvh', display: 'flex', flexDirection: 'column' });

export const pattern = style({
  backgroundImage: `radial-gradient(60% 420px at 50% 0, ${tint(vars.primary, 14)}, transparent), radial-gradient(${vars.border} 1.2px, transparent 0)`,
  backgroundSize: 'auto, 22px 22px',
});

export const band = style({ height: 56, background: vars.secondary, borderBottom: `4px solid ${vars.tertiary}` });

export const content = style({
  flex: 1,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  justifyItems: 'center',
  gap: space(3),
  width: '100%',
  maxWidth: CONTENT_WIDTH,
  margin: '0 auto',
  padding: `clamp(${space(4)}, min(9vh, 6vw), ${space(24)}) ${space(4, 8)}`,
});

export const logo = style({ display: 'grid', placeItems: 'center', width: 250, height: 100 });

export const switcher = style({ display: 'flex', alignItems: 'center', gap: space(1) });
export const languages = style({ height: 28, border: 0, borderRadius: 4, background: vars.canvas, cursor: 'pointer' });

export const footer = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space(2, 4),
  padding: space(5, 4),
  color: vars.muted,
  fontSize: fontSize.small,
});
