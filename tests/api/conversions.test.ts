import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { removeUnusedFiles } from '#server/kernel/files/sweep.ts';
import type { Agent } from '../support/agent.ts';
import { countFiles } from '../support/converted.ts';
import { FFMPEG } from '../support/converters.ts';
import { heldFfmpeg } from '../support/held-ffmpeg.ts';
import { upload } from '../support/media-files.ts';
import { mediaFixture, plainImage, publisher } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';
import { makeVideo } from '../support/videos.ts';

const PATIENTLY = { timeout: 20_000 };

describe.runIf(FFMPEG)('a conversion', () => {
  let ffmpeg: ReturnType<typeof heldFfmpeg>;
  let film: Buffer;
  beforeAll(async () => {
    ffmpeg = heldFfmpeg();
    film = await makeVideo('a.avi', '-c:v mpeg4', { seconds: 10, width: 32, height: 32 });
  });
  const world = useServer({ env: () => ({ FFMPEG_PATH: ffmpeg.path }) });
  let admin: Agent;
  beforeAll(async () => {
    admin = await world.as('admin');
  });
  afterEach(() => ffmpeg.release());
  afterAll(() => ffmpeg.remove());

  const itemOf = async (id: number, agent = admin) => (await agent.get(`/media/${id}`)).body.resource;
  const filesOf = async (id: number) => (await admin.get('/previews', { media: id })).body.media[0].files;
  async function swept() {
    await removeUnusedFiles.run({ ...world.server.platform, now: () => world.now() + HOUR });
    return countFiles(world);
  }

  async function underWay(path?: string): Promise<number> {
    ffmpeg.hold();
    const { id } = (await upload(admin, 'film.avi', film, path)).body.resource;
    await expect.poll(ffmpeg.isRunning, PATIENTLY).toBe(true);
    return id;
  }

  async function expectStopped() {
    await world.finishTasks();
    expect(ffmpeg.isRunning()).toBe(false);
  }

  test('shows its progress, and when it is cancelled, twice over, stops and leaves nothing', async () => {
    const before = await swept();
    const id = await underWay();
    await expect.poll(async () => (await itemOf(id)).progress, PATIENTLY).toBeGreaterThan(0);
    for (const _ of [1, 2])
      expect((await admin.call('DELETE', `/media/${id}/conversion`)).body.resource).toMatchObject({
        status: 'failed',
        failure: 'The conversion was canceled.',
        progress: null,
      });
    await expectStopped();
    expect(countFiles(world)).toBe(before);
  });

  test('gives way to a newer upload', async () => {
    const before = await swept();
    const id = await underWay();
    await upload(admin, 'newer.png', await plainImage('red'), `/media/${id}/upload`);
    await expectStopped();
    expect(await itemOf(id)).toMatchObject({ status: 'ready', kind: 'image', file_name: 'newer.png', failure: null });
    // The picture and its thumbnail.
    expect(await swept()).toBe(before + 2);
  });

  test('ends when its item is purged', async () => {
    const before = await swept();
    const id = await underWay();
    await admin.post('/media/operations', { operation: 'delete', resources: [id] });
    expect((await admin.post('/trash/media/operations', { operation: 'purge', resources: [id] })).status).toBe(200);
    await expectStopped();
    expect(await swept()).toBe(before);
  });

  test('of a replacement leaves the old file in place while it runs, when it is cancelled and when it fails', async () => {
    const id = await publisher(admin).image('blue');
    const [files, before] = [await filesOf(id), await swept()];
    const old = { kind: 'image', file_name: 'blue.png', thumbnail: expect.any(String) };
    await underWay(`/media/${id}/upload`);
    expect([await itemOf(id), await filesOf(id)]).toMatchObject([{ ...old, status: 'converting' }, files]);
    await admin.call('DELETE', `/media/${id}/conversion`);
    await expectStopped();

    await upload(admin, 'cut.wmv', mediaFixture('office.wmv').subarray(0, 15_000), `/media/${id}/upload`);
    await world.finishTasks();
    expect(await itemOf(id)).toMatchObject({ ...old, status: 'ready', failure: expect.stringContaining('cut short') });
    expect([await filesOf(id), countFiles(world)]).toEqual([files, before]);
  });

  test("holds up its own account's next one, and no other account's", async () => {
    const ids = [await underWay(), await publisher(admin).upload('second.avi', film)];
    ffmpeg.release();
    const other = await world.as('other');
    const theirs = await publisher(other).upload('theirs.avi', film);
    await expect.poll(() => itemOf(theirs, other), PATIENTLY).toMatchObject({ status: 'ready' });
    expect(await itemOf(ids[1])).toMatchObject({ status: 'converting', progress: 0 });

    await admin.call('DELETE', `/media/${ids[0]}/conversion`);
    await expectStopped();
    expect(await itemOf(ids[1])).toMatchObject({ status: 'ready', duration: expect.closeTo(10, 0) });
  });
});
