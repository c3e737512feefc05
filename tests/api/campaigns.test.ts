import { unzipSync } from 'fflate';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { DAY, HOUR } from '#contract/constants.ts';
import { ACCOUNT_WIDE, PERMISSIONS } from '#contract/permissions.ts';
import { campaignDelivery } from '#server/modules/publishing/campaigns/delivery.ts';
import { closeEndedCampaigns } from '#server/modules/publishing/campaigns/ending.ts';
import { matchCampaigns } from '#server/modules/publishing/campaigns/matching.ts';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague } from '../support/people.ts';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
type Screen = Awaited<ReturnType<typeof pairedScreen>>;
let admin: Agent;
let content: ReturnType<typeof publisher>;
let [hall, shop]: Screen[] = [];
let red: number;
beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
  red = await content.image('red');
  hall = await pairedScreen(admin, 'Hall', { supportedFeatures: ['campaigns'] });
  shop = await pairedScreen(admin, 'Shop');
});
afterEach(async () => {
  await admin.post('/campaigns/operations', { operation: 'stop', selection: { filter: 'id gt 0' } });
});

const day = (days: number) => new Date(world.now() + days * DAY).toISOString().slice(0, 10);
const fields = (more: object) => ({
  name: 'Sale',
  items: [{ media_id: red }],
  devices: { resources: [hall.id] },
  ...more,
});
const create = (more: object = {}, agent = admin) => publisher(agent).create('campaigns', fields(more));
const publish = (id: number, agent = admin) => agent.post(`/campaigns/${id}/publish`);
const read = async (id: number) => (await admin.get(`/campaigns/${id}`)).body.resource;
const onScreen = async (screen: Screen) => (await screen.sync()).body.campaigns;
const reached = async () => [Boolean(await onScreen(hall)), Boolean(await onScreen(shop))];
const folder = (name: string, section = 'devices') => content.create('folders', { name, section });
const move = (screen: Screen, to: number) => admin.operate('patchMulti', [screen.id], { folder: to });

async function published(more: object = {}, agent = admin) {
  const id = await create(more, agent);
  const { status, body } = await publish(id, agent);
  expect(status, JSON.stringify(body)).toBe(200);
  return id;
}

test('screens get what was published and no later draft, until it is stopped or deleted', async () => {
  const playlist_id = await content.playlist([red], 5);
  const hours = { days: [1, 2], start_time: '22:00', end_time: '06:00' };
  const id = await create({ items: [{ playlist_id }], start_date: day(3), ...hours });
  expect(await reached()).toEqual([false, false]);
  expect((await publish(id)).body.resource).toMatchObject({ status: 'scheduled', draft: false, screens: 1 });
  const [first] = await onScreen(hall);
  expect(first).toMatchObject({ id, name: 'Sale', start_date: day(3), mode: 'rotation', every: 3, ...hours });
  const fetched = ({ secret }: Screen) =>
    fetch(`${world.url}/player/api/publications/${first.digest}`, { headers: { authorization: `Bearer ${secret}` } });
  expect([(await fetched(hall)).status, (await fetched(shop)).status]).toEqual([200, 404]);

  await content.change('playlists', playlist_id, { items: [{ media_id: red, duration: 9 }] });
  expect((await read(id)).draft).toBe(true);
  await content.change('campaigns', id, { every: 7, days: null, devices: { resources: [hall.id, shop.id] } });
  expect([await onScreen(hall), await onScreen(shop)]).toEqual([[first], undefined]);
  expect((await admin.post('/media/usage', { resources: [red] })).body.counts.campaigns).toBe(1);
  expect((await admin.get(`/campaigns/${id}/screens`)).body).toMatchObject({
    resources: [
      { name: 'Shop', supported: false },
      { name: 'Hall', supported: true },
    ],
    total: 2,
    unsupported: 1,
  });

  expect((await admin.post(`/campaigns/${id}/publish?version=1`)).body.code).toBe('stale_version');
  await Promise.all([publish(id), publish(id)]);
  const [second] = await onScreen(shop);
  expect([second.every, second.days, second.digest === first.digest]).toEqual([7, undefined, false]);
  expect(await world.db.selectFrom('overlays').select('id').execute()).toHaveLength(1);

  expect((await admin.post(`/campaigns/${id}/stop`)).body.resource).toMatchObject({ status: 'stopped', screens: 0 });
  await admin.post(`/campaigns/${id}/stop`);
  expect(await reached()).toEqual([false, false]);
  expect((await admin.get('/audit', { limit: 2 })).body.resources).toMatchObject([
    { area: 'campaigns', verb: 'end', subject: 'Sale' },
    { area: 'campaigns', verb: 'publish' },
  ]);

  await publish(id);
  await admin.post('/campaigns/operations', { operation: 'delete', resources: [id] });
  await admin.post('/trash/campaigns/operations', { operation: 'restore', resources: [id] });
  expect([(await read(id)).status, await reached()]).toEqual(['stopped', [false, false]]);
  expect(await world.db.selectFrom('overlays').select('id').execute()).toEqual([]);
});

test('bad input is refused with its field', async () => {
  for (const [more, field] of [
    [{ start_date: day(-9), end_date: day(-2) }, 'end_date'],
    [{ start_date: day(5), end_date: day(4) }, 'end_date'],
    [{ start_time: '09:00' }, 'end_time'],
    [{ every: 0 }, 'every'],
    [{ devices: {} }, 'devices'],
    [{ devices: { selection: { filter: 'colour eq red' } } }, 'filter'],
  ] as const)
    expect(Object.keys((await admin.post('/campaigns', fields(more))).body.errors)).toEqual([field]);

  const empty = await content.playlist([], null);
  for (const [more, field] of [
    [{ items: [] }, 'items'],
    [{ items: [{ playlist_id: empty }] }, 'items'],
    [{ devices: null }, 'devices'],
  ] as const)
    expect(Object.keys((await publish(await create(more))).body.errors)).toEqual([field]);
  expect(await reached()).toEqual([false, false]);
});

test('a selection reaches and hints a device that comes to match, and follows a renamed tag', async () => {
  const id = await published({ devices: { selection: { filter: 'tags eq North' } } });
  const socket = await shop.socket();
  await admin.operate('tags', [shop.id], { type: 'add', tags: ['North'] });
  expect(await reached()).toEqual([false, true]);
  const [tag] = (await admin.device(shop.id)).tags;
  await content.change('accountTags', tag, { name: 'Nord' });
  expect(await read(id)).toMatchObject({
    devices: { selection: { filter: 'tags eq Nord' } },
    draft: false,
    screens: 1,
  });
  expect((await admin.post('/accountTags/usage', { resources: [tag] })).body.counts.campaigns).toBe(1);

  await socket.settle();
  const hints = socket.heard('changed').length;
  await admin.post('/accountTags/operations', { operation: 'delete', resources: [tag] });
  await socket.settle();
  expect([socket.heard('changed').length > hints, await reached()]).toEqual([true, [false, false]]);

  await published({ devices: { selection: { filter: 'volume eq 17' } } });
  await world.db.updateTable('devices').set({ volume: 17 }).where('id', '=', hall.id).execute();
  await matchCampaigns.run(world.server.platform);
  expect(await reached()).toEqual([true, false]);
});

test('a deleted folder leaves its campaign with no screen', async () => {
  const south = await folder('South');
  await move(shop, south);
  const id = await published({ devices: { selection: { folder: south, filter: 'id gt 0' } } });
  expect(await reached()).toEqual([false, true]);
  await admin.call('DELETE', `/folders/${south}`);
  expect(await reached()).toEqual([false, false]);
  await publish(id);
  expect(await reached()).toEqual([false, false]);
});

test("a member's campaign stays in the group's folders, whoever publishes it", async () => {
  const west = await folder('West');
  await move(shop, west);
  const group_id = await content.create('groups', { folders: { devices: [west], media: [0], campaigns: [0] } });
  const allowed = PERMISSIONS.filter((permission) => !ACCOUNT_WIDE.includes(permission));
  const member = await colleague(admin, outbox, allowed, { group_id });
  expect((await member.post('/campaigns', fields({}))).status).toBe(404);

  const everywhere = { devices: { selection: { filter: 'id gt 0' } } };
  await publish(await create(everywhere, member));
  expect(await reached()).toEqual([false, true]);
  await move(shop, 0);
  expect(await reached()).toEqual([false, false]);
  await move(shop, west);
  await publish(await create(everywhere), member);
  expect([await onScreen(hall), (await onScreen(shop)).length]).toEqual([undefined, 2]);
  await content.change('groups', group_id, { folders: { media: [0], campaigns: [0] } });
  expect(await reached()).toEqual([false, false]);

  const wide = await published(everywhere);
  for (const reply of [
    await publish(wide, member),
    await member.post(`/campaigns/${wide}/stop`),
    await member.post('/campaigns/operations', { operation: 'delete', resources: [wide] }),
  ])
    expect(reply.body.code).toBe('campaign_beyond_group');
  expect(await reached()).toEqual([true, true]);

  await content.change('groups', group_id, { folders: { devices: [west] } });
  expect((await member.post('/campaigns', { name: 'Nowhere' })).body.message).toContain('no folder under “Campaigns”');
});

test('deleting a group takes no campaign off its screens, and widens none', async () => {
  const east = await folder('East');
  await move(shop, east);
  const folders = { devices: [east], media: [0], campaigns: [0] };
  const group_id = await content.create('groups', { name: 'East', folders });
  const allowed = PERMISSIONS.filter((permission) => !ACCOUNT_WIDE.includes(permission));
  const member = await colleague(admin, outbox, allowed, { group_id });
  const matching = await published({ name: 'Eastern', devices: { selection: { filter: 'id gt 0' } } }, member);
  const ticked = await create({ devices: { resources: [shop.id] } }, member);
  await content.change('users', member.id, { group_id: null });
  const remove = () => admin.post('/groups/operations', { operation: 'delete', resources: [group_id] });

  expect((await admin.post('/groups/usage', { resources: [group_id] })).body.counts).toEqual({ campaigns: 2 });
  expect((await remove()).body).toMatchObject({ code: 'group_in_use', message: expect.stringContaining('Eastern') });
  expect(await reached()).toEqual([false, true]);

  await admin.post(`/campaigns/${matching}/stop`);
  expect((await remove()).status).toBe(200);
  expect(Object.keys((await publish(matching)).body.errors)).toEqual(['devices']);
  await publish(ticked);
  expect(await reached()).toEqual([false, true]);
});

test('the global search finds it', async () => {
  const id = await create({ name: 'Asparagus weeks' });
  expect((await admin.get('/search', { search: 'aspara' })).body.results).toEqual({
    campaigns: [{ id, name: 'Asparagus weeks' }],
  });
});

test("it stays in the manifest until its last night's hours are over in the last time zone", async () => {
  const id = await published({ end_date: day(2), start_time: '22:00', end_time: '06:00' });
  const over = Date.parse(`${day(3)}T06:00:00-12:00`);
  const { account_id } = await world.db.selectFrom('campaigns').selectAll().where('id', '=', id).executeTakeFirst();
  const at = (now: number) => ({ ...world.server.platform, now: () => now });
  const count = async (now: number) => (await campaignDelivery.reaching(at(now), account_id, [hall.id])).size;
  await closeEndedCampaigns.run(at(over - 1));
  expect([await count(over - 1), await count(over)]).toEqual([1, 0]);
  await closeEndedCampaigns.run(at(over));
  expect([await count(over - HOUR), await world.db.selectFrom('overlays').select('id').execute()]).toEqual([0, []]);
});

test('its plays have their own line in reports and in the export', async () => {
  const screen = await pairedScreen(admin, 'Counted');
  const id = await content.create('campaigns', { name: 'Spring' });
  const play = { started_at: world.now(), duration: 4000, media_id: 1, media_name: 'a', layout_id: 0, layout_name: '' };
  const plays = [
    { ...play, zone: 0, campaign_id: id },
    { ...play, zone: 1 },
  ];
  for (const _ of [1, 2]) await screen.post('/plays', screen.secret, { plays });
  const figures = { plays: 1, duration: 4000 };
  expect((await admin.get('/reports/campaigns', { from: day(-1), to: day(1) })).body.resources).toMatchObject([
    { id, name: 'Spring', ...figures },
  ]);
  expect((await admin.get(`/reports/campaigns/${id}`)).body).toMatchObject(figures);

  const files = unzipSync((await admin.get('/account/export')).body);
  const records = (name: string) => JSON.parse(Buffer.from(files[`records/${name}.json`]).toString());
  expect([records('campaigns').at(-1), records('plays/campaigns')]).toMatchObject([
    { id },
    [{ item_id: id, ...figures }],
  ]);
});
