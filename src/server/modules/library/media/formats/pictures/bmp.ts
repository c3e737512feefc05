import { decode } from 'bmp-ts';
import { LIMITS } from '#contract/limits.ts';
import type { Pixels } from '#server/kernel/files/colour.ts';

/** Where the fields of BITMAPV5HEADER lie in a file. Earlier headers are its beginning. */
const AT = {
  header: 14,
  width: 18,
  height: 22,
  bits: 28,
  compression: 30,
  dataSize: 34,
  masks: 54,
  space: 70,
  profile: 126,
};
const DATA_OFFSET = 10;
const COMPRESSION = { none: 0, rle8: 1, rle4: 2, bitFields: 3, alphaBitFields: 6 };
const HEADER_SIZE = { info: 40, withAlpha: 56, v5: 124 };
const DEFAULT_MASKS: Record<number, number[]> = { 16: [0x7c00, 0x3e0, 0x1f], 32: [0xff0000, 0xff00, 0xff] };

/** From the file's first 26 bytes. */
export function sizeOfBmp(head: Buffer): { width: number; height: number } | undefined {
  if (head.length < AT.height + 4 || head.readUInt32LE(AT.header) < HEADER_SIZE.info) return undefined;
  return { width: head.readInt32LE(AT.width), height: Math.abs(head.readInt32LE(AT.height)) };
}

/** Of red, green, blue and alpha. An alpha of 0 means that there is none. */
function masksOf(file: Buffer): number[] {
  const [size, compression] = [file.readUInt32LE(AT.header), file.readUInt32LE(AT.compression)];
  const defaults = DEFAULT_MASKS[file.readUInt16LE(AT.bits)];
  if (!defaults) return [0xff, 0xff, 0xff, 0];
  const stored = (index: number): number => file.readUInt32LE(AT.masks + 4 * index);
  const alpha = size >= HEADER_SIZE.withAlpha || compression === COMPRESSION.alphaBitFields ? stored(3) : 0;
  if (compression !== COMPRESSION.none) return [stored(0), stored(1), stored(2), alpha];
  // The decoder would use the masks of a long header even where they do not count, and are left at 0.
  if (size > HEADER_SIZE.info)
    for (const [index, mask] of defaults.entries()) file.writeUInt32LE(mask, AT.masks + 4 * index);
  return [...defaults, alpha];
}

function profileOf(file: Buffer): Buffer | undefined {
  const embedded =
    file.readUInt32LE(AT.header) === HEADER_SIZE.v5 && file.toString('latin1', AT.space, AT.space + 4) === 'DEBM';
  if (!embedded) return undefined;
  const start = AT.header + file.readUInt32LE(AT.profile);
  return file.subarray(start, start + file.readUInt32LE(AT.profile + 4));
}

export function decodeBmp(file: Buffer): Pixels {
  const compression = file.readUInt32LE(AT.compression);
  const runLengths = compression === COMPRESSION.rle8 || compression === COMPRESSION.rle4;
  if (runLengths && file.readUInt32LE(DATA_OFFSET) + file.readUInt32LE(AT.dataSize) > file.length)
    throw new Error('The BMP is cut short.');
  const masks = masksOf(file);
  const { width, height, data } = decode(file, { toRGBA: true, maxResolutionInMP: LIMITS.imagePixels / 1e6 });

  for (const [channel, mask] of masks.entries()) {
    const levels = 2 ** mask.toString(2).replaceAll('0', '').length;
    // The decoder only shifts a channel of under 8 bits, which makes white grey.
    const stretch = mask && levels < 256 ? 255 / (256 - 256 / levels) : 1;
    let used = 0;
    for (let at = channel; at < data.length; at += 4) used |= data[at] = Math.round((data[at] as number) * stretch);
    // Many programs declare alpha and leave all of it at 0.
    if (channel === 3 && !(mask && used)) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  }
  return { width, height, data, icc: profileOf(file) };
}
