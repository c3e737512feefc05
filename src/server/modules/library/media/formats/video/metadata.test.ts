import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../../../../../../../tests/support/scratch.ts';
import { blankVideoMetadata } from './metadata.ts';

const folder = scratchFolder();
afterAll(() => folder.remove());

function box(type: string, ...content: (Uint8Array | string)[]) {
  const whole = Buffer.concat([Buffer.alloc(4), ...[type, ...content].map((part) => Buffer.from(part))]);
  whole.writeUInt32BE(whole.length);
  return whole;
}

async function blanked(content: Buffer) {
  const path = join(folder.path, 'video');
  await writeFile(path, content);
  await blankVideoMetadata(path);
  return readFile(path);
}

test('a position goes, and every other byte stays where it is', async () => {
  const place = '+51.5089-000.1283/';
  const free = box('free', Buffer.alloc(place.length));
  await fc.assert(
    fc.asyncProperty(fc.uint8Array(), async (frames) => {
      const video = (user: Buffer, meta: Buffer) =>
        Buffer.concat([
          box('ftyp', 'qt  '),
          box('mdat', frames, box('udta')),
          box('moov', box('trak', box('mdia', box('hdlr', Buffer.alloc(8), 'vide', frames)), meta), user),
        ]);
      expect(await blanked(video(box('udta', place), box('meta', place)))).toEqual(video(free, free));
    }),
    { numRuns: 20 },
  );
});

test('whatever follows the start of a video, the file keeps its length', async () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 12 }),
    fc.constantFrom(...['\0\0\0\0moov', '\0\0\0\x01udta', '\0\0\0\x10meta'].map((text) => Buffer.from(text))),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const content = Buffer.concat([box('ftyp', 'mp42'), ...pieces]);
      expect(await blanked(content)).toHaveLength(content.length);
    }),
    { numRuns: 50 },
  );
});

test("a data track's samples go, wherever its tables put them, and wrong tables change nothing", async () => {
  const table = (type: string, ...numbers: number[]) =>
    box(type, Buffer.from(Uint32Array.of(0, ...numbers).buffer).swap32());
  const start = box('mdat', 'aaGGGbbPPSScc');
  const video = (...tables: Buffer[]) =>
    Buffer.concat([start, box('moov', box('trak', box('mdia', box('minf', box('stbl', ...tables)))))]);
  const [sizes, runs] = [table('stsz', 0, 3, 3, 2, 2), table('stsc', 2, 1, 1, 1, 2, 2, 1)];
  for (const chunks of [table('stco', 2, 10, 15), table('co64', 2, 0, 10, 0, 15)])
    expect((await blanked(video(sizes, runs, chunks))).toString('latin1', 8, start.length)).toBe(
      'aa\0\0\0bb\0\0\0\0cc',
    );
  for (const chunks of [table('stco', 2, 10, 9999), table('stco', 3, 10, 15)])
    expect(await blanked(video(sizes, runs, chunks))).toEqual(video(sizes, runs, chunks));
});
