import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { tiffOf } from '#server/kernel/files/colour.ts';
import {
  type BmpOptions,
  bmpOf,
  QUARTERS,
  quarters,
  quartersNear,
  quartersOf,
  type Rgb,
} from '../../../../../../../tests/support/picture-files.ts';
import { decodeBmp } from './bmp.ts';

const WITH_ALPHA = [0xff0000, 0xff00, 0xff, 0xff000000];
const KINDS: BmpOptions[] = [
  { bits: 1 },
  ...([4, 8] as const).flatMap((bits) => [{ bits }, { bits, runLengths: true }]),
  { bits: 16 },
  { bits: 16, masks: [0xf800, 0x7e0, 0x1f] },
  { bits: 24 },
  { bits: 32 },
  { bits: 32, masks: [0xff000000, 0xff0000, 0xff00] },
];
const drawn = (file: Buffer) =>
  sharp(Buffer.concat(tiffOf(decodeBmp(file))))
    .png()
    .toBuffer();

test.each(KINDS)('%j has its colours under every header, either way up', async (kind) => {
  const expected = kind.bits === 1 ? [0, 1, 0, 1].map((index) => QUARTERS[index]) : QUARTERS;
  for (const header of [40, 108, 124] as const)
    for (const topDown of kind.runLengths ? [false] : [false, true])
      expect(
        await quartersNear(await drawn(bmpOf({ ...kind, header, topDown })), expected, kind.bits === 16 ? 4 : 0),
      ).toEqual(expected);
});

test('white is white in 16 bits', () => {
  const colours = Array<Rgb>(4).fill([255, 255, 255]);
  expect(new Set(decodeBmp(bmpOf({ bits: 16, colours })).data)).toEqual(new Set([255]));
});

test('alpha counts, unless all of it is 0', () => {
  const alphaOf = (alpha: number) => decodeBmp(bmpOf({ bits: 32, header: 124, masks: WITH_ALPHA, alpha })).data[3];
  expect([0, 100, 200, 255].map(alphaOf)).toEqual([255, 100, 200, 255]);
});

test('an embedded profile is applied', async () => {
  const p3 = await quarters().withIccProfile('p3').png().toBuffer();
  const file = bmpOf({ bits: 24, header: 124, colours: await quartersOf(p3), icc: (await sharp(p3).metadata()).icc });
  expect(await quartersNear(await drawn(file), QUARTERS, 2)).toEqual(QUARTERS);
});

test('a file is refused wherever its pixels are cut', () => {
  fc.assert(
    fc.property(fc.constantFrom(...KINDS), fc.nat(), (kind, at) => {
      const file = bmpOf(kind);
      expect(() => decodeBmp(file.subarray(0, at % (file.length - 4)))).toThrow();
    }),
  );
});
