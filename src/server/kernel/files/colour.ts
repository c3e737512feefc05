import sharp, { type Metadata, type Sharp } from 'sharp';

/** Four bytes a pixel: red, green, blue and alpha. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
  icc?: Buffer;
}

const TIFF_TYPE = { short: 3, long: 4, bytes: 7 };
const TIFF_HEADER_BYTES = 256;

/** The parts of an uncompressed TIFF file. sharp takes a profile only from a file, never beside raw pixels. */
export function tiffOf({ width, height, data, icc }: Pixels): Uint8Array[] {
  const { short, long, bytes } = TIFF_TYPE;
  const tags: [tag: number, type: number, value: number, count?: number][] = [
    [256, long, width],
    [257, long, height],
    [258, short, 8], // bits per sample
    [262, short, 2], // RGB
    [273, long, TIFF_HEADER_BYTES], // where the pixels are
    [277, short, 4], // samples per pixel
    [279, long, data.length],
    [338, short, 2], // the fourth sample is alpha
  ];
  if (icc) tags.push([34675, bytes, TIFF_HEADER_BYTES + data.length, icc.length]);
  const header = Buffer.alloc(TIFF_HEADER_BYTES);
  header.write('II*\0\x08\0\0\0', 'latin1');
  let at = header.writeUInt16LE(tags.length, 8);
  for (const [tag, type, value, count = 1] of tags) {
    at = header.writeUInt16LE(type, header.writeUInt16LE(tag, at));
    at = header.writeUInt32LE(value, header.writeUInt32LE(count, at));
  }
  return [header, new Uint8Array(data.buffer, data.byteOffset, data.length), ...(icc ? [icc] : [])];
}

const SAMPLE_COLOURS = Buffer.of(200, 60, 60, 255, 60, 200, 60, 255, 60, 60, 200, 255, 110, 110, 110, 255);

/** sRGB has many profiles under many names, so a profile is judged by what it does to some colours. */
export async function isSrgb({ icc, space }: Metadata): Promise<boolean> {
  if (space !== 'srgb' && space !== 'b-w') return false;
  if (!icc) return true;
  if (icc.toString('latin1', 16, 20) !== 'RGB ') return false;
  const sample = Buffer.concat(tiffOf({ width: 4, height: 1, data: SAMPLE_COLOURS, icc }));
  const converted = await sharp(sample, { failOn: 'none' }).raw().toBuffer();
  return SAMPLE_COLOURS.every((value, index) => Math.abs(value - (converted[index] as number)) <= 2);
}

/** sharp converts to sRGB unasked, except that it leaves a 16-bit picture that has a profile in Display P3. */
export function inSrgb(image: Sharp, { icc, space }: Metadata): Sharp {
  return icc && space === 'rgb16' ? image.withIccProfile('srgb', { attach: false }) : image;
}
