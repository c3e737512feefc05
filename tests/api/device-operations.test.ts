import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { newScreen, pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const PLACES = {
  Marienplatz: {
    status: 'OK',
    results: [
      { formatted_address: 'Marienplatz 1, München', geometry: { location: { lat: 48.137_393_2, lng: 11.575_448_5 } } },
    ],
  },
  Nowhere: { status: 'ZERO_RESULTS', results: [] },
};
const geocoder = createServer((request, response) => {
  const query = new URL(request.url, 'http://localhost').searchParams;
  const answer = (query.get('key') === 'geo-secret' && PLACES[query.get('address')]) || { status: 'OVER_QUERY_LIMIT' };
  response.setHeader('content-type', 'application/json').end(JSON.stringify(answer));
});
await once(geocoder.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void geocoder.close());

const world = useServer({
  devices: 1200,
  env: { GEOCODING_URL: `http://127.0.0.1:${(geocoder.address() as any).port}/json`, GEOCODING_KEY: 'geo-secret' },
});
let admin: Agent;
let viewer: Agent;
let other: Agent;
let tags: Record<string, number>;
let ids: number[];

const tagsOf = async (agent: Agent) =>
  Object.fromEntries((await agent.get('/tags')).body.resources.map(({ id, name }) => [name, id]));
const total = async (filter: string) => (await admin.get('/devices', { filter, limit: 1 })).body.total;
const devices = () => Promise.all(ids.map((id) => admin.device(id)));
const TIMER = [{ type: 'off', hour: 22, minute: 30, days: [1, 5] }];

beforeAll(async () => {
  [admin, viewer, other] = await Promise.all([world.as('admin'), world.as('viewer'), world.as('other')]);
  tags = await tagsOf(admin);
  ids = (await admin.get('/devices', { filter: 'name co "Front desk"', limit: 2 })).body.resources.map(({ id }) => id);
}, 90_000);

describe.each([
  ['tags', () => ({ type: 'add', tags: [tags.Dev] }), () => ({ tags: [tags.Dev] })],
  ['tags', () => ({ type: 'remove', tags: ['DEV'] }), () => ({ tags: [] })],
  [
    'address',
    () => ({ type: 'add', address: ' 1 Quay Street ', latitude: -36.843_61, longitude: 174.7669 }),
    () => ({ address: '1 Quay Street', latitude: -36.8436, geo_override: true }),
  ],
  [
    'address',
    () => ({ type: 'remove' }),
    () => ({ address: null, latitude: null, longitude: null, geo_override: false }),
  ],
  ['channel', () => ({ channel: null }), () => ({ channel: null })],
  ['license', () => ({ license: null }), () => ({ license: null })],
  ['license', () => ({ license: 'free' }), () => ({ license: { key: expect.any(String) } })],
  ['patchMulti', () => ({ volume: 35 }), () => ({ volume: 35 })],
  [
    'patchMulti',
    () => ({ reboot_schedule: [{ hour: 3, minute: 0, days: [7] }] }),
    () => ({ reboot_schedule: [{ type: 'reboot', hour: 3 }] }),
  ],
  [
    'media-tag-rules',
    () => ({ type: 'overwrite', mediaRules: [{ tags: [tags.Sales] }] }),
    () => ({ media_tag_rules: [{ type: 'onlyshow', connector: 'all' }] }),
  ],
  [
    'media-tag-rules',
    () => ({ type: 'add', mediaRules: [{ tags: [tags.Sales] }, { type: 'dontshow', tags: [tags.Dev] }] }),
    () => ({ media_tag_rules: [{ type: 'onlyshow' }, { type: 'dontshow' }] }),
  ],
  [
    'media-tag-rules',
    () => ({ type: 'remove', mediaRules: [{ tags: [tags.Sales] }] }),
    () => ({ media_tag_rules: [{ type: 'dontshow' }] }),
  ],
  [
    'media-tag-rules',
    () => ({ type: 'disable' }),
    () => ({ media_tags_enabled: false, media_tag_rules: [{ type: 'dontshow' }] }),
  ],
  ['media-tag-rules', () => ({ type: 'enable' }), () => ({ media_tags_enabled: true })],
])('%s (%#)', (operation, data, result) => {
  test("is refused to a viewer and to another account, and done for an editor's devices", async () => {
    const before = await devices();
    expect([
      (await viewer.operate(operation, ids, data())).status,
      (await other.operate(operation, ids, data())).status,
    ]).toEqual([403, 404]);
    expect(await devices()).toEqual(before);
    expect((await admin.operate(operation, ids, data())).body).toMatchObject({
      count: 2,
      resources: [result(), result()],
    });
  });
});

test('a viewer may set the on/off timer, and nothing beside it', async () => {
  const [id] = ids;
  expect((await viewer.operate('patch', [id], { resources: [{ id, on_off_timer: TIMER, volume: 1 }] })).status).toBe(
    403,
  );
  expect((await viewer.call('PUT', `/devices/${id}`, { notes: 'Mine' })).status).toBe(403);
  expect((await admin.device(id)).on_off_timer).toEqual([]);
  expect((await viewer.operate('patchMulti', ids, { on_off_timer: TIMER })).body.resources[1].on_off_timer).toEqual(
    TIMER,
  );
});

test('`Sales`, `sales` and a blank make one tag', async () => {
  const { body } = await admin.call('PUT', `/devices/${ids[0]}`, { tags: ['Sales', 'sales', ' ', 'Neu', 'NEU '] });
  expect(body.resource.tags).toEqual([tags.Sales, (await tagsOf(admin)).Neu]);
  expect((await admin.post('/tags', { name: ' SALES' })).body.resource).toMatchObject({
    id: tags.Sales,
    name: 'Sales',
  });
  expect([
    (await admin.post('/tags', { name: ' ' })).status,
    (await viewer.post('/tags', { name: 'New' })).status,
  ]).toEqual([400, 403]);
});

test("another account's tag, channel, folder or licence cannot be attached, and the rest of the change is not made", async () => {
  const theirs = {
    tag: (await tagsOf(other)).Sales,
    channel: (await other.post('/channels', { name: 'Theirs' })).body.resource.id,
    folder: (await other.post('/folders', { name: 'Theirs', section: 'devices' })).body.resource.id,
    license: (await other.get('/licenses')).body.resources[0].id,
  };
  for (const change of [
    { tags: [theirs.tag] },
    { media_tag_rules: [{ tags: [theirs.tag] }] },
    { channel: theirs.channel },
    { folder: theirs.folder },
    { license: theirs.license },
  ]) {
    const resources = [
      { id: ids[0], name: 'Half done' },
      { id: ids[1], ...change },
    ];
    expect((await admin.operate('patch', ids, { resources })).status).toBe(404);
  }
  expect(await total('name eq "Half done"')).toBe(0);
});

test('a channel is made by those who may, shown on its devices, and hidden while it is in the trash', async () => {
  expect((await viewer.post('/channels', { name: 'No' })).status).toBe(403);
  const { id } = (await admin.post('/channels', { name: 'Breakfast' })).body.resource;
  await admin.operate('channel', ids, { channel: id });
  expect((await admin.get('/devices', { search: 'breakfast' })).body.total).toBe(2);
  const firstByChannel = async () =>
    (await admin.get('/devices', { filter: 'channel in breakfast,menus', sort: 'channel', limit: 1 })).body.resources[0]
      .channel.name;
  expect(await firstByChannel()).toBe('Breakfast');
  await admin.call('DELETE', `/channels/${id}`);
  expect([(await admin.device(ids[0])).channel, await total('channel eq breakfast')]).toEqual([null, 0]);
  await admin.post('/trash/channels/operations', { operation: 'restore', resources: [id] });
  expect((await admin.device(ids[0])).channel).toMatchObject({ id, name: 'Breakfast' });
});

test('a licence moves from one device to another, never covers two, and free ones go to all or to none', async () => {
  const { license } = await admin.device(ids[0]);
  expect((await admin.operate('license', ids, { license: license.id })).status).toBe(400);
  await admin.operate('license', [ids[1]], { license: license.id });
  expect((await devices()).map((device) => device.license)).toEqual([null, license]);

  const screens = [await pairedScreen(other), await pairedScreen(other), await pairedScreen(other)].map(({ id }) => id);
  await other.operate('license', screens, { license: null });
  expect((await other.operate('license', screens, { license: 'free' })).body.code).toBe('not_enough_licenses');
  expect((await other.get('/devices', { filter: 'license_status eq active' })).body.total).toBe(3);
});

test('a selection stands for all that match but for some, and its progress is told to its own sign-in', async () => {
  const [own, colleague] = [await admin.live(), await viewer.live()];
  const selection = { filter: 'id gt 0', except: ids };
  const { body } = await admin.post('/devices/operations?task=mine', {
    operation: 'tags',
    selection,
    data: { type: 'add', tags: ['Everywhere'] },
  });
  await Promise.all([own.settle(), colleague.settle()]);
  expect([body.count, await total('tags eq everywhere'), await total('tags ne everywhere')]).toEqual([1198, 1198, 2]);
  expect(own.heard('progress')).toMatchObject([{ task: 'mine', done: 1000, total: 1198 }, { done: 1198 }]);
  expect(colleague.heard('progress')).toEqual([]);
});

test('an operation needs its targets named one way, and a folder that is gone does not mean the root', async () => {
  for (const targets of [{}, { resources: ids, selection: {} }]) {
    expect((await admin.post('/devices/operations', { operation: 'delete', ...targets })).status).toBe(400);
  }
  expect(
    (await admin.post('/devices/operations', { operation: 'delete', selection: { folder: 987_654 } })).status,
  ).toBe(404);
  expect(await total('id gt 0')).toBe(1200);
});

test('a device uses the position that it reports, until one is set by hand', async () => {
  const { id } = await pairedScreen(admin, 'Van', { position: { latitude: 1, longitude: 2 }, model: 'QM55' });
  const put = async (change: object) => (await admin.call('PUT', `/devices/${id}`, change)).body.resource;
  expect(await put({ geo_local: true })).toMatchObject({ latitude: 1, longitude: 2, model: 'QM55' });
  expect(await put({ latitude: 3, longitude: 4 })).toMatchObject({ latitude: 3, geo_override: true });
  expect((await admin.call('PUT', `/devices/${id}`, { timezone: 'Mars/Olympus' })).body.errors).toHaveProperty(
    'timezone',
  );
});

test('pairing a device with another screen hands its settings over and unpairs the first', async () => {
  const first = await pairedScreen(admin, 'Replaced');
  const second = await newScreen(world.url);
  const pair = (agent: Agent) => agent.post(`/devices/${first.id}/pair`, { code: second.code });
  expect([(await pair(viewer)).status, (await pair(other)).status, (await pair(admin)).status]).toEqual([
    403, 404, 200,
  ]);
  await second.claim();
  expect([(await second.sync()).body.name, (await first.sync()).status]).toEqual(['Replaced', 401]);
});

test('an address is looked up through the server, which keeps the key to itself', async () => {
  const lookUp = (address: string, agent = admin) => agent.get('/geocode', { address });
  expect((await lookUp('Marienplatz')).body.resource).toEqual({
    address: 'Marienplatz 1, München',
    latitude: 48.1374,
    longitude: 11.5754,
  });
  expect((await lookUp('Nowhere')).body.resource).toBeNull();
  expect((await lookUp('Over the limit')).body.code).toBe('geocoding_failed');
  expect((await lookUp('Marienplatz', viewer)).status).toBe(403);
  expect(world.logs.join('')).not.toContain('geo-secret');
});
