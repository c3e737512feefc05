import { createThemeContract } from '@vanilla-extract/css';

/** Given values by the theme root. */
export const vars = createThemeContract({
  primary: null,
  onPrimary: null,
  /** The primary colour, made dark or light enough to be read as text. */
  accent: null,
  accentSoft: null,
  secondary: null,
  tertiary: null,
  canvas: null,
  surface: null,
  sunken: null,
  hover: null,
  border: null,
  controlBorder: null,
  text: null,
  muted: null,
  danger: null,
  success: null,
  warning: null,
  info: null,
  radius: null,
  /** What the danger colour fills, where `danger` is that colour as text. */
  dangerFill: null,
  fontSize: null,
  /** What 1 px of text comes to at the host's font size. */
  textUnit: null,
  /** What 4 px of space come to at the host's density. */
  spaceUnit: null,
  /** What 1 px of a control's height comes to, at both. */
  heightUnit: null,
  /** The least height of a control: a line of text, and a target that meets WCAG AA. */
  line: null,
});

/** The 4 px scale, at the host's density. */
export function space(...steps: number[]): string {
  return steps.map((step) => (step ? `calc(${vars.spaceUnit}*${step})` : '0px')).join(' ');
}

/** A length that follows the font size, given as it is by default. */
export function withText(pixels: number): string {
  return `calc(${vars.textUnit}*${pixels})`;
}

/** The height of a control or a row, which follows the font size and the density, given as it is by default. */
export function controlHeight(pixels: number): string {
  return `max(${vars.line},${vars.heightUnit}*${pixels})`;
}

/** Black or white, whichever contrasts more with `colour`. One of them always meets WCAG AA. */
export function readableOn(colour: string): string {
  const channel = 'clamp(0, (0.179 - 0.2126 * r - 0.7152 * g - 0.0722 * b) * 99999, 1)';
  return `color(from ${colour} srgb-linear ${channel} ${channel} ${channel} / 1)`;
}

export function tint(colour: string, percent = 10): string {
  return `color-mix(in srgb, ${colour} ${percent}%, ${vars.surface})`;
}

export const fontSize = {
  small: withText(12),
  body: vars.fontSize,
  large: withText(16),
  title: withText(20),
  figure: withText(32),
} as const;
export const monospace = 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace';
export const hairline = `1px solid ${vars.border}`;
export const largeRadius = `calc(${vars.radius} * 1.5)`;
export const shadow = {
  raised: '0 1px 2px #10182812',
  floating: '0 12px 32px #10182829, 0 2px 6px #10182814',
} as const;
export const ellipsis = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;
