import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { videoConverter } from '#server/modules/library/media/formats/video/converter.ts';
import { FFMPEG } from '../support/converters.ts';
import { upload } from '../support/media-files.ts';
import { scratchFolder } from '../support/scratch.ts';
import { useServer } from '../support/test-server.ts';
import { H264, makeVideo } from '../support/videos.ts';

// Each file here names a video beside it, or one on this test's own server. That an ffmpeg without the server's
// arguments does get that video shows that the file is a real test.

describe.runIf(FFMPEG)('a file that names another', () => {
  const world = useServer();
  const folder = scratchFolder();
  const path = join(folder.path, 'file');
  const requests: string[] = [];
  let neighbour: Buffer;
  let movie: Buffer;
  const site = createServer((request, response) => {
    requests.push(request.url);
    response.end(neighbour);
  });

  beforeAll(async () => {
    [neighbour, movie] = [await makeVideo('a.ts', H264), await makeVideo('a.mov', `${H264} -an`)];
    writeFileSync(join(folder.path, 'neighbour.ts'), neighbour);
    writeFileSync(join(folder.path, 'neighbour.mov'), movie);
    await once(site.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(() => {
    site.close();
    folder.remove();
  });

  const playlist = (address: string) => `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${address}\n#EXT-X-ENDLIST\n`;

  /** QuickTime's reference movie: its headers, with an alias record in place of its data. */
  function referenceMovie() {
    const alias = Buffer.alloc(12 + 150);
    const target = Buffer.from('\0\x02\0\x0e/neighbour.mov\xff\xff\0\0', 'latin1');
    alias.writeUInt32BE(alias.length + target.length);
    alias.write('alis', 4);
    // One level up from the movie, and one down to the file.
    alias.writeUInt32BE(0x10001, 12 + 130);
    const moov = Buffer.from(movie.subarray(movie.lastIndexOf('moov') - 4));
    const entry = moov.indexOf('dref') + 12;
    for (const box of ['moov', 'trak', 'mdia', 'minf', 'dinf', 'dref']) {
      const at = moov.indexOf(box) - 4;
      moov.writeUInt32BE(moov.readUInt32BE(at) + alias.length + target.length - 12, at);
    }
    const fileType = movie.subarray(0, movie.readUInt32BE(0));
    return Buffer.concat([fileType, moov.subarray(0, entry), alias, target, moov.subarray(entry + 12)]);
  }

  const own = () => `http://127.0.0.1:${(site.address() as AddressInfo).port}/a.ts`;
  test.each([
    ['a playlist of its neighbour', () => playlist('neighbour.ts'), ['-f', 'hls']],
    ['a playlist of an address', () => playlist(own()), ['-f', 'hls', '-protocol_whitelist', 'file,http,tcp']],
    ['a concat script', () => 'ffconcat version 1.0\nfile neighbour.ts\n', []],
    ['a reference movie', referenceMovie, ['-enable_drefs', '1']],
  ])('%s gets nothing, as an upload or handed straight to the converter', async (_, make, unguarded) => {
    const content = make();
    writeFileSync(path, content);
    const args = ['-v', 'error', ...unguarded, '-i', path, '-frames:v', '1', '-f', 'framecrc', '-'];
    expect((await promisify(execFile)(FFMPEG, args)).stdout).toMatch(/^0, /m);
    expect(requests.splice(0).length > 0).toBe(String(content).includes('http:'));

    const { settings } = world.server.platform;
    await expect(videoConverter.convert({ path, settings }, () => {})).rejects.toMatchObject({ code: 'unplayable' });

    const admin = await world.as('admin');
    const { status, body } = await upload(admin, 'film.mp4', content);
    await world.finishTasks();
    const outcome = status === 200 ? (await admin.get(`/media/${body.resource.id}`)).body.resource.status : status;
    expect([415, 'failed']).toContain(outcome);
    expect(requests).toEqual([]);
  });
});
