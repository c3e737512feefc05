import sharp from 'sharp';

export type Rgb = [number, number, number];

/** Clockwise from the top left. None is pure, so that a colour in the wrong space shows. */
export const QUARTERS: Rgb[] = [
  [200, 60, 60],
  [60, 180, 80],
  [50, 80, 200],
  [230, 200, 60],
];
const [WIDTH, HEIGHT] = [128, 192];

const quarterAt = (x: number, y: number, width = WIDTH, height = HEIGHT) =>
  y < height / 2 ? Number(x >= width / 2) : 3 - Number(x >= width / 2);

/** An upright portrait picture in `QUARTERS`. */
export function quarters(colours = QUARTERS) {
  const pixels = Array.from(
    { length: WIDTH * HEIGHT },
    (_, at) => colours[quarterAt(at % WIDTH, Math.floor(at / WIDTH))],
  );
  return sharp(Buffer.from(pixels.flat()), { raw: { width: WIDTH, height: HEIGHT, channels: 3 } });
}

/** As a camera that was held upright saves it: on its side, with a note to turn it, in Display P3 and with a position. */
export async function cameraPhoto(format: 'jpeg' | 'png' | 'webp' | 'tiff' | 'avif') {
  return sharp(await quarters().rotate(270).png().toBuffer())
    .withMetadata({ orientation: 6, icc: 'p3' })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } })
    .toFormat(format, format === 'png' ? {} : { quality: 95 })
    .toBuffer();
}

/** The values that are stored in the middle of each quarter, whatever profile or orientation the file names. */
export async function quartersOf(picture: Buffer): Promise<Rgb[]> {
  const { data, info } = await sharp(picture, { ignoreIcc: true })
    .flatten()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (x: number, y: number) => 3 * (Math.floor(y * info.height) * info.width + Math.floor(x * info.width));
  return [at(0.25, 0.25), at(0.75, 0.25), at(0.75, 0.75), at(0.25, 0.75)].map(
    (start) => [...data.subarray(start, start + 3)] as Rgb,
  );
}

/** The same, with each value that is within `tolerance` of the expected one replaced by it, for `toEqual`. */
export async function quartersNear(picture: Buffer, expected = QUARTERS, tolerance = 6) {
  return (await quartersOf(picture)).map((colour, quarter) =>
    colour.map((value, channel) =>
      Math.abs(value - expected[quarter][channel]) <= tolerance ? expected[quarter][channel] : value,
    ),
  );
}

export interface BmpOptions {
  bits: 1 | 4 | 8 | 16 | 24 | 32;
  header?: 40 | 108 | 124;
  topDown?: boolean;
  runLengths?: boolean;
  /** Of red, green, blue and alpha. */
  masks?: number[];
  alpha?: number;
  icc?: Buffer;
  colours?: Rgb[];
}

/** Four quarters, 50 pixels wide so that rows need padding. With one bit, the first two colours alternate. */
export function bmpOf({
  bits,
  header = 40,
  topDown,
  runLengths,
  masks,
  alpha = 0,
  icc,
  colours = QUARTERS,
}: BmpOptions) {
  const [width, height] = [50, 80];
  const fields = masks ?? (bits === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff]);
  const packed = (colour: Rgb) =>
    fields.reduce((sum, mask, index) => {
      const lowest = (mask & -mask) >>> 0;
      return sum + Math.round(([...colour, alpha][index] / 255) * (mask / lowest)) * lowest;
    }, 0);
  const rows = Array.from({ length: height }, (_, index) => {
    const at = (x: number) => quarterAt(x, topDown ? index : height - 1 - index, width, height);
    if (runLengths)
      return Buffer.from([0, width - 1].flatMap((x) => [width / 2, at(x) * (bits === 4 ? 0x11 : 1)]).concat(0, 0));
    const row = Buffer.alloc(4 * Math.ceil((width * bits) / 32));
    for (let x = 0; x < width; x++)
      if (bits > 8) row.writeUIntLE(packed(colours[at(x)]), (x * bits) / 8, bits / 8);
      else row[(x * bits) >> 3] |= (at(x) % 2 ** bits) << (8 - bits - ((x * bits) % 8));
    return row;
  });
  const data = Buffer.concat(runLengths ? [...rows, Buffer.of(0, 1)] : rows);
  const palette = Buffer.from(
    bits > 8 ? [] : colours.slice(0, 2 ** bits).flatMap(([red, green, blue]) => [blue, green, red, 0]),
  );

  const head = Buffer.alloc(14 + header + (masks && header === 40 ? 12 : 0));
  const offset = head.length + palette.length;
  const compression = runLengths ? (bits === 8 ? 1 : 2) : masks ? 3 : 0;
  const size = offset + data.length + (icc?.length ?? 0);
  head.write('BM');
  const numbers = [
    size,
    0,
    offset,
    header,
    width,
    topDown ? -height : height,
    1 + (bits << 16),
    compression,
    data.length,
  ];
  for (const [index, value] of [...numbers, 0, 0, palette.length / 4, 0, ...(masks ?? [])].entries())
    head.writeUInt32LE(value >>> 0, 2 + 4 * index);
  if (header > 40) head.write(icc ? 'DEBM' : 'BGRs', 70);
  if (icc) head.writeUInt32LE(icc.length, head.writeUInt32LE(offset + data.length - 14, 126));
  return Buffer.concat([head, palette, data, icc ?? Buffer.alloc(0)]);
}
