import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import { PERMISSIONS } from '#contract/permissions.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { correctInPlace } from '#server/modules/library/media/corrections.ts';
import { pictureConverter } from '#server/modules/library/media/formats/pictures/converter.ts';
import { sweepParts } from '#server/modules/library/parts/removal.ts';
import { closeExpiredTakeovers } from '#server/modules/publishing/takeovers/ending.ts';
import { erasureSteps } from '#server/modules/tenancy/offboarding/erasure-steps.ts';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { bmpOf } from '../support/picture-files.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';
import { eventReader } from '../support/webhooks.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
const CAPABLE = { supportedFeatures: ['takeovers'] };
type Screen = Awaited<ReturnType<typeof pairedScreen>>;
let admin: Agent;
let content: ReturnType<typeof publisher>;
let [hall, shop]: Screen[] = [];
beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
  [hall, shop] = [await pairedScreen(admin, 'Hall', CAPABLE), await pairedScreen(admin, 'Shop', CAPABLE)];
});
afterEach(async () => {
  vi.restoreAllMocks();
  for (const { id } of await listed(admin, { status: 'running' })) await end(id);
});

const after = (time: number) => new Date(world.now() + time).toISOString();
const to = (...screens: Screen[]) => ({ devices: { resources: screens.map(({ id }) => id) } });
const post = (fields: object, agent = admin) =>
  agent.post('/takeovers', { ...to(hall), text: 'Closed', until: after(MINUTE), ...fields });
const end = (id: number, agent = admin) => agent.call('DELETE', `/takeovers/${id}`);
const read = async (id: number, agent = admin) => (await agent.get(`/takeovers/${id}`)).body.resource;
const listed = async (agent: Agent, query = {}) => (await agent.get('/takeovers', query)).body.resources;
const onScreen = async (screen: Screen) => (await screen.sync()).body.takeovers;
const fetched = ({ secret }: Screen, path: string) =>
  fetch(`${world.url}/player/api${path}`, { headers: { authorization: `Bearer ${secret}` } });
const closeExpired = () =>
  closeExpiredTakeovers.run({ ...world.server.platform, now: world.server.platform.clock.settled });

async function send(fields: object = {}, agent = admin) {
  const { status, body } = await post(fields, agent);
  expect(status, JSON.stringify(body)).toBe(200);
  return body.resource;
}

async function documentAt(screen: Screen) {
  const [{ digest }] = await onScreen(screen);
  const text = await (await fetched(screen, `/publications/${digest}`)).text();
  expect(createHash('sha256').update(text).digest('hex')).toBe(digest);
  return { digest, ...JSON.parse(text) };
}

test('a text goes whole to the sockets of its screens, the newer comes first, and ending it twice is harmless', async () => {
  const [near, far] = [await hall.socket(), await shop.socket()];
  const older = await send({ text: 'Feuer – пожар', design: 'emergency' });
  await Promise.all([near.settle(), far.settle()]);
  const wire = { id: older.id, started_at: after(0), until: after(MINUTE), text: 'Feuer – пожар', design: 'emergency' };
  expect([near.heard('takeover'), far.heard('takeover')]).toEqual([[{ type: 'takeover', takeover: wire }], []]);
  expect([await onScreen(hall), await onScreen(shop)]).toEqual([[wire], undefined]);

  const newer = await send();
  expect(await onScreen(hall)).toMatchObject([{ id: newer.id, design: 'notice' }, wire]);
  const hints = near.heard('changed').length;
  const replies = await Promise.all([end(newer.id), end(newer.id)]);
  await near.settle();
  expect([replies.map(({ status }) => status), near.heard('changed').length - hints]).toEqual([[200, 200], 1]);
  expect(await onScreen(hall)).toEqual([wire]);
  expect(await listed(admin)).toMatchObject([
    { id: older.id, ended_at: null, may_end: true },
    { id: newer.id, ended_at: after(0), may_end: false },
  ]);
  expect((await admin.get('/audit', { limit: 2 })).body.resources).toMatchObject([
    { area: 'takeovers', verb: 'end', subject: 'Closed' },
    { area: 'takeovers', verb: 'start', subject: 'Closed', user_name: newer.user_name },
  ]);
});

test('bad input is refused with its field, and stores nothing', async () => {
  const before = await listed(admin);
  const faults = async (fields: object) => Object.keys((await post(fields)).body.errors ?? {});
  expect([
    await faults({ until: after(0) }),
    await faults({ until: after(31 * DAY) }),
    await faults({ until: '2040-01-01T10:00' }),
    await faults({ text: undefined }),
    await faults({ text: ' ' }),
    await faults({ media_id: 1 }),
    await faults({ text: undefined, media_id: 1, design: 'warning' }),
    await faults({ devices: { selection: { search: 'no such device' } } }),
  ]).toEqual([['until'], ['until'], ['until'], ['text'], ['text'], ['text'], ['design'], ['devices']]);
  expect((await post({ devices: { selection: { search: 'Hall', count: 2 } } })).body.code).toBe('selection_changed');

  const other = await world.as('other');
  const [stranger, layout_id] = [await pairedScreen(other), await publisher(other).layout()];
  for (const foreign of [to(hall, stranger), { text: undefined, layout_id }])
    expect((await post(foreign)).status).toBe(404);
  expect([await listed(admin), await onScreen(hall)]).toEqual([before, undefined]);
});

test('a selection is fixed at sending, and each screen that lacks the takeover is named with the reason', async () => {
  const folder = await content.create('folders', { section: 'devices' });
  const [old, silent] = [await pairedScreen(admin, 'Old'), await pairedScreen(admin, 'Silent', CAPABLE)];
  await admin.operate('patchMulti', [hall.id, old.id, silent.id], { folder });
  await expect.poll(async () => (await admin.device(silent.id)).status).toBe('online');
  await world.db.updateTable('devices').set({ online: 0 }).where('id', '=', silent.id).execute();
  const { id } = await send({ devices: { selection: { folder, count: 3 } } });
  await admin.operate('patchMulti', [shop.id], { folder });
  expect(await onScreen(shop)).toBeUndefined();

  const missing = async (query = {}) => (await admin.get(`/takeovers/${id}/missing`, query)).body;
  expect((await missing()).resources.map(({ name, reason }) => `${name} ${reason}`)).toEqual([
    'Hall pending',
    'Old unsupported',
    'Silent offline',
  ]);
  const live = await admin.live();
  for (const screen of [hall, hall, shop]) await screen.sync({ takeovers: [id] });
  await live.settle();
  expect(live.heard('changed').filter(({ section }) => section === 'takeovers')).toHaveLength(1);
  expect(await read(id)).toMatchObject({ screens: 3, received: 1 });
  expect(await missing({ offset: 1 })).toMatchObject({ total: 2, resources: [{ id: silent.id }] });

  await admin.operate('delete', [old.id, silent.id]);
  await hall.sync();
  expect(await read(id)).toMatchObject({ screens: 1, received: 0 });
  await admin.operate('patchMulti', [hall.id, shop.id], { folder: 0 });
});

test('it ends by itself, and each start and end is one public event', async () => {
  const heard = eventReader(admin);
  await heard();
  const [lapsing, ended] = [await send(), await send()];
  await end(ended.id);
  world.pass(MINUTE + 1);
  expect(await onScreen(hall)).toBeUndefined();
  await Promise.all([closeExpired(), closeExpired(), end(lapsing.id)]);
  expect((await heard()).filter(({ type }) => type.startsWith('takeover'))).toMatchObject([
    { type: 'takeover.started', data: { id: lapsing.id, name: 'Closed', until: lapsing.until } },
    { type: 'takeover.started', data: { id: ended.id } },
    { type: 'takeover.ended', data: { id: ended.id, ended_at: ended.started_at } },
    { type: 'takeover.ended', data: { id: lapsing.id, ended_at: lapsing.until } },
  ]);
});

test('a layout is frozen for just its screens, publishes no draft, outlasts its deletion, and is let go at the end', async () => {
  const [media_id, form] = [await content.image('red'), await content.create('forms', {})];
  const layout_id = await content.layout(
    { ...FULL, kind: 'media', media_id },
    { ...FULL, kind: 'forms', item_id: form },
  );
  const channel = await content.create('channels', { layout_id });
  const parts = () => world.db.selectFrom('parts').select('id').orderBy('id').execute();
  const before = await parts();
  const { id } = await send({ text: undefined, layout_id });
  expect((await admin.get(`/channels/${channel}`)).body.resource).toMatchObject({ draft: true, last_published: null });

  for (const [section, item] of Object.entries({ layouts: layout_id, media: media_id })) {
    await admin.call('DELETE', `/${section}/${item}`);
    await admin.post(`/trash/${section}/operations`, { operation: 'purge', resources: [item] });
  }
  await sweepParts.run(world.server.platform);
  const document = await documentAt(hall);
  expect(document).toMatchObject({ layout_id: null, items: [{ layout_id }], layouts: [{ id: layout_id }] });
  expect(document.origins).toEqual({ [`media/${media_id}`]: world.now() });
  const paths = [
    `/publications/${document.digest}`,
    `/sources/forms/${form}`,
    `/files/${document.media[0].files[0].hash}`,
  ];
  const statuses = (screen: Screen) => Promise.all(paths.map(async (path) => (await fetched(screen, path)).status));
  expect([await statuses(hall), (await statuses(shop)).slice(0, 2)]).toEqual([
    [200, 200, 200],
    [404, 404],
  ]);

  const socket = await hall.socket();
  await content.change('forms', form, { name: 'Renamed' });
  await socket.settle();
  expect(socket.heard('changed')).toHaveLength(1);

  await end(id);
  expect([await statuses(hall), await parts()]).toEqual([[404, 404, 404], before]);
});

test('a correction of its file gives it a new digest, and tells its screens', async () => {
  await send({ text: undefined, media_id: await content.image('blue') });
  const [{ media }, socket] = [await documentAt(hall), await hall.socket()];
  const file = world.db.selectFrom('files').selectAll().where('hash', '=', media[0].files[0].hash);
  const old = await file.executeTakeFirstOrThrow();
  await transact(world.server.platform, (inner) => correctInPlace(inner, old, { facts: { duration: 7 } as any }));
  await socket.settle();
  expect([socket.heard('changed').length, (await documentAt(hall)).media[0].duration]).toEqual([1, 7]);
});

test('what is converting, has failed or has nothing to show is refused by name, and leaves no part behind', async () => {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  vi.spyOn(pictureConverter, 'convert').mockImplementation(() => opened.then(() => Promise.reject(new Error('Late'))));
  const media_id = await content.upload('Plan.bmp', bmpOf({ bits: 24 }));
  const layout_id = await content.fullScreen(media_id);
  const expired = await content.image('green');
  await content.change('media', expired, { valid_until: '2020-01-01' });
  const before = await world.db.selectFrom('parts').select('id').execute();
  const refusal = async (fields: object) => (await post({ text: undefined, ...fields })).body.message;

  expect(await refusal({ layout_id })).toMatch(/^“Plan.bmp” is still being converted/);
  await admin.call('DELETE', `/media/${media_id}/conversion`);
  open();
  expect(await refusal({ media_id })).toMatch(/^“Plan.bmp” has no file/);
  expect(await refusal({ media_id: expired })).toMatch(/^“green.png” has nothing/);
  expect(await refusal({ layout_id: await content.fullScreen(expired) })).toMatch(/has nothing/);
  expect(await world.db.selectFrom('parts').select('id').execute()).toEqual(before);
});

test('a selection that names no folder reaches the screens in all folders', async () => {
  const north = await content.create('folders', { name: 'North', section: 'devices' });
  const leeds = await content.create('folders', { name: 'Leeds', section: 'devices', parent_folder: north });
  await admin.operate('patchMulti', [hall.id], { folder: north });
  await admin.operate('patchMulti', [shop.id], { folder: leeds });
  const group_id = await content.create('groups', { name: 'North', folders: { devices: [north] } });
  const member = await colleague(admin, outbox, PERMISSIONS, { group_id });
  const reached = async (selection: object, agent = admin) => (await send({ devices: { selection } }, agent)).screens;
  const { total } = (await admin.get('/devices', { filter: 'id gt 0' })).body;

  expect(await reached({})).toBe(total);
  expect(await onScreen(shop)).toMatchObject([{ text: 'Closed' }]);
  expect(await reached({ except: [shop.id], count: total - 1 })).toBe(total - 1);
  expect(await reached({}, member)).toBe(2);
  // As "Select all" in the table sends them.
  expect([await reached({ folder: north }), await reached({ folder: north, filter: 'id gt 0' })]).toEqual([1, 2]);
});

test("a group's member reaches, sees and ends only what is in their folders, and others see what runs", async () => {
  const folder = await content.create('folders', { name: 'Branch', section: 'devices' });
  await admin.operate('patchMulti', [shop.id], { folder });
  const group_id = await content.create('groups', { folders: { devices: [folder] } });
  const member = await colleague(admin, outbox, PERMISSIONS, { group_id });
  const [elsewhere, everywhere] = [await send(), await send(to(hall, shop))];
  expect((await post(to(hall, shop), member)).status).toBe(404);
  expect((await post({ ...to(shop), text: undefined, layout_id: await content.layout() }, member)).status).toBe(404);
  const own = await send({ devices: { selection: { filter: 'id gt 0' } } }, member);

  expect(await listed(member, { status: 'running' })).toMatchObject([
    { id: own.id, screens: 1, may_end: true },
    { id: everywhere.id, screens: 1, may_end: false },
  ]);
  expect((await member.get(`/takeovers/${everywhere.id}/missing`)).body.resources).toMatchObject([{ id: shop.id }]);
  const statuses = [];
  for (const { id } of [elsewhere, everywhere, own]) statuses.push((await end(id, member)).status);
  expect(statuses).toEqual([404, 403, 200]);

  const viewer = await colleague(admin, outbox, []);
  expect(await listed(viewer)).toMatchObject([{ id: everywhere.id, may_end: false }, { id: elsewhere.id }]);
  await admin.operate('patchMulti', [shop.id], { folder: 0 });
});

test('saved messages are kept and changed, and an account takes them and its takeovers into its export', async () => {
  const id = await content.create('takeoverMessages', { name: 'Drill', text: 'This is a drill' });
  const changed = await content.change('takeoverMessages', id, { design: 'warning' });
  expect(changed).toEqual({ id, name: 'Drill', text: 'This is a drill', design: 'warning' });
  const sent = await send();
  const files = unzipSync((await admin.get('/account/export')).body);
  const records = (name: string) => JSON.parse(String(Buffer.from(files[`records/${name}.json`])));
  expect([records('takeoverMessages'), records('takeovers').at(-1)]).toEqual([[changed], sent]);
  await admin.call('DELETE', `/takeoverMessages/${id}`);
  expect((await admin.get('/takeoverMessages')).body.resources).toEqual([]);
});

test('a clock that jumps ahead and back ends none, and one that was sent meanwhile keeps its length', async () => {
  const before = await send({ until: after(HOUR) });
  world.skewClock(400 * DAY);
  await closeExpired();
  const meanwhile = await send({ until: after(2 * HOUR) }, await world.as('admin'));
  world.skewClock(0);
  await expect
    .poll(() => onScreen(hall), { timeout: 10_000 })
    .toMatchObject([
      { id: meanwhile.id, started_at: after(0), until: after(2 * HOUR) },
      { id: before.id, started_at: after(0), until: after(HOUR) },
    ]);
  admin = await world.as('admin');
});

test("erasing an account takes its takeovers' devices with it", async () => {
  const other = await world.as('other');
  const { id } = await send(to(await pairedScreen(other)), other);
  const accounts = world.db
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', await world.accountOf('other'));
  for (const step of await erasureSteps(world.server.platform, await accounts.executeTakeFirstOrThrow()))
    while (await step());
  expect(await world.db.selectFrom('takeover_devices').selectAll().where('takeover_id', '=', id).execute()).toEqual([]);
});
