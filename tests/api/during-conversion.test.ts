import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { HOUR, MINUTE } from '#contract/constants.ts';
import { removeUnusedFiles } from '#server/kernel/files/sweep.ts';
import { pictureConverter } from '#server/modules/library/media/formats/pictures/converter.ts';
import { queueStoredVideos } from '#server/modules/library/media/stored-videos.ts';
import type { Agent } from '../support/agent.ts';
import { FFMPEG } from '../support/converters.ts';
import { putPiece } from '../support/large-uploads.ts';
import { outboxOf } from '../support/mailbox.ts';
import { upload } from '../support/media-files.ts';
import { outsideSite } from '../support/outside-site.ts';
import { accept, colleague, named } from '../support/people.ts';
import { bmpOf } from '../support/picture-files.ts';
import { FULL, plainImage, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';
import { H264, makeVideo } from '../support/videos.ts';

const site = await outsideSite();
afterAll(site.close);
const world = useServer({ env: { FETCH_ALLOWED_RANGES: new URL(site.url).host } });
const outbox = outboxOf(() => world.folder.path);
const BMP = bmpOf({ bits: 24 });

// The real converter runs, but only once a test lets it.
const { convert } = pictureConverter;
let open = () => {};
let opened = new Promise<void>((resolve) => (open = resolve));
vi.spyOn(pictureConverter, 'convert').mockImplementation((...given) => opened.then(() => convert(...given)));

async function finishConversions() {
  open();
  await world.finishTasks();
  opened = new Promise((resolve) => (open = resolve));
}
afterEach(finishConversions);

const read = async (agent: Agent, path: string) => (await agent.get(path)).body.resource;

async function publish(admin: Agent, media: number[], device_ids: number[] = []) {
  const content = publisher(admin);
  const layout_id = await content.layout({ kind: 'playlist', ...FULL, playlist_id: await content.playlist(media, 5) });
  const id = await content.create('channels', { layout_id, device_ids });
  await content.publish(id);
  return id;
}

test('a customer that is deleted and restored gets its conversions, its publish and its checks of pages', async () => {
  const [reseller, email] = [await world.as('reseller'), 'boss@quince.example'];
  const { id } = (await reseller.post('/childAccounts', { company_name: 'Quince', ...named(email) })).body.resource;
  const admin = await accept(world.url, outbox, email);
  site.pages['/menu'] = (_, response) => response.writeHead(200, { 'x-frame-options': 'DENY' }).end();
  const page = await publisher(admin).create('media', { url: `${site.url}/menu` });
  await publish(admin, [page]);
  // The second waits for its turn.
  const media = [await publisher(admin).upload('a.bmp', BMP), await publisher(admin).upload('b.bmp', BMP)];
  const channel = await publish(admin, media);

  expect((await reseller.call('DELETE', `/childAccounts/${id}`)).status).toBe(200);
  site.pages['/menu'] = '';
  expect((await reseller.post(`/childAccounts/${id}/restore`)).status).toBe(200);
  await finishConversions();
  const items = world.db.selectFrom('media').select('status').where('id', 'in', media);
  expect(await items.execute()).toEqual([{ status: 'ready' }, { status: 'ready' }]);
  const published = world.db.selectFrom('publications').select('channel_id').where('channel_id', '=', channel);
  expect(await published.execute()).toHaveLength(1);
  expect(await world.db.selectFrom('refusing_pages').select('id').execute()).toEqual([]);
});

test('a file that takes the place of an awaited one is a draft', async () => {
  const admin = await world.as('admin');
  const editor = await colleague(admin, outbox, ['view_media', 'edit_media']);
  const id = await publisher(admin).upload('approved.bmp', BMP);
  const channel = await publish(admin, [id]);
  await upload(editor, 'other.png', await plainImage('red'), `/media/${id}/upload`);
  await finishConversions();
  expect(await read(admin, `/media/${id}`)).toMatchObject({ status: 'ready', file_name: 'other.png', failure: null });
  expect(await read(admin, `/channels/${channel}`)).toMatchObject({ called_off: true, last_published: null });
});

test('an upload in pieces is converted in the trash, and is whole when it is restored', async () => {
  const admin = await world.as('admin');
  const begun = (await admin.post('/media/uploads', { name: 'a.bmp', size: BMP.length })).body.resource;
  await putPiece(admin, begun.id, BMP, 0);
  const { id, status } = (await admin.post(`/media/uploads/${begun.id}/finish`)).body.resource;
  expect(status).toBe('converting');
  await admin.call('DELETE', `/media/${id}`);
  await finishConversions();
  await admin.post('/trash/media/operations', { operation: 'restore', resources: [id] });
  expect(await read(admin, `/media/${id}`)).toMatchObject({ status: 'ready', has_original: true });
});

describe.runIf(FFMPEG)('with ffmpeg', () => {
  test('a rendition that is made while a publish waits goes out with it', async () => {
    const admin = await world.as('admin');
    const screen = await pairedScreen(admin);
    const wide = await makeVideo('a.mp4', `${H264} -an`, { width: 3840, height: 64, seconds: 0.2 });
    const video = await publisher(admin).upload('wide.mp4', wide);
    await world.finishTasks();
    await publish(admin, [video, await publisher(admin).upload('a.bmp', BMP)], [screen.id]);

    const { platform } = world.server;
    await queueStoredVideos.run(platform);
    const queued = world.db.selectFrom('files').select('id').where('follow_up', 'is not', null);
    await expect.poll(() => queued.execute(), { timeout: MINUTE }).toEqual([]);
    await finishConversions();
    await removeUnusedFiles.run({ ...platform, now: () => world.now() + HOUR });

    const get = (path: string) =>
      fetch(`${world.url}/player/api/${path}`, { headers: { authorization: `Bearer ${screen.secret}` } });
    const { media }: any = await (await get(`publications/${(await screen.sync()).body.publication.digest}`)).json();
    const [{ hash, larger }] = media[0].files;
    expect([(await get(`files/${hash}`)).status, (await get(`files/${larger?.hash}`)).status]).toEqual([200, 200]);
  });
});
