/** The parts of Unicode for which a font has a file each, and the letters that call for that file. */
const SUBSETS = {
  latin: /^/,
  'latin-ext': /[\u0100-\u02ff\u1e00-\u1eff\u20a0-\u20ab\u20ad-\u20c0\u2113\u2c60-\u2c7f\ua720-\ua7ff]/,
  cyrillic: /[\u0400-\u045f\u0490\u0491\u04b0\u04b1\u2116]/,
  'cyrillic-ext': /[\u0460-\u052f\u20b4]/,
};
type Subset = keyof typeof SUBSETS;

interface BuiltInFont {
  label: string;
  /** What stands in for it, and for the letters that it lacks. */
  like: 'sans' | 'serif';
  /** It has no italics of its own, so the browser slants it. */
  upright?: true;
  lacks?: Subset;
}

/** The open fonts that the server brings along. Each comes from the package `@fontsource-variable/{name}`. */
const FONTS = {
  inter: { label: 'Inter', like: 'sans' },
  montserrat: { label: 'Montserrat', like: 'sans' },
  oswald: { label: 'Oswald', like: 'sans', upright: true },
  nunito: { label: 'Nunito', like: 'sans' },
  'playfair-display': { label: 'Playfair Display', like: 'serif', lacks: 'cyrillic-ext' },
  lora: { label: 'Lora', like: 'serif' },
  bitter: { label: 'Bitter', like: 'serif' },
  caveat: { label: 'Caveat', like: 'sans', upright: true },
} satisfies Record<string, BuiltInFont>;

export type BuiltInFontName = keyof typeof FONTS;
export const BUILT_IN_FONTS: Record<BuiltInFontName, BuiltInFont> = FONTS;
export const BUILT_IN_FONT_NAMES = Object.keys(FONTS) as BuiltInFontName[];

export function isBuiltInFont(font: string | number): font is BuiltInFontName {
  return font in FONTS;
}

/** The files that it takes to write a text, or any text, in a font. They are named without `.woff2`, and Latin is first. */
export function fontFilesFor(font: BuiltInFontName, italic = false, text?: string): string[] {
  const { upright, lacks } = BUILT_IN_FONTS[font];
  return Object.entries(SUBSETS)
    .filter(([subset, letters]) => subset !== lacks && (text === undefined || letters.test(text)))
    .map(([subset]) => `${font}-${subset}-wght-${italic && !upright ? 'italic' : 'normal'}`);
}

export const FONTS_PATH = '/spa/fonts';

export function fontAddress(serverUrl: string, file: string): string {
  return `${serverUrl}${FONTS_PATH}/${file}.woff2`;
}
