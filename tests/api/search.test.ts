import { expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { portalOf } from '../support/portal.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ devices: 50 });
const find = async (agent: Agent, search: string) => (await agent.get('/search', { search })).body;

test('finds in every section that the role allows, and says where there is more', async () => {
  const all = await find(await world.as('admin'), 'E');
  expect(Object.keys(all.results)).toEqual(['media', 'channels', 'layouts', 'playlists', 'devices', 'users']);
  expect(all.results.devices).toHaveLength(20);
  expect(all.more).toContain('devices');
  expect(all.results.users.map(({ name }) => name)).toContain('Demo Viewer');
  expect(Object.keys((await find(await world.as('viewer'), 'e')).results)).toEqual(['devices']);
});

test('finds customers only for their reseller, and nothing of another account', async () => {
  expect((await find(await world.as('reseller'), 'riverside')).results).toEqual({
    childAccounts: [{ id: await world.accountOf('other'), name: 'Riverside Clinic' }],
  });
  expect((await find(await world.as('other'), 'pharmacy')).results.devices).toHaveLength(1);
  for (const text of ['riverside', 'pharmacy', '%', '  '])
    expect((await find(await world.as('admin'), text)).results).toEqual({});
});

test("leaves out the trash, and what lies outside the group's folders", async () => {
  const [admin, viewer] = [await world.as('admin'), await world.as('viewer')];
  const folder = await world.db
    .selectFrom('folders')
    .select('id')
    .where('name', '=', 'Leeds')
    .executeTakeFirstOrThrow();
  const group = (await admin.post('/groups', { name: 'Leeds', folders: { devices: [folder.id] } })).body.resource;
  const [user] = (await find(admin, 'viewer@')).results.users;
  await admin.call('PUT', `/users/${user.id}`, { group_id: group.id });
  expect((await find(viewer, 'manchester')).results).toEqual({});

  const [first, ...rest] = (await find(viewer, 'leeds')).results.devices;
  await admin.operate('delete', [first.id]);
  expect((await find(viewer, 'leeds')).results.devices).toEqual(rest);
});

test("help is in the reader's language, for their role, with the brand's links", async () => {
  const admin = await world.as('admin');
  expect((await find(admin, 'kiosk')).help).toEqual([
    { title: 'Setting up a kiosk screen', url: expect.stringContaining('/kiosk') },
  ]);
  expect((await find(admin, 'code pairing')).help[0].body).toContain(`${world.url}/player`);
  expect((await find(await world.as('viewer'), 'code pairing')).help).toEqual([]);
  admin.headers['accept-language'] = 'de';
  expect((await find(admin, 'ALARM')).help[0].title).toBe('Alarm erhalten, wenn ein Bildschirm ausfällt');
});

test("help on a reseller's business is for resellers, and help on plugins for accounts that have one", async () => {
  const [reseller, customer] = [await world.as('reseller'), await world.as('admin')];
  const titles = async (agent: Agent, search: string) => (await find(agent, search)).help.map(({ title }) => title);
  for (const title of [
    'Billing customers: usage, terms and recall',
    'Delete or restore a customer',
    "Your brand's own domain",
  ]) {
    expect(await titles(reseller, title)).toEqual([title]);
    expect(await titles(customer, title)).toEqual([]);
  }

  expect(await titles(customer, 'plugins allergy')).toHaveLength(1);
  const { widgets: withoutPlugins } = await (await portalOf(reseller)).signUp({ plugins: [] });
  expect(await titles(withoutPlugins, 'plugins allergy')).toEqual([]);
});
