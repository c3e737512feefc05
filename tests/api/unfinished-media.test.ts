import { unzipSync } from 'fflate';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { DAY } from '#contract/constants.ts';
import { removeUnusedFiles } from '#server/kernel/files/sweep.ts';
import { pictureConverter } from '#server/modules/library/media/formats/pictures/converter.ts';
import type { Agent } from '../support/agent.ts';
import { originalOf } from '../support/large-uploads.ts';
import { upload } from '../support/media-files.ts';
import { bmpOf } from '../support/picture-files.ts';
import { FULL, plainImage, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';
import { eventReader } from '../support/webhooks.ts';

const world = useServer();
const BMP = bmpOf({ bits: 24 });
let admin: Agent;
let content: ReturnType<typeof publisher>;
let screen: Awaited<ReturnType<typeof pairedScreen>>;

// The real converter runs, but only once a test lets it.
const { convert } = pictureConverter;
let open = () => {};
let opened = new Promise<void>((resolve) => (open = resolve));
vi.spyOn(pictureConverter, 'convert').mockImplementation(async (...given) => {
  await opened;
  return convert(...given);
});

async function finishConversions() {
  open();
  await world.finishTasks();
  opened = new Promise((resolve) => (open = resolve));
}

beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
  screen = await pairedScreen(admin);
});
afterEach(finishConversions);

const converting = (name = 'New.bmp', bytes = BMP) => content.upload(name, bytes);
const channelOf = async (id: number) => (await admin.get(`/channels/${id}`)).body.resource;
const cancel = (id: number) => admin.call('DELETE', `/media/${id}/conversion`);
const lastNotice = async () => (await admin.get('/notifications')).body.resources[0];
const show = (id: number) =>
  admin.post('/media/operations', {
    operation: 'show',
    resources: [id],
    data: { devices: { resources: [screen.id] } },
  });

/** The names of the media that the screen gets, each of whose files it can fetch. */
async function onScreen() {
  const fetched = (path: string) =>
    fetch(`${world.url}/player/api/${path}`, { headers: { authorization: `Bearer ${screen.secret}` } });
  const { media }: any = await (await fetched(`publications/${(await screen.sync()).body.publication.digest}`)).json();
  for (const { files } of media) expect((await fetched(`files/${files[0].hash}`)).status).toBe(200);
  return media.map(({ name }) => name);
}

/** Without the screen's coming online, which is recorded in the background. */
function contentEvents() {
  const read = eventReader(admin);
  return async () => (await read()).filter(({ type }) => !type.startsWith('device.'));
}

/** A channel on which the screen plays `old.png`. */
async function playing() {
  const old = await content.upload('old.png', await plainImage('red'));
  const playlist = await content.playlist([old], 5);
  const layout_id = await content.layout({ kind: 'playlist', ...FULL, playlist_id: playlist });
  const id = await content.create('channels', { name: 'Lobby', layout_id, device_ids: [screen.id] });
  await content.publish(id);
  const list = (...media: number[]) =>
    content.change('playlists', playlist, { items: media.map((media_id) => ({ media_id })) });
  return { id, old, list, publish: (...media: number[]) => list(...media).then(() => content.publish(id)) };
}

test('a publish waits for every conversion, and then what was published goes out, not later edits', async () => {
  const channel = await playing();
  const events = contentEvents();
  const green = await content.image('green');
  const [first, second] = [await converting('A.bmp'), await converting('B.bmp')];
  await events();
  expect(await channel.publish(green, first, second)).toMatchObject({
    draft: false,
    waiting_for: [
      { id: first, name: 'A.bmp' },
      { id: second, name: 'B.bmp' },
    ],
  });
  expect((await admin.get('/channels', { filter: 'state eq waiting' })).body.resources).toMatchObject([
    { id: channel.id },
  ]);
  await channel.list(channel.old);
  await upload(admin, 'blue.png', await plainImage('blue'), `/media/${green}/upload`);
  await removeUnusedFiles.run({ ...world.server.platform, now: () => world.now() + DAY });
  expect(await onScreen()).toEqual(['old.png']);

  await finishConversions();
  expect(await onScreen()).toEqual(['green.png', 'A.bmp', 'B.bmp']);
  expect(await channelOf(channel.id)).toMatchObject({ draft: true, waiting_for: [], left_out: [] });
  expect((await events()).map(({ type }) => type)).toEqual([...Array(3).fill('media.ready'), 'channel.published']);
});

test('a review names what is being converted, and a restored revision cancels the publish that waits for it', async () => {
  const channel = await playing();
  const path = `/channels/${channel.id}`;
  await channel.publish(await content.image('green'));
  await channel.publish(await converting());
  expect((await admin.get(`${path}/changes`)).body.warnings).toEqual([{ kind: 'converting_media', name: 'New.bmp' }]);
  const [, first] = (await admin.get(`${path}/revisions`)).body.resources;
  const events = contentEvents();
  await events();
  const { resource } = (await admin.post(`${path}/revisions/${first.id}/restore`)).body;
  expect(resource).toMatchObject({ waiting_for: [], draft: true });
  await finishConversions();
  expect(await onScreen()).toEqual(['old.png']);
  expect((await events()).map(({ type }) => type)).toEqual(['channel.published', 'media.ready']);
});

test('an approval waits for a conversion, and goes without a failed one unless that empties a zone', async () => {
  const channel = await playing();
  async function ask(...media: number[]) {
    await channel.list(...media);
    const { id } = (await admin.post('/approvals', { channel_id: channel.id })).body.resource;
    return () => admin.post(`/approvals/${id}/approve`);
  }
  const broken = () => converting('Cut.bmp', BMP.subarray(0, 2000));
  const approveEmpty = await ask(await broken());
  await finishConversions();
  expect([(await approveEmpty()).body.code, await onScreen()]).toEqual(['media_failed', ['old.png']]);

  const approveRest = await ask(await broken(), await content.image('green'));
  await finishConversions();
  await approveRest();
  expect([await onScreen(), (await channelOf(channel.id)).left_out]).toMatchObject([
    ['green.png'],
    [{ name: 'Cut.bmp' }],
  ]);

  await (await ask(await converting()))();
  expect(await onScreen()).toEqual(['green.png']);
  await finishConversions();
  expect(await onScreen()).toEqual(['New.bmp']);
});

test('a newer publish takes the place of one that waits', async () => {
  const channel = await playing();
  await channel.publish(await converting());
  expect((await channel.publish(await content.image('green'))).waiting_for).toEqual([]);
  await finishConversions();
  expect(await onScreen()).toEqual(['green.png']);
});

test.each([
  ['fails', () => finishConversions()],
  ['is cancelled', cancel],
  ['is deleted', (id: number) => admin.call('DELETE', `/media/${id}`)],
])('when all that a zone would show %s, the screens keep their content and the publisher is told', async (how, end) => {
  const channel = await playing();
  const id = await converting(`${how}.bmp`, how === 'fails' ? BMP.subarray(0, 2000) : BMP);
  await channel.publish(id);
  await end(id);
  await finishConversions();
  expect(await onScreen()).toEqual(['old.png']);
  expect(await channelOf(channel.id)).toMatchObject({
    draft: true,
    called_off: true,
    waiting_for: [],
    left_out: [{ id }],
  });
  expect(await lastNotice()).toMatchObject({
    title: '“Lobby” was not published',
    body: expect.stringContaining(`${how}.bmp`),
  });
  expect(await channel.publish(channel.old)).toMatchObject({ called_off: false, left_out: [] });
});

test('the rest of a playlist goes out without a failed item, which is named; alone, that item is refused', async () => {
  const channel = await playing();
  const events = contentEvents();
  const [failing, good] = [await converting('Failing.bmp'), await converting('Good.bmp')];
  await channel.publish(failing, good);
  await events();
  await cancel(failing);
  expect(await events()).toMatchObject([
    { type: 'media.failed', data: { id: failing, status: 'failed', failure: 'The conversion was canceled.' } },
  ]);
  await finishConversions();
  expect([await onScreen(), (await lastNotice()).title]).toEqual([['Good.bmp'], 'An upload was left out of “Lobby”']);

  expect(await channel.publish(failing, channel.old)).toMatchObject({ called_off: false, left_out: [{ id: failing }] });
  await expect(channel.publish(failing)).rejects.toThrow(/409.*Failing.bmp/);
  expect([(await show(failing)).body.code, await onScreen()]).toEqual(['media_failed', ['old.png']]);
});

test('after a failed replacement the old file goes out, and the note can be dismissed', async () => {
  const channel = await playing();
  await upload(admin, 'New.bmp', BMP, `/media/${channel.old}/upload`);
  expect((await channel.publish(channel.old, await content.image('green'))).waiting_for).toHaveLength(1);
  expect((await cancel(channel.old)).body.resource).toMatchObject({ status: 'ready', failure: expect.any(String) });
  expect([await onScreen(), (await channelOf(channel.id)).left_out]).toEqual([
    ['old.png', 'green.png'],
    [{ id: channel.old, name: 'old.png' }],
  ]);
  expect((await admin.call('DELETE', `/media/${channel.old}/failure`)).body.resource.failure).toBeNull();
});

test('a channel that was deleted while it waited does not go out when it is restored', async () => {
  const channel = await playing();
  await channel.publish(await converting());
  await admin.call('DELETE', `/channels/${channel.id}`);
  await admin.post('/trash/channels/operations', { operation: 'restore', resources: [channel.id] });
  await finishConversions();
  expect([await onScreen(), (await channelOf(channel.id)).draft]).toEqual([['old.png'], true]);
});

test('"Show on screens" moves a screen when the file is ready, unless that fails or it has been moved since', async () => {
  await playing();
  const cancelled = await converting();
  await show(cancelled);
  await cancel(cancelled);
  await show(await converting('Shown.bmp'));
  expect((await admin.get('/channels', { search: 'Shown' })).body.resources).toMatchObject([
    { device_ids: [], joining_device_ids: [screen.id] },
  ]);
  expect(await onScreen()).toEqual(['old.png']);
  await finishConversions();
  expect([await onScreen(), (await admin.device(screen.id)).channel.name]).toEqual([['Shown.bmp'], 'Shown.bmp']);

  await show(await converting());
  await show(await content.image('green'));
  await finishConversions();
  expect(await onScreen()).toEqual(['green.png']);
});

test('a "Show on screens" that was called off moves its screens with the next publish, unless it was deleted', async () => {
  await playing();
  async function calledOff(name: string) {
    const id = await converting(name);
    await show(id);
    await cancel(id);
    await upload(admin, 'blue.png', await plainImage('blue'), `/media/${id}/upload`);
    return (await admin.get('/channels', { search: name })).body.resources[0];
  }
  const deleted = await calledOff('Deleted.bmp');
  await admin.call('DELETE', `/channels/${deleted.id}`);
  await admin.post('/trash/channels/operations', { operation: 'restore', resources: [deleted.id] });
  await content.publish(deleted.id);
  const channel = await calledOff('Mended.bmp');
  expect(channel).toMatchObject({ called_off: true, joining_device_ids: [screen.id] });
  expect(await onScreen()).toEqual(['old.png']);
  await content.publish(channel.id);
  expect(await onScreen()).toEqual(['Mended.bmp']);
});

test('a replacement that fails leaves a draft only where something else has changed', async () => {
  const channel = await playing();
  const green = await content.image('green');
  await channel.publish(channel.old, green);
  const replace = (id: number) => upload(admin, 'New.bmp', BMP, `/media/${id}/upload`);
  async function expectDraft(draft: boolean) {
    const listed = (await admin.get('/channels', { filter: 'state eq draft' })).body.resources.map(({ id }) => id);
    expect([(await channelOf(channel.id)).draft, listed.includes(channel.id)]).toEqual([draft, draft]);
  }
  await replace(channel.old);
  await replace(green);
  await cancel(green);
  await expectDraft(true);
  await cancel(channel.old);
  await expectDraft(false);

  await replace(green);
  await channel.list(green, channel.old);
  await cancel(green);
  await expectDraft(true);

  await content.publish(channel.id);
  await replace(green);
  await finishConversions();
  await replace(green);
  await cancel(green);
  await expectDraft(true);
});

test('an item with no file yet has a preview, holds up the sharing of a template, and is exported as it came', async () => {
  const reseller = await world.as('reseller');
  const id = await publisher(reseller).upload('Plakat: März.bmp', BMP);
  const layout_id = await publisher(reseller).fullScreen(id);
  const share = () => reseller.post('/templates', { name: 'Poster', layout_id, shared: true, share_files: true });
  async function expectOriginal() {
    const { body, headers } = await originalOf(reseller, id);
    expect([body, headers.get('content-disposition')]).toEqual([
      BMP,
      "attachment; filename*=UTF-8''Plakat_%20M%C3%A4rz.bmp",
    ]);
    const files = unzipSync((await reseller.get('/account/export')).body);
    expect(Buffer.from(files[`files/media/${id}/original/Plakat_ März.bmp`])).toEqual(BMP);
  }

  const preview = (await reseller.get('/previews', { layouts: layout_id })).body;
  expect(preview).toMatchObject({ media: [{ id, files: [] }], statuses: { [id]: 'converting' } });
  expect((await share()).body.code).toBe('media_converting');
  await expectOriginal();
  await finishConversions();
  await expectOriginal();
  const template = (await share()).body.resource.id;
  const [{ media_id }] = (await admin.post(`/templates/${template}/layouts`, { name: 'Copy' })).body.resource.zones;
  expect((await admin.get(`/media/${media_id}`)).body.resource).toMatchObject({ status: 'ready', kind: 'image' });
});
