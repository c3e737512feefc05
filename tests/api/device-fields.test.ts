import { beforeAll, expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { exported, rowsOf, upload } from '../support/sheets.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ devices: 0 });
let admin: Agent;
let leeds: any;
let york: any;
let bare: any;

const define = async (key: string, name = key) => (await admin.post('/device-fields', { key, name })).body.resource;
const set = ({ id }, fields: object) => admin.call('PUT', `/devices/${id}`, { fields });
const fieldsOf = async ({ id }) => (await admin.device(id)).fields;
const manifestOf = async (screen: any) => (await screen.sync()).body;
const names = async (query: object) =>
  (await admin.get('/devices', { sort: 'name', ...query })).body.resources.map(({ name }) => name);

beforeAll(async () => {
  admin = await world.as('admin');
  leeds = await pairedScreen(admin, 'A');
  york = await pairedScreen(admin, 'B');
  bare = await pairedScreen(admin, 'C');
  await define('store', 'Shop');
  await define('band', 'Status');
  await set(leeds, { store: 'Leeds 10', band: '007' });
  await set(york, { store: 'Leeds 9' });
});

test('a change touches only the fields that it names, and the manifest has them all', async () => {
  await admin.operate('patchMulti', [york.id, bare.id], { fields: { band: ' B ' } });
  expect(await fieldsOf(york)).toEqual({ store: 'Leeds 9', band: 'B' });
  await set(york, { band: null });
  await set(bare, { band: '' });
  expect(await fieldsOf(bare)).toEqual({});
  expect((await manifestOf(york)).fields).toEqual({ store: 'Leeds 9', band: '' });

  const refused = await set(york, { store: 'Hull', nothing: 'x' });
  expect([refused.status, Object.keys(refused.body.errors)]).toEqual([400, ['fields.nothing']]);
  expect(await fieldsOf(york)).toEqual({ store: 'Leeds 9' });
});

test("a key is checked, a viewer defines nothing, and another account's fields are its own", async () => {
  for (const key of ['name', 'constructor', 'st_ore', 'Store', '1a'])
    expect((await admin.post('/device-fields', { key, name: 'New' })).status, key).toBe(400);
  expect((await (await world.as('viewer')).post('/device-fields', { key: 'a', name: 'A' })).status).toBe(403);
  const other = await world.as('other');
  expect((await other.get('/device-fields')).body.resources).toEqual([]);
  expect((await other.get('/devices', { filter: 'fields.store co Leeds' })).status).toBe(400);
});

test('devices are filtered and sorted by a field', async () => {
  await (await world.as('other')).post('/device-fields', { key: 'store', name: 'Theirs' });
  expect(await names({ filter: 'fields.store eq "LEEDS 9"' })).toEqual(['B']);
  expect(await names({ filter: 'fields.store ne "leeds 9"' })).toEqual(['A', 'C']);
  expect(await names({ filter: 'fields.store nocontains ""' })).toEqual(['C']);
  expect(await names({ sort: 'fields.store' })).toEqual(['C', 'B', 'A']);
  expect((await admin.get('/devices', { filter: 'fields.stor ne Leeds' })).status).toBe(400);
});

test('an export comes back as text, and keeps what has changed since', async () => {
  const file = await exported(admin, { format: 'xlsx' });
  const [headings, ...rows] = rowsOf(file);
  expect(rows.find(([id]) => id === leeds.id)[headings.indexOf('fields.band')]).toBe('007');
  await set(leeds, { band: '008' });
  await set(bare, { store: 'Hull' });
  expect((await upload(admin, file, 'empty=clear')).body.counts).toMatchObject({ update: 0, faulty: 0 });

  // "Status" is also a column of every export, so it does not mean the field.
  await upload(admin, `id,Shop,Status,band\n${leeds.id},=1+1,Online,01\n${bare.id},,Online,`, 'empty=clear');
  expect([await fieldsOf(leeds), await fieldsOf(bare)]).toEqual([{ store: '=1+1', band: '01' }, {}]);
});

test('commas and percent signs in a value are exported as they are', async () => {
  const values = { store: '1,100%, %2C', band: '%' };
  const before = await fieldsOf(leeds);
  await set(leeds, values);
  const [headings, row] = rowsOf(await exported(admin, { format: 'csv' }, { resources: [leeds.id] }));
  expect(['fields.store', 'fields.band'].map((column) => row[headings.indexOf(column)])).toEqual(Object.values(values));
  await set(leeds, before);
});

test('a field in the host of an address is refused, and one in its path is stored as typed', async () => {
  const save = (zone: object) => admin.post('/layouts', { name: 'Page', zones: [{ ...FULL, ...zone }] });
  for (const zone of [
    { kind: 'web', url: 'https://{device.store}.example.com' },
    { kind: 'qr', text: 'https://example.com:{device.band}' },
  ])
    expect(JSON.stringify((await save(zone)).body.errors)).toContain("cannot be part of the site's name");
  const url = 'https://example.com/{device.store}';
  expect((await save({ kind: 'web', url })).body.resource.zones[0].url).toBe(url);
});

test('deleting a field says what uses it, widens no campaign or list, and leaves its placeholder empty', async () => {
  const { id } = await define('region');
  const path = `/device-fields/${id}`;
  const { create, layout } = publisher(admin);
  const filter = 'fields.region ne North';
  await set(leeds, { region: 'North' });
  const layout_id = await layout({ ...FULL, kind: 'text', text: '{device.region}' });
  await admin.post('/templates', { name: 'Regional', layout_id });
  await admin.post('/lists', { type: 'create', name: 'South', section: 'devices', filters: filter });
  const dates = { start_date: '2020-01-01', end_date: '2090-01-01' };
  const campaign = await create('campaigns', {
    name: 'Sale',
    ...dates,
    items: [{ layout_id }],
    devices: { selection: { filter } },
  });
  const reached = async (of: string) => (await admin.get(`/campaigns/${campaign}/screens`, { of })).body.total;
  expect((await admin.post(`/campaigns/${campaign}/publish`)).body).toMatchObject({ success: true });
  await set(york, { region: 'North' });
  expect([(await manifestOf(york)).campaigns, (await manifestOf(bare)).campaigns.length]).toEqual([undefined, 1]);

  expect((await admin.call('PUT', path, { name: 'Area' })).body.resource).toEqual({ id, key: 'region', name: 'Area' });
  expect((await admin.get(`${path}/usage`)).body).toMatchObject({
    devices: 2,
    lists: 1,
    layouts: { count: 1 },
    templates: { count: 1, names: ['Regional'] },
    campaigns: { names: ['Sale'] },
    published: true,
  });
  expect((await admin.call('DELETE', path)).status).toBe(409);

  await admin.post('/campaigns/operations', { operation: 'stop', resources: [campaign] });
  expect((await admin.call('DELETE', path)).status).toBe(200);
  expect(await reached('draft')).toBe(0);
  expect(JSON.stringify((await admin.post(`/campaigns/${campaign}/publish`)).body)).toContain('has been deleted');
  expect((await admin.get('/lists', { section: 'devices' })).body.resources).toEqual([]);
  expect((await manifestOf(leeds)).fields.region).toBe('');
  expect((await admin.get('/devices', { sort: 'fields.region' })).status).toBe(200);
  await define('region');
  expect(await fieldsOf(leeds)).not.toHaveProperty('region');
});
