import type { Language } from '#contract/constants.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Translate } from '#contract/texts.ts';
import type { Palette } from './palette.ts';

export const TRADES = ['food', 'retail', 'offices', 'schools', 'gyms', 'events'] as const;
export type Trade = (typeof TRADES)[number];

/** In a Full HD layout. */
export type Place = [x: number, y: number, width: number, height: number];

export interface Logo {
  media_id: number;
  /** Its width over its height. */
  aspect: number;
  /** It would be lost on white. */
  isLight: boolean;
}

/** Whom a starter is made for. */
export interface Customer {
  company: string;
  logo?: Logo;
  primary_colour: string | null;
  secondary_colour: string | null;
  language: Language;
  t: Translate;
}

export interface StarterInput extends Customer, Palette {
  /** Picks what is meant for the layout's orientation. */
  at<Value extends Place | number | string>(landscape: Value, portrait: Value): Value;
}

export interface Starter {
  trade?: Trade;
  /** For an account that has chosen none. */
  colours: [main: string, accent: string];
  /** The layout's background, and its zones from the back to the front. */
  compose(brief: StarterInput): [background: string, ...zones: (Zone | Zone[])[]];
}
