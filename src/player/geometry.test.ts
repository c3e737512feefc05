import { expect, test } from 'vitest';
import { upright, wallPicture } from './geometry.ts';

const WIDE = { width: 1920, height: 1080 };
const TALL = { width: 1080, height: 1920 };

test.each([
  ['landscape', WIDE, { ...WIDE, degrees: 0 }],
  ['landscape_flipped', WIDE, { ...WIDE, degrees: 180 }],
  ['portrait', WIDE, { ...TALL, degrees: 90 }],
  ['portrait_flipped', WIDE, { ...TALL, degrees: 270 }],
  ['portrait', TALL, { ...TALL, degrees: 0 }],
  ['portrait_flipped', TALL, { ...TALL, degrees: 180 }],
  ['landscape', TALL, { ...TALL, degrees: 0 }],
] as const)('%s on %o is %o', (orientation, viewport, expected) => {
  expect(upright(orientation, viewport)).toEqual(expected);
});

test('each seam of a wall hides two bezels of the picture, and its outer edges none', () => {
  const wall = { width: 3000, height: 1000, offset_x: 2000, offset_y: 0, bezel_x: 25, bezel_y: 25 };
  expect(wallPicture(wall, { width: 1000, height: 1000 })).toEqual({ left: -2.1, top: 0, width: 3.1, height: 1 });
});
