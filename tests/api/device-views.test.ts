import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { COMMAND_TIMING } from '#contract/commands.ts';
import { MINUTE, SECOND } from '#contract/constants.ts';
import { LIMITS, RATES } from '#contract/limits.ts';
import { readSettings } from '#server/kernel/platform/settings.ts';
import { followUpCommands } from '#server/modules/fleet/commands/delivery.ts';
import type { Agent } from '../support/agent.ts';
import { capableScreen, picture } from '../support/commands.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { newScreen, pairedScreen, register } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const TILES = { MAP_TILES_URL: 'https://tiles.example.com/{z}/{x}/{y}.png?key=1', MAP_TILES_CREDIT: '© Example' };
const world = useServer({ devices: 49, env: TILES });
const outbox = outboxOf(() => world.folder.path);
let admin: Agent;
let other: Agent;

beforeAll(async () => {
  [admin, other] = [await world.as('admin'), await world.as('other')];
});

const clusters = async (query = {}, agent = admin) => (await agent.get('/devices/map', query)).body.clusters;
const mapped = async (query = {}, agent = admin) =>
  (await clusters(query, agent)).reduce((sum, { count }) => sum + count, 0);
const listed = async (query = {}, agent = admin) => (await agent.get('/devices/map/list', query)).body;
const ask = async (...resources: number[]) => (await other.post('/devices/pictures', { resources })).body.count;

test("the map holds what the filter, the search, the folder and a group's folders hold, and lists the rest", async () => {
  expect([await mapped(), (await listed({ unplaced: true })).total, await mapped({}, other)]).toEqual([48, 1, 0]);
  const leeds = { west: -1.5422, south: 53.7965, east: -1.5422, north: 53.7965 };
  expect(await clusters({ search: 'leeds' })).toMatchObject([{ ...leeds, count: 4, label: '8 Briggate, Leeds' }]);
  expect(await mapped({ filter: 'name co wien' })).toBe(4);
  const { total, resources } = await listed({ ...leeds, limit: 3, offset: 2 });
  expect([total, resources.length]).toEqual([4, 2]);

  const create = async (name: string, parent_folder = 0) =>
    (await admin.post('/folders', { name, section: 'devices', parent_folder })).body.resource.id;
  const outer = await create('North');
  const inner = await create('Leeds', outer);
  await admin.operate('patchMulti', [resources[0].id], { folder: inner });
  const group_id = (await admin.post('/groups', { name: 'Shop', folders: { devices: [inner] } })).body.resource.id;
  const member = await colleague(admin, outbox, ['view_devices'], { group_id });
  expect([await mapped(), await mapped({ folder: outer }), await mapped({}, member)]).toEqual([48, 1, 1]);
  expect([(await listed(leeds, member)).total, (await listed({ unplaced: true }, member)).total]).toEqual([1, 0]);
  expect((await member.post('/devices/pictures', { resources: [resources[1].id] })).status).toBe(404);
  await admin.operate('delete', [resources[1].id]);
  expect(await mapped()).toBe(47);
});

test('a device stands where its screen reports, if that is to be used', async () => {
  const { id } = await pairedScreen(other, 'Van', { position: { latitude: -36.84361, longitude: 174.7669 } });
  expect(await clusters({}, other)).toEqual([]);
  await other.call('PUT', `/devices/${id}`, { geo_local: true });
  await expect
    .poll(() => clusters({}, other))
    .toMatchObject([{ id, label: 'Van', online: 1, latitude: -36.84361, longitude: 174.7669 }]);
  await other.call('PUT', `/devices/${id}`, { latitude: 3, longitude: 4 });
  expect(await clusters({}, other)).toMatchObject([{ latitude: 3, longitude: 4 }]);
});

test('devices closer than a cell of the grid are one cluster, at any scale', async () => {
  await world.db
    .updateTable('devices')
    .set({ latitude: 10, longitude: sql`(id % 49) * 0.0001` })
    .where('account_id', '=', await world.accountOf('admin'))
    .execute();
  const across = async (east: number) => (await clusters({ west: 0, east, south: 10, north: 10 })).length;
  expect(await across(90)).toBe(1);
  expect(await across(0.0049)).toBeGreaterThan(LIMITS.mapCells / 2 - 1);
  expect(await across(0.0049)).toBeLessThan(LIMITS.mapCells);
});

test("an operator's tiles are named to the page and allowed by the console's policy", async () => {
  const { map_tiles } = (await admin.get('/devices/options')).body;
  expect(map_tiles).toEqual({ url: TILES.MAP_TILES_URL, credit: TILES.MAP_TILES_CREDIT });
  const policy = (await fetch(`${world.url}/admin`)).headers.get('content-security-policy');
  expect(policy).toMatch(/img-src [^;]* https:\/\/tiles\.example\.com;/);
  expect(() => readSettings({ MAP_TILES_URL: TILES.MAP_TILES_URL })).toThrow('set together');
  for (const MAP_TILES_URL of ['https://{s}.example.com/{z}/{x}/{y}', 'https://example.com/{z}/{x}'])
    expect(() => readSettings({ ...TILES, MAP_TILES_URL })).toThrow('{z}, {x} and {y}');
});

test('a screen is asked for one picture however many pages want it, and nothing records that', async () => {
  const [screen, unable, dark] = [
    await capableScreen(other),
    await capableScreen(other, []),
    await capableScreen(other),
  ];
  await dark.sync({ screen_on: false });
  const offline = (await register(other, (await newScreen(world.url, { supportedFeatures: ['screenshot'] })).code)).body
    .resources[0];
  const records = async () => [
    (await world.db.selectFrom('audit').select('id').execute()).length,
    await world.db.selectFrom('events').select('id').where('type', 'like', '%command%').execute(),
  ];
  const before = await records();

  const all = [screen.id, unable.id, dark.id, offline.id];
  expect((await Promise.all([ask(...all), ask(...all)])).sort()).toEqual([0, 1]);
  const orders = await screen.collect();
  expect(orders).toMatchObject([{ name: 'screenshot', data: { quiet: true } }]);
  await screen.upload('screenshot', await picture());
  await screen.sync({ results: [{ id: orders[0].id }] });
  world.pass(LIMITS.picturePauseSeconds * SECOND - 1);
  expect(await ask(screen.id)).toBe(0);
  world.pass(1);
  expect(await ask(screen.id)).toBe(1);

  world.pass(COMMAND_TIMING.collect);
  await followUpCommands.run(world.server.platform);
  expect([await screen.commands(), await records()]).toEqual([[], before]);
  expect(await world.db.selectFrom('commands').select('device_id').execute()).toEqual([{ device_id: screen.id }]);
});

test("an account's pictures are limited, in a call and in a minute", async () => {
  const [one, two] = [await capableScreen(other), await capableScreen(other)];
  const post = (resources: number[]) => other.post('/devices/pictures', { resources });
  expect((await post(Array(LIMITS.picturesAtOnce + 1).fill(one.id))).status).toBe(400);
  await world.db
    .updateTable('rate_limits')
    .set({ spent: RATES.picturesPerAccount.max - 1, expires_at: world.now() + MINUTE })
    .where('key', 'like', 'picturesPerAccount:%')
    .execute();
  expect((await post(Array(LIMITS.picturesAtOnce).fill(one.id))).body.count).toBe(1);
  expect([(await post([two.id])).status, await two.collect()]).toEqual([429, []]);
});
