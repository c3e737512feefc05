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
});

/** The 4 px scale. */
export function space(...steps: number[]): string {
  return steps.map((step) => `${step * 4}px`).join(' ');
}

/** Black or white, whichever contrasts more with `colour`. One of them always meets WCAG AA. */
export function readableOn(colour: string): string {
  const channel = 'clamp(0, (0.179 - 0.2126 * r - 0.7152 * g - 0.0722 * b) * 99999, 1)';
  return `color(from ${colour} srgb-linear ${channel} ${channel} ${channel} / 1)`;
}

export function tint(colour: string, percent = 10): string {
  return `color-mix(in srgb, ${colour} ${percent}%, ${vars.surface})`;
}

export const fontSize = { small: '12px', body: '14px', large: '16px', title: '20px', figure: '32px' } as const;
export const monospace = 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace';
export const hairline = `1px solid ${vars.border}`;
export const largeRadius = `calc(${vars.radius} * 1.5)`;
export const shadow = {
  raised: '0 1px 2px #10182812',
  floating: '0 12px 32px #10182829, 0 2px 6px #10182814',
} as const;
export const ellipsis = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;
