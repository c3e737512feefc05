import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { HOUR, MINUTE } from '#contract/constants.ts';
import { removeUnusedFiles } from '#server/kernel/files/sweep.ts';
import * as formats from '#server/modules/library/media/formats/all.ts';
import { queueStoredVideos } from '#server/modules/library/media/stored-videos.ts';
import type { Agent } from '../support/agent.ts';
import { FFMPEG } from '../support/converters.ts';
import { SMALL_MP4 } from '../support/media-files.ts';
import { mediaFixture, plainImage, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';
import { describeVideo, H264, makeVideo } from '../support/videos.ts';

const sha256 = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest('hex');
let env = {};
const world = useServer({ env: () => env });

/** As 1.0.0 stored it, and as the migration then marks it. */
function storeUnread(agent: Agent, content: Buffer) {
  vi.spyOn(formats, 'examine').mockImplementationOnce(async ({ path }) => ({
    kind: 'video',
    files: [{ path, type: 'video/mp4', followUp: 'probe' }],
  }));
  return publisher(agent).upload('old.mp4', content);
}

async function followUp() {
  const { platform } = world.server;
  await queueStoredVideos.run(platform);
  world.pass(MINUTE);
  await world.finishTasks();
  await removeUnusedFiles.run({ ...platform, now: () => world.now() + HOUR });
}

async function show(admin: Agent, media: number) {
  const [content, screen] = [publisher(admin), await pairedScreen(admin)];
  const channel = await content.create('channels', { device_ids: [screen.id] });
  await content.publish(channel, { layout_id: await content.fullScreen(media) });
  const get = async (path: string) =>
    (
      await Object.assign(world.agent('null'), { tokens: { token: screen.secret } }).get(
        `${world.url}/player/api${path}`,
      )
    ).body;

  /** What the screen gets, checked against its hashes. */
  async function published() {
    const { digest } = (await screen.at(world.url).sync()).body.publication;
    const publication = await get(`/publications/${digest}`);
    expect(sha256(JSON.stringify(publication))).toBe(digest);
    const [item] = publication.media;
    async function fetched({ hash, size }) {
      const bytes: Buffer = await get(`/files/${hash}`);
      expect([sha256(bytes), bytes.length]).toEqual([hash, size]);
      return bytes;
    }
    const [entry] = item.files;
    return { ...item, file: await fetched(entry), larger: entry.larger && (await fetched(entry.larger)) };
  }
  return { channel, published };
}

const itemOf = async (admin: Agent, id: number) => (await admin.get(`/media/${id}`)).body.resource;

test('a stored video that fits keeps its bytes, and gets its length, also where it is published', async () => {
  const admin = await world.as('admin');
  const id = await storeUnread(admin, SMALL_MP4);
  const { published, channel } = await show(admin, id);
  expect(await published()).toMatchObject({ duration: null });
  await followUp();
  expect(await published()).toMatchObject({ duration: 1, file: SMALL_MP4 });
  expect(await itemOf(admin, id)).toMatchObject({
    duration: 1,
    width: 64,
    thumbnail: FFMPEG ? expect.any(String) : null,
  });
  expect((await admin.get(`/channels/${channel}`)).body.resource.draft).toBe(false);
});

test('one that cannot be converted stays as it is, and is not tried again', async () => {
  const admin = await world.as('admin');
  const id = await storeUnread(admin, mediaFixture('cut-short.mp4'));
  const { published } = await show(admin, id);
  const before = [await published(), await itemOf(admin, id)];
  await followUp();
  expect([await published(), await itemOf(admin, id)]).toEqual(before);
  await queueStoredVideos.run(world.server.platform);
  expect(await world.db.selectFrom('tasks').select('id').where('lane', '=', 'stored-videos').execute()).toEqual([]);
});

describe.runIf(FFMPEG)('with ffmpeg', () => {
  const codecOf = async (file: Buffer) => (await describeVideo(file)).video.codec_name;

  test('one that needs it is converted in what is published, while the draft stays back', async () => {
    const admin = await world.as('admin');
    const original = mediaFixture('phone-hevc.mov');
    const id = await storeUnread(admin, original);
    const { published, channel } = await show(admin, id);
    await publisher(admin).change('media', id, { name: 'Draft', valid_until: '2099-01-01' });
    expect((await published()).file).toEqual(original);

    await followUp();
    const after = await published();
    expect([await codecOf(after.file), after.name, after.valid_until]).toEqual(['h264', 'old.mp4', null]);
    expect(await itemOf(admin, id)).toMatchObject({ status: 'ready', width: 360, height: 640 });
    expect((await admin.get(`/channels/${channel}`)).body.resource.draft).toBe(true);
    const kept = world.db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').select('hash');
    expect(await kept.where('original_of', '=', id).execute()).toEqual([{ hash: sha256(original) }]);
  });

  test('so is one that only a publication holds', async () => {
    const admin = await world.as('admin');
    const id = await storeUnread(admin, mediaFixture('blue-with-tone.webm'));
    const { published } = await show(admin, id);
    const form = new FormData();
    form.set('file', new Blob([await plainImage('red')]), 'new.png');
    await admin.post(`/media/${id}/upload`, form);

    await followUp();
    expect(await codecOf((await published()).file)).toBe('h264');
    expect(await itemOf(admin, id)).toMatchObject({ kind: 'image', duration: null });
  });

  test('a video of more than 1080p gets a larger rendition, which a shared template brings along', async () => {
    const [reseller, customer] = [await world.as('reseller'), await world.as('other')];
    const source = await makeVideo('a.mp4', `${H264} -an`, { width: 3840, height: 64, seconds: 0.2 });
    const content = publisher(reseller);
    const id = await content.upload('wide.mp4', source);
    await world.finishTasks();
    const layout_id = await content.fullScreen(id);
    const template = await content.create('templates', { layout_id, shared: true, share_files: true });
    await followUp();

    const { zones } = (await customer.post(`/templates/${template}/layouts`, { name: 'Ours' })).body.resource;
    const { file, larger } = await (await show(customer, zones[0].media_id)).published();
    expect((await describeVideo(file)).video).toMatchObject({ width: 1920, height: 32 });
    expect((await describeVideo(larger)).packets).toEqual((await describeVideo(source)).packets);
  });

  test('what was taken without ffmpeg is converted once that is installed', async () => {
    env = { FFMPEG_PATH: 'none' };
    await world.restart();
    const admin = await world.as('admin');
    const shown = [
      await show(admin, await publisher(admin).video('blue-with-tone.webm')),
      await show(admin, await storeUnread(admin, mediaFixture('phone-hevc.mov'))),
    ];
    const codecs = () => Promise.all(shown.map(async ({ published }) => codecOf((await published()).file)));
    await followUp();
    expect([await codecs(), (await shown[1].published()).duration]).toEqual([['vp8', 'hevc'], 2]);

    env = {};
    await world.restart();
    await followUp();
    expect(await codecs()).toEqual(['h264', 'h264']);
  });
});
