import type { Metadata } from 'sharp';

// A camera that is set to Adobe RGB embeds no profile. It only notes "R03" as the interoperability index of its Exif data.

/** That entry, in either byte order: its tag, its type, its length and its value. */
const INDEXES = ['\x01\0\x02\0\x04\0\0\0R03\0', '\0\x01\0\x02\0\0\0\x04R03\0'];
const D50 = [0.9642, 1, 0.82491];
const COLOURS = {
  wtpt: D50,
  rXYZ: [0.60974, 0.31111, 0.01947],
  gXYZ: [0.20528, 0.62567, 0.06087],
  bXYZ: [0.14919, 0.06322, 0.74457],
};
/** A gamma of 563/256. */
const CURVE = Buffer.from('curv\0\0\0\0\0\0\0\x01\x02\x33\0\0\0\0\0\0', 'latin1');
const [HEADER_BYTES, ENTRY_BYTES] = [128, 12];

function numbers(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUInt32BE(Math.round(value), 4 * index);
  return bytes;
}

const fixedPoint = (values: number[]): Buffer => numbers(...values.map((value) => value * 0x10000));

/** An ICC version 2 profile with no more than it takes to convert from it. */
function profile(): Buffer {
  const tags = [
    ...Object.entries(COLOURS).map(([name, xyz]) => ({
      name,
      data: Buffer.concat([Buffer.from('XYZ \0\0\0\0'), fixedPoint(xyz)]),
    })),
    ...['rTRC', 'gTRC', 'bTRC'].map((name) => ({ name, data: CURVE })),
  ];
  const start = HEADER_BYTES + 4 + ENTRY_BYTES * tags.length;
  // All the tags are as long as the curve.
  const table = tags.flatMap(({ name }, index) => [
    Buffer.from(name),
    numbers(start + index * CURVE.length, CURVE.length),
  ]);
  const whole = Buffer.concat([
    Buffer.alloc(HEADER_BYTES),
    numbers(tags.length),
    ...table,
    ...tags.map(({ data }) => data),
  ]);
  whole.writeUInt32BE(whole.length);
  whole.write('\x02\x10\0\0mntrRGB XYZ ', 8, 'latin1');
  whole.write('acsp', 36);
  fixedPoint(D50).copy(whole, 68);
  return whole;
}

export function impliesAdobeRgb({ format, icc, exif }: Metadata): boolean {
  return format === 'jpeg' && !icc && INDEXES.some((entry) => exif?.includes(entry, 0, 'latin1'));
}

/** The same JPEG with the profile embedded, in an APP2 segment at its start. */
export function withAdobeRgb(jpeg: Buffer): Buffer {
  const segment = Buffer.concat([Buffer.from('\xff\xe2\0\0ICC_PROFILE\0\x01\x01', 'latin1'), profile()]);
  segment.writeUInt16BE(segment.length - 2, 2);
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}
