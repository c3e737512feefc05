import { beforeAll, expect, test } from 'vitest';
import { MINUTE } from '#contract/constants.ts';
import { SHEET_LIMITS } from '#contract/limits.ts';
import { SHEET_FORMATS } from '#contract/sheets.ts';
import type { Agent } from '../support/agent.ts';
import { exported, rowsOf, upload } from '../support/sheets.ts';
import { PORTAL, useServer } from '../support/test-server.ts';

const world = useServer({ devices: 50 });
const NAMES = ['=SUM(A1)', "'=quoted", '0042', '-1', 'a;b,"c"', 'two\r\nlines', '_x0041_', '<img src=x>', '📺 1E5'];
let admin: Agent;
let ids: number[];
const everything = async () => (await admin.get('/devices', { filter: 'id gt 0' })).body.resources;
const idsIn = (file: Buffer) =>
  rowsOf(file)
    .slice(1)
    .map(([id]) => Number(id));

beforeAll(async () => {
  admin = await world.as('admin');
  ids = (await everything()).map(({ id }) => id).slice(0, NAMES.length);
  const change = { tags: ['Paris, Nord', '"Q"', '+1'], address: 'я'.repeat(300), latitude: -0.0001, longitude: 0 };
  await admin.operate('patch', ids, { resources: ids.map((id, index) => ({ id, name: NAMES[index], ...change })) });
});

test.each(SHEET_FORMATS.flatMap((format) => ['en', 'de', 'ru'].map((language) => [format, language])))(
  'an export as %s in %s imports back with no change',
  async (format, language) => {
    const agent = await world.as('admin');
    agent.headers['accept-language'] = language;
    const before = await everything();
    const { body } = await upload(admin, await exported(agent, { format, subfolders: true }));
    expect(body.counts).toEqual({ add: 0, update: 0, none: 50, faulty: 0 });
    expect(body.cells).toEqual({ emptied: 0, newer: 0, conflicts: 0 });
    expect(body.columns).toHaveLength(13);
    expect(body.rows[0].values).toMatchObject({
      name: '=SUM(A1)',
      tags: expect.arrayContaining(['Paris, Nord']),
      latitude: -0.0001,
    });
    expect(await everything()).toEqual(before);
  },
);

test('a name that looks like a formula stays text', async () => {
  const one = (format: string) => exported(admin, { format, columns: ['name'] }, { resources: [ids[0]] });
  expect(String(await one('csv'))).toContain(`\uFEFF"ID","Name","Export stamp"\r\n${ids[0]},"'=SUM(A1)",`);
  for (const format of ['xls', 'xlsx']) expect(rowsOf(await one(format))[1].slice(0, 2)).toEqual([ids[0], '=SUM(A1)']);
});

test("an export has the list's rows in the list's order, and the id before the chosen columns", async () => {
  const [selection, order] = [
    { filter: 'tags eq Sales', search: 'menu' },
    { sort: 'name', direction: 'desc' },
  ];
  const listed = (await admin.get('/devices', { ...selection, ...order })).body.resources.map(({ id }) => id);
  const columns = ['channel', 'thumbnail', 'name'];
  const file = await exported(admin, { ...order, columns }, { selection: { ...selection, except: [listed[0]] } });
  expect(rowsOf(file)[0]).toEqual(['ID', 'Channel', 'Name', 'Export stamp']);
  expect(listed.length).toBeGreaterThan(2);
  expect(idsIn(file)).toEqual(listed.slice(1));
  expect(idsIn(await exported(admin, order, { resources: listed.toReversed() }))).toEqual(listed);
});

test("an export of a folder has the folder's own devices, and those below it if asked", async () => {
  const { resources } = (await admin.get('/devices')).body;
  const selection = { folder: resources.find(({ name }) => name === 'Flagship stores').id };
  expect(idsIn(await exported(admin, {}, { selection }))).toEqual([]);
  expect(idsIn(await exported(admin, { subfolders: true }, { selection }))).toHaveLength(8);
});

test("a viewer in a widget exports with the bare operation, and another account's id is not found", async () => {
  const { body } = await (await world.as('viewer', PORTAL)).operate('export', ids);
  const download = await fetch(body.url);
  expect(download.headers.get('content-disposition')).toMatch(/^attachment; filename="devices-[\d-]+\.xls"$/);
  expect(idsIn(Buffer.from(await download.arrayBuffer()))).toEqual(ids);
  expect((await (await world.as('other')).operate('export', ids)).status).toBe(404);
  expect(idsIn(await exported(await world.as('other'), {}))).toHaveLength(3);
});

test('an export needs view_devices', async () => {
  await world.db.updateTable('roles').set({ permissions: '[]' }).where('name', '=', 'Viewer').execute();
  expect((await (await world.as('viewer')).operate('export', ids)).status).toBe(403);
});

test('an export reports its progress', async () => {
  const live = await admin.live();
  await admin.post('/devices/operations?task=mine', { operation: 'export', resources: ids });
  await live.settle();
  expect(live.heard('progress')).toMatchObject([{ task: 'mine', done: ids.length, total: ids.length }]);
});

test('a download ends with its sign-in, and after a few minutes', async () => {
  const leaving = await world.as('admin');
  const [ended, kept] = [
    (await leaving.operate('export', ids)).body.url,
    (await admin.operate('export', ids)).body.url,
  ];
  await leaving.post('/auth/logout');
  const status = async (url: string) => (await fetch(url)).status;
  expect([await status(ended), await status(kept)]).toEqual([404, 200]);
  world.pass(SHEET_LIMITS.downloadMinutes * MINUTE);
  expect(await status(kept)).toBe(404);
});
