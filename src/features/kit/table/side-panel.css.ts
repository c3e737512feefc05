import { style } from '@vanilla-extract/css';
import { controlHeight, ellipsis, fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const panel = style({
  position: 'relative',
  flex: 'none',
  display: 'flex',
  flexDirection: 'column',
  maxWidth: 'max(250px, min(33.33vw, 50cqw))',
  borderRight: hairline,
  background: vars.sunken,
});

export const search = style({ margin: space(3, 3, 0) });
export const content = style({ flex: '1 1 0', minHeight: 200, padding: space(2), overflowY: 'auto' });

export const handle = style({
  position: 'absolute',
  inset: '0 -4px 0 auto',
  zIndex: 3,
  width: 7,
  cursor: 'col-resize',
  touchAction: 'none',
  ':hover': { background: vars.accentSoft },
  ':focus-visible': { outlineOffset: -2 },
});

export const heading = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  minHeight: controlHeight(32),
  marginTop: space(1),
  paddingLeft: space(2),
  color: vars.muted,
  fontSize: fontSize.small,
  fontWeight: 600,
});

export const list = style({ listStyle: 'none' });
export const note = style({ padding: space(0, 2, 2), color: vars.muted, fontSize: fontSize.small });

export const entry = style({
  display: 'flex',
  alignItems: 'center',
  borderRadius: vars.radius,
  ':hover': { background: vars.hover },
  selectors: {
    '&:has([aria-current])': { background: vars.accentSoft, color: vars.accent, fontWeight: 500 },
    '&[data-drop=true]': { outline: `2px solid ${vars.accent}`, outlineOffset: -2 },
  },
});

export const opener = style({
  flex: 1,
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minWidth: 0,
  height: controlHeight(32),
  padding: space(0, 2),
  border: 0,
  borderRadius: vars.radius,
  background: 'none',
  cursor: 'pointer',
  ':focus-visible': { outlineOffset: -2 },
});

export const name = style(ellipsis);
export const twisty = style({ flex: 'none', width: 24 });

export const onHover = style({
  opacity: 0,
  ':focus-visible': { opacity: 1 },
  selectors: { [`${entry}:hover &`]: { opacity: 1 } },
  '@media': { '(hover: none)': { opacity: 1 } },
});
