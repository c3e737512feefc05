import { encode } from 'uqr';

/** The dark squares of a QR code as an SVG path, and the length of its side with the quiet margin. */
export function qrOutline(text: string): { dark: string; size: number } {
  const { data, size } = encode(text, { ecc: 'M', border: 3 });
  const dark = data.flatMap((row, y) => row.map((filled, x) => (filled ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return { dark, size };
}
