import { style, styleVariants } from '@vanilla-extract/css';
import { controlHeight, readableOn, shadow, space, vars } from './tokens.css.ts';

export const button = style({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space(2),
  minHeight: controlHeight(36),
  padding: space(1, 3.5),
  border: '1px solid transparent',
  borderRadius: vars.radius,
  background: 'none',
  fontWeight: 500,
  lineHeight: 1.25,
  cursor: 'pointer',
  ':hover': { textDecoration: 'none' },
  ':disabled': { opacity: 0.5, pointerEvents: 'none' },
});

// The edge keeps a brand colour that is close to the surface's in sight.
const filled = {
  borderColor: '#8886',
  boxShadow: shadow.raised,
  ':hover': { boxShadow: `0 0 0 3px ${vars.accentSoft}` },
};

export const variant = styleVariants({
  primary: { ...filled, background: vars.primary, color: vars.onPrimary },
  danger: { ...filled, background: vars.dangerFill, color: readableOn(vars.dangerFill) },
  secondary: {
    background: vars.surface,
    color: vars.text,
    borderColor: vars.controlBorder,
    boxShadow: shadow.raised,
    ':hover': { background: vars.hover },
  },
  quiet: { color: vars.muted, ':hover': { background: vars.hover, color: vars.text } },
  link: {
    justifySelf: 'center',
    gap: space(1),
    minHeight: 24,
    padding: 0,
    color: vars.accent,
    ':hover': { textDecoration: 'underline' },
  },
});

export const iconOnly = style({ flex: 'none', width: controlHeight(32), minHeight: controlHeight(32), padding: 0 });
