import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { converted, countFiles } from '../support/converted.ts';
import { fixture } from '../support/office-files.ts';
import { bmpOf, cameraPhoto, QUARTERS, quarters, quartersNear, type Rgb } from '../support/picture-files.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ env: { FFMPEG_PATH: 'none', LIBREOFFICE_PATH: 'none' } });
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

const AUTHOR = 'Ada Lovelace';
const inserted = (file: Buffer, at: number, part: Buffer) =>
  Buffer.concat([file.subarray(0, at), part, file.subarray(at)]);

function pngChunk(type: string, content: string) {
  const chunk = Buffer.from(`\0\0\0\0${type}${content}\0\0\0\0`, 'latin1');
  chunk.writeUInt32BE(content.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
const AFTER_PNG_HEADER = 33;

function adobeRgbPhoto() {
  // `QUARTERS` by the matrix and the gamma of Adobe RGB.
  const colours: Rgb[] = [
    [173, 62, 62],
    [112, 179, 88],
    [63, 81, 195],
    [221, 199, 75],
  ];
  return quarters(colours)
    .withExif({ IFD4: { InteroperabilityIndex: 'R03' } })
    .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
    .toBuffer();
}

test.each([
  ...(['jpeg', 'png', 'webp', 'tiff', 'avif'] as const).map((format) => [
    `a camera's ${format}`,
    () => cameraPhoto(format),
    6,
  ]),
  [
    'a JPEG with a Display P3 profile and nothing else',
    () => quarters().withIccProfile('p3').jpeg({ quality: 95 }).toBuffer(),
    6,
  ],
  ['a 16-bit PNG', () => quarters().toColourspace('rgb16').png().toBuffer(), 2],
  [
    'a 16-bit PNG with a profile',
    async () =>
      sharp(await quarters().withIccProfile('p3').png().toBuffer(), { ignoreIcc: true })
        .keepIccProfile()
        .toColourspace('rgb16')
        .png()
        .toBuffer(),
    2,
  ],
  ['a JPEG from a camera that is set to Adobe RGB', adobeRgbPhoto, 6],
  ['an AVIF that names Display P3 by number', () => fixture('p3-by-number.avif'), 6],
  ['a HEIC of tiles, turned, in Display P3, with depth and gain maps', () => fixture('grid-turned.heic'), 6],
  ['a mirrored HEIC', () => fixture('grid-mirrored.heic'), 6],
  ['a 10-bit HDR HEIC', () => fixture('pq-10-bit.heic'), 12],
  ['a BMP', () => bmpOf({ bits: 24 }), 6],
] as [string, () => Buffer | Promise<Buffer>, number][])(
  '%s reaches screens upright, in sRGB and with no metadata',
  async (_, make, tolerance) => {
    const { cause, files, width, height } = await converted(world, admin, await make());
    expect(cause).toBeUndefined();
    const { exif, xmp, icc, space, format } = await sharp(files[0]).metadata();
    expect([exif, xmp, icc, space, width < height]).toEqual([undefined, undefined, undefined, 'srgb', true]);
    expect(['jpeg', 'png', 'webp']).toContain(format);
    expect(await quartersNear(files[0], QUARTERS, tolerance)).toEqual(QUARTERS);
  },
);

test('a picture in Display P3 stores other values, so the test above can tell', async () => {
  expect(await quartersNear(await quarters().withIccProfile('p3').png().toBuffer(), QUARTERS, 12)).not.toEqual(
    QUARTERS,
  );
});

test.each(['jpeg', 'tiff'] as const)('a CMYK %s has the colours that its inks give', async (format) => {
  const printed = await quarters()
    .withIccProfile('cmyk')
    .toFormat(format, { quality: 95, compression: 'lzw' })
    .toBuffer();
  const { files } = await converted(world, admin, printed);
  expect(await sharp(files[0]).metadata()).toMatchObject({ space: 'srgb', hasProfile: false });
  // No ink is as blue as a screen.
  const expected = QUARTERS.with(2, [50, 80, 150]);
  expect(await quartersNear(files[0], expected, 35)).toEqual(expected);
});

test('a HEIC is converting when its upload answers, and its upright size is known', async () => {
  const { first, thumbnail } = await converted(world, admin, fixture('grid-turned.heic'), 'IMG_0001.JPG');
  expect(first).toMatchObject({ status: 'converting', kind: 'image', width: 128, height: 192 });
  expect(thumbnail).toEqual(expect.any(String));
});

test('a clean sRGB picture keeps its bytes, with or without a profile', async () => {
  for (const image of [
    quarters().jpeg({ progressive: true }),
    quarters().withIccProfile('srgb').jpeg(),
    quarters().withIccProfile('srgb').png(),
    quarters().webp(),
    quarters().gif(),
    quarters().toColourspace('b-w').png(),
  ]) {
    const content = await image.toBuffer();
    expect((await converted(world, admin, content)).files).toEqual([content]);
  }
});

test('comments go, and an animation or a drawing keeps all else', async () => {
  const frames = await Promise.all([quarters(), quarters().flip()].map((frame) => frame.png().toBuffer()));
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  const apng = inserted(frames[0], AFTER_PNG_HEADER, pngChunk('acTL', '\0\0\0\x01\0\0\0\0'));
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><text>Grüße</text></svg>');
  for (const [clean, at, comment] of [
    [gif, gif.length - 1, Buffer.from(`!\xfe\x0c${AUTHOR}\0`, 'latin1')],
    [apng, AFTER_PNG_HEADER, pngChunk('tEXt', `Author\0${AUTHOR}`)],
    [frames[0], frames[0].length - 12, pngChunk('tEXt', `Author\0${AUTHOR}`)],
    [svg, svg.indexOf('<text'), Buffer.from(`<metadata id="m">${AUTHOR}</metadata>`)],
  ] as const)
    expect((await converted(world, admin, inserted(clean, at, comment))).files).toEqual([clean]);

  const jpeg = inserted(await quarters().jpeg().toBuffer(), 2, Buffer.from(`\xff\xfe\0\x0e${AUTHOR}`, 'latin1'));
  expect((await converted(world, admin, jpeg)).files[0].includes(AUTHOR)).toBe(false);
});

test('a picture that is cut short or too large ends with its cause, and leaves nothing', async () => {
  await world.finishTasks();
  const before = countFiles(world);
  const huge = bmpOf({ bits: 24 });
  for (const at of [18, 22]) huge.writeUInt32LE(20_000, at);
  const causes = [];
  for (const content of [
    fixture('grid-turned.heic').subarray(0, -700),
    fixture('pq-10-bit.heic').subarray(0, 200),
    bmpOf({ bits: 24 }).subarray(0, 5000),
    Buffer.from('BM'),
    huge,
  ])
    causes.push((await converted(world, admin, content)).cause);
  expect(causes).toEqual(
    [...Array(4).fill(/^(415|failed) .*cut short/), /^415 .*120 megapixels/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  await world.finishTasks();
  expect(countFiles(world)).toBe(before);
});
