import { assignVars, globalStyle, style } from '@vanilla-extract/css';
import { DEFAULT_PRIMARY_COLOUR } from '#contract/constants.ts';
import { fontSize, readableOn, space, tint, vars, withText } from './tokens.css.ts';

/** The host's variable comes first, then the brand's colour, then the default. */
const themed = (name: string, fallback: string): string => `var(--signage-${name}, var(--brand-${name}, ${fallback}))`;
const custom = (name: string, light: string, dark: string): string =>
  `var(--signage-${name}, light-dark(${light}, ${dark}))`;
const shade = (colour: string, lightness: string): string => `oklch(from ${colour} ${lightness} min(c, 0.17) h / 1)`;
/** Any colour, made dark or light enough to be read as text. */
const asText = (light: string, dark = light): string =>
  `light-dark(${shade(light, 'min(l, 0.47)')}, ${shade(dark, 'max(l, 0.79)')})`;
const status = (variable: string, light: string, dark: string): string =>
  asText(`var(${variable}, ${light})`, `var(${variable}, ${dark})`);
const density = 'clamp(0.5, var(--signage-density, 1), 2)';

export const root = style({
  // Nothing that the host page sets may leak in, but for these.
  all: 'initial',
  colorScheme: 'inherit',
  visibility: 'inherit',
  display: 'block',
  // What is placed or stacked inside stays inside, and below the host's own menus.
  position: 'relative',
  isolation: 'isolate',
  font: `${fontSize.body}/1.45 var(--signage-font, system-ui, sans-serif)`,
  color: vars.text,
  accentColor: vars.accent,
  vars: assignVars(vars, {
    primary: themed('primary', DEFAULT_PRIMARY_COLOUR),
    onPrimary: readableOn(vars.primary),
    accent: asText(vars.primary),
    accentSoft: tint(vars.accent, 9),
    secondary: themed('secondary', vars.primary),
    tertiary: themed('tertiary', vars.primary),
    canvas: `light-dark(${tint('#1e3769', 4)}, ${tint('#000', 38)})`,
    surface: custom('surface', '#fff', '#171a20'),
    sunken: tint(vars.text, 3),
    hover: tint(vars.text, 6),
    border: custom('border', '#e3e6eb', '#2a2f39'),
    controlBorder: tint(vars.text, 27),
    text: custom('text', '#171a21', '#e9ebef'),
    muted: `var(--signage-muted, ${tint(vars.text, 68)})`,
    danger: status('--signage-danger', '#b9251c', '#ff9a91'),
    success: status('--signage-success', '#0f7040', '#5fd69a'),
    warning: status('--signage-warning', '#9c4f00', '#f7b765'),
    info: 'light-dark(#175cc4, #8dbbff)',
    radius: 'var(--signage-radius, 8px)',
    dangerFill: 'var(--signage-danger, #c4291f)',
    fontSize: 'var(--signage-font-size, 14px)',
    textUnit: `calc(${vars.fontSize} / 14)`,
    spaceUnit: `calc(4px * ${density})`,
    heightUnit: `calc(${vars.textUnit} * ${density})`,
    line: `max(24px, ${withText(24)})`,
  }),
});

/** On the root and not on the element, where a host's `* { margin: 0 }` would undo it. */
export const gapAbove = style({ marginTop: `var(--signage-gap, ${space(4)})` });

globalStyle(':host', { display: 'block', minWidth: 0, maxWidth: '100%' });
globalStyle(':host([hidden])', { display: 'none' });
globalStyle('*, ::before, ::after', { boxSizing: 'border-box' });
globalStyle('h1, h2, h3, p, ul, dl, dd', { margin: 0, padding: 0, font: 'inherit' });
globalStyle('button, input, select, textarea', { font: 'inherit', color: 'inherit' });
globalStyle('a', { color: vars.accent, textDecoration: 'none', cursor: 'pointer' });
globalStyle('a:hover', { textDecoration: 'underline' });
globalStyle('svg', { flex: 'none' });
globalStyle(':focus-visible', { outline: `2px solid ${vars.accent}`, outlineOffset: 2 });
