import { luminance, sixDigits, textColourOn } from '#domain/colour.ts';

const [BLACK, WHITE] = ['#000000', '#ffffff'];
/** What WCAG AA asks of text of any size. */
const READABLE = 4.5;
/** Enough to tell a drawing from its ground. */
const VISIBLE = 1.7;

/** A ground, with the colours that may stand on it. */
export interface Surface {
  fill: string;
  /** A little off the fill, for a pattern or a panel. Text is as readable on it. */
  tint: string;
  text: string;
  /** For a text that stands out, in the main and in the accent colour as far as they can be read. */
  main: string;
  accent: string;
  /** For a drawing. */
  art: [first: string, second: string];
}

export type Palette = Record<'main' | 'accent' | 'dark' | 'paper' | 'white', Surface>;

function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const [one = 0, other = 0] = [from, to].map((hex) => Number.parseInt(hex.slice(start, start + 2), 16));
    return Math.round(one + (other - one) * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The first colour on the way from one to another that suits, or else the last. */
function firstToward(from: string, to: string, suits: (colour: string) => boolean): string {
  return Array.from({ length: 50 }, (_, step) => mix(from, to, step / 50)).find(suits) ?? to;
}

function surfaceOf(fill: string, main: string, accent: string): Surface {
  const ink = textColourOn(fill);
  // A middle tone has no contrast to spare, so its tint moves away from the text.
  const tint =
    contrast(fill, ink) > 9
      ? mix(fill, fill === main ? ink : main, 0.12)
      : mix(fill, ink === WHITE ? BLACK : WHITE, 0.13);
  // A menu's cards stand on white, and are a little darker.
  const grounds = [fill, tint, ...(fill === WHITE ? [mix(WHITE, BLACK, 0.08)] : [])];
  const apart = (colour: string, least: number): string =>
    firstToward(colour, ink, (one) => grounds.every((ground) => contrast(one, ground) >= least));
  const text = apart(mix(ink, main, ink === WHITE ? 0.04 : 0.16), 12);
  const other = (colour: string): string => (colour === fill ? mix(fill, ink, ink === WHITE ? 0.92 : 0.75) : colour);
  return {
    ...{ fill, tint, text },
    main: apart(other(main), READABLE),
    accent: apart(other(accent), READABLE),
    art: [apart(other(main), VISIBLE), apart(other(accent), VISIBLE - 0.35)],
  };
}

/** The grounds that any two colours give. */
export function paletteOf(colours: [main: string, accent: string]): Palette {
  const [main, accent] = colours.map((colour) => sixDigits(colour).toLowerCase()) as typeof colours;
  const on = (fill: string): Surface => surfaceOf(fill, main, accent);
  return {
    main: on(main),
    accent: on(accent),
    dark: on(firstToward(main, '#0b0c10', (colour) => luminance(colour) < 0.018)),
    paper: on(mix('#fffdf9', accent, 0.08)),
    white: on(WHITE),
  };
}
