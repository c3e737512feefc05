import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FFMPEG } from '../../../../../../../tests/support/converters.ts';
import { makeVideo } from '../../../../../../../tests/support/videos.ts';
import { readH264 } from './h264.ts';

test.runIf(FFMPEG).each([
  ['-profile:v baseline -level 3', { profile: 66, level: 30, interlaced: false }],
  ['-profile:v main -level 4.1 -flags +ildct', { profile: 77, level: 41, interlaced: true }],
  ['-level 5.1 -pix_fmt yuv444p', { profile: 244, level: 51, interlaced: false }],
])('reads what x264 writes for %s', async (options, expected) => {
  const video = await makeVideo('a.mp4', `-an -c:v libx264 ${options}`, { seconds: 0.1 });
  expect(readH264(video.subarray(video.indexOf('avcC') + 4))).toEqual(expected);
});

test.each([true, false])("reads past a camera's scaling lists", (interlaced) => {
  // 4:2:0 in 8 bits. The first list has its 16 steps, the second ends at once, and six are absent.
  const lists = `1 ${'010'.repeat(16)} 1 000010001 000000`;
  const bits = `1 010 1 1 0 1 ${lists} 1 011 010 0 0001010 0001010 ${interlaced ? 0 : 1}`.replaceAll(' ', '');
  const bytes = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, interlaced ? '1' : '0'), 2));
  const record = Uint8Array.from([1, 100, 0, 40, 255, 225, 0, 4 + bytes.length, 103, 100, 0, 40, ...bytes]);
  expect(readH264(record)).toEqual({ profile: 100, level: 40, interlaced });
  expect(readH264(record.subarray(0, -1))).toBeUndefined();
});

test('any bytes give the profile that they name, or nothing', () => {
  const byte = fc.oneof(fc.constant(0), fc.nat(255));
  fc.assert(
    fc.property(fc.constantFrom(66, 100), fc.array(byte, { maxLength: 200 }), (profile, rest) => {
      const found = readH264(Uint8Array.from([1, 0, 0, 0, 255, 225, 0, 255, 103, profile, ...rest]));
      expect([profile, undefined]).toContain(found?.profile);
    }),
  );
});
