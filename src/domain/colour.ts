export const HEX_COLOUR = /^#(?:[0-9a-f]{3}){1,2}$/i;
/** The same, or `#rrggbbaa`. */
export const TRANSLUCENT_COLOUR = /^#(?:[0-9a-f]{3}){1,2}$|^#[0-9a-f]{8}$/i;

/** `#rgb` as `#rrggbb`. */
export function sixDigits(hex: string): string {
  return hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
}

export function luminance(hex: string): number {
  const digits = sixDigits(hex);
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const channel = Number.parseInt(digits.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black or white, whichever contrasts more with a `#rgb` or `#rrggbb` colour. For mail, which has no modern CSS. */
export function textColourOn(hex: string): '#000000' | '#ffffff' {
  return luminance(hex) > 0.179 ? '#000000' : '#ffffff';
}
