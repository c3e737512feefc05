import { beforeAll, expect, test, vi } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const NAMES = [
  'Screen 10',
  'screen 2',
  'Ärzte',
  'Zoo',
  'Lobby',
  'da_n',
  'dan',
  '100%',
  'Große Straße',
  'Ёлка',
  "O'Brien \\ Co",
];
const world = useServer();
let admin: Agent;
const names = async (query: object) =>
  (await admin.get('/devices', { ...query })).body.resources.map(({ name }) => name);

beforeAll(async () => {
  admin = await world.as('admin');
  for (const name of NAMES) await pairedScreen(admin, name);
  await vi.waitUntil(async () => (await names({ filter: 'status eq offline' })).length === 0, 10_000);
});

test('the newest come first, a page at a time, with the total', async () => {
  const { body } = await admin.get('/devices', { limit: 2, offset: 1 });
  expect([body.total, body.resources.map(({ name }) => name)]).toEqual([11, ['Ёлка', 'Große Straße']]);
});

test('names sort as people expect', async () => {
  const sorted = [
    '100%',
    'Ärzte',
    'da_n',
    'dan',
    'Große Straße',
    'Lobby',
    "O'Brien \\ Co",
    'screen 2',
    'Screen 10',
    'Zoo',
    'Ёлка',
  ];
  expect(await names({ sort: 'name', direction: 'asc' })).toEqual(sorted);
  expect(await names({ sort: 'name', direction: 'desc' })).toEqual(sorted.toReversed());
});

test.each([
  ['Lobby ', ['Lobby']],
  ['da_', ['da_n']],
  ['%', ['100%']],
  ['STRASSE', ['Große Straße']],
  ['елка', ['Ёлка']],
  ["'brien \\", ["O'Brien \\ Co"]],
])('a search for %j finds %j', async (search, found) => {
  expect(await names({ search })).toEqual(found);
});

test.each([
  ['name in zoo,"grosse strasse"', ['Große Straße', 'Zoo']],
  ['name co screen not name co 10', ['screen 2']],
  ['name eq zoo or name co screen and status eq offline', ['Zoo']],
  ['(name eq zoo or name eq dan) and license_status eq active', ['dan', 'Zoo']],
  ['last_connected lt 2020-01-01', []],
])('the filter %j finds %j', async (filter, found) => {
  expect(await names({ filter })).toEqual(found);
});

test.each([
  ['name co "front', 'The quote at position 9 is never closed.'],
  ['name eq a or constructor eq b', 'There is no column “constructor” (position 14).'],
  ['status eq sleepy', '“sleepy” is not a value of the column at position 1.'],
])('the filter %j is refused with its position', async (filter, message) => {
  const { status, body } = await admin.get('/devices', { filter });
  expect([status, body.errors.filter[0]]).toEqual([400, expect.stringContaining(message)]);
});

test('the dashboard counts devices and licences, and shows the brand’s content', async () => {
  const { body } = await admin.get('/dashboard');
  expect(body.deviceCounts).toEqual({ total_devices: 11, total_online: 11, total_offline: 0 });
  expect(body.licenseCounts).toMatchObject({ active: [{ count: 25 }], expiring: { expired: [{ count: 3 }] } });
  expect(Object.keys(body.links.application_downloads)).toHaveLength(13);
  expect((await admin.get('/misc/news')).body.latest).toHaveLength(2);
});
