import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { addDevices } from '#server/modules/fleet/devices/registration.ts';
import { recordPlays } from '#server/modules/insight/reports/plays.ts';
import { pairedScreen } from '../support/screen.ts';
import { rowsOf } from '../support/sheets.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const SETTLED = { timeout: 10_000 };

/** Moves the clock to noon in UTC of a day that no other test has touched. */
async function freshDay() {
  world.pass(4 * DAY - (world.now() % DAY) + 12 * HOUR);
  const today = world.now();
  const period = { from: dateOf(today - DAY), to: dateOf(today + 2 * DAY) };
  const day = {
    period,
    admin: await world.as('admin'),
    async pass(time: number) {
      world.pass(time);
      day.admin = await world.as('admin');
    },
    rows: async (kind: string, query = {}) =>
      (await day.admin.get(`/reports/${kind}`, { ...period, ...query })).body.resources,
    summary: async () => (await day.admin.get('/reports/summary', period)).body,
  };
  return day;
}

const play = (started_at: number, more = {}) => ({
  zone: 0,
  started_at,
  duration: 8000,
  media_id: 9001,
  media_name: 'Soup',
  layout_id: 9002,
  layout_name: 'Window',
  ...more,
});
const plays = (count: number, more = {}) =>
  Array.from({ length: count }, (_, zone) => play(world.now(), { zone, ...more }));
const send = async (screen, sent: object[]) =>
  expect((await screen.post('/plays', screen.secret, { plays: sent })).status).toBe(200);
const licenseOf = (screen) => world.db.updateTable('licenses').where('device_id', '=', screen.id);

describe('plays', () => {
  test('one that went on after a reload counts once, for its whole time', async () => {
    const { admin, rows } = await freshDay();
    const screen = await pairedScreen(admin, 'Lobby');
    const [cut, whole] = [plays(1), plays(1, { duration: 20_000 })];
    await send(screen, cut);
    await Promise.all([send(screen, whole), send(screen, whole)]);
    await send(screen, cut);
    expect(await rows('media')).toMatchObject([{ plays: 1, duration: 20_000 }]);
    await admin.operate('delete', [screen.id]);
  });

  test('count once however often they are sent, and outlive their media and their device', async () => {
    const { admin, rows, summary } = await freshDay();
    const screen = await pairedScreen(admin, 'Lobby');
    const { id } = (await admin.post('/media', { name: 'Menu', url: 'https://example.com/menu' })).body.resource;
    const three = plays(3, { media_id: id, media_name: 'Old menu' });
    await send(screen, [three[0], three[0]]);
    await Promise.all([send(screen, three), send(screen, three)]);
    expect(await rows('media')).toEqual([
      { id, name: 'Menu', deleted: false, plays: 3, duration: 24_000, uptime: null },
    ]);

    for (const [section, item] of Object.entries({ media: id, devices: screen.id })) {
      await admin.post(`/${section}/operations`, { operation: 'delete', resources: [item] });
      const purged = await admin.post(`/trash/${section}/operations`, { operation: 'purge', resources: [item] });
      expect(purged.status).toBe(200);
    }
    expect(await rows('media')).toMatchObject([{ name: 'Old menu', deleted: true, plays: 3 }]);
    expect(await rows('layouts')).toMatchObject([{ name: 'Window', plays: 3 }]);
    expect(await rows('devices')).toMatchObject([{ name: 'Lobby', deleted: true, plays: 3 }]);
    expect((await summary()).totals.plays).toBe(3);
  });

  test("fall on the device's own day, and on the day of arrival if its clock is wrong", async () => {
    const day = await freshDay();
    const screen = await pairedScreen(day.admin, 'Far east', { timezone: 'Pacific/Kiritimati' });
    const noon = world.now();
    await day.pass(DAY);
    await send(screen, [play(noon), play(0), play(Number.MAX_SAFE_INTEGER, { duration: 2 ** 31 - 1 })]);
    expect((await day.summary()).days.map(({ plays, duration }) => [plays, duration])).toEqual([
      [0, 0],
      [0, 0],
      [1, 8000],
      [2, 8000 + DAY],
    ]);
  });

  test('count only under a licence with analytics, and stay when it ends', async () => {
    const day = await freshDay();
    const [ending, plain] = [await pairedScreen(day.admin, 'Ending'), await pairedScreen(day.admin, 'Plain')];
    const before = (await day.summary()).devices;
    const start = world.now();
    await licenseOf(plain).set({ additional: '[]' }).execute();
    const spare = await world.db.deleteFrom('licenses').where('device_id', 'is', null).returningAll().execute();
    await licenseOf(ending)
      .set({ valid_until: start + MINUTE })
      .execute();
    await send(plain, plays(2));
    await send(ending, plays(1));
    await day.pass(2 * MINUTE);
    await send(ending, [play(start + 1), play(start + MINUTE)]);

    expect(await day.rows('devices', { limit: 1 })).toMatchObject([{ name: 'Ending', plays: 2 }]);
    expect(await day.summary()).toMatchObject({
      totals: { plays: 2 },
      devices: { included: before.included - 2, left_out: before.left_out + 2 },
    });
    await world.db.insertInto('licenses').values(spare).execute();
  });

  test("of the owner's own screens need no licence", async () => {
    const { platform } = world.server;
    const owner = await accountById(platform, await world.accountOf('owner'));
    const report = { platform: 'Test', width: 1, height: 1, timezone: 'UTC' } as any;
    const [id] = await addDevices(platform, owner, [{ code: '#OWN', name: 'Own', report }]);
    const screen = await world.db.selectFrom('devices').selectAll().where('id', '=', id).executeTakeFirst();
    await recordPlays(platform, screen, plays(2));
    const totals = world.db.selectFrom('device_days').select('plays').where('account_id', '=', owner.id);
    expect(await totals.execute()).toEqual([{ plays: 2 }]);
  });
});

describe('a report', () => {
  test("shows a group's member their own devices only, and another account nothing", async () => {
    const { admin, period } = await freshDay();
    const [inside, outside] = [await pairedScreen(admin, 'Inside'), await pairedScreen(admin, 'Outside')];
    await send(inside, plays(2));
    await send(outside, [...plays(3), play(world.now(), { zone: 9, media_id: 9003, media_name: 'Cake' })]);
    const folder = (await admin.post('/folders', { section: 'devices', name: 'North' })).body.resource.id;
    await world.db.updateTable('devices').set({ folder_id: folder }).where('id', '=', inside.id).execute();
    const viewer = await world.as('viewer');
    expect((await viewer.get('/reports/summary', period)).status).toBe(403);

    const group_id = (await admin.post('/groups', { name: 'North', folders: { devices: [folder] } })).body.resource.id;
    const role_id = (await admin.post('/roles', { name: 'Analyst', permissions: ['view_reports'] })).body.resource.id;
    await world.db.updateTable('users').set({ group_id, role_id }).where('email', '=', 'viewer@example.com').execute();
    const seenBy = async (agent, kind) => (await agent.get(`/reports/${kind}`, period)).body;
    expect(await seenBy(viewer, 'summary')).toMatchObject({
      totals: { plays: 2 },
      devices: { included: 1, left_out: 0 },
    });
    for (const [kind, name] of Object.entries({ media: 'Soup', layouts: 'Window', devices: 'Inside' })) {
      expect(await seenBy(viewer, kind)).toMatchObject({ total: 1, resources: [{ name, plays: 2 }] });
      expect(await seenBy(await world.as('other'), kind)).toEqual({ total: 0, resources: [] });
    }
  });

  test('sorts, pages and exports, and a name stays text', async () => {
    const { admin, period, rows } = await freshDay();
    const screen = await pairedScreen(admin);
    const names = ['Offer 10', '=1+1', 'offer 9', 'Offer 10', 'Offer 10', 'offer 9'];
    const named = (media_name, zone) =>
      play(world.now(), { zone, media_name, media_id: 9100 + names.indexOf(media_name) });
    await send(screen, names.map(named));

    const namesBy = async (query) => (await rows('media', query)).map(({ name }) => name);
    expect(await namesBy({ offset: 1, limit: 1 })).toEqual(['offer 9']);
    expect(await namesBy({ sort: 'name', direction: 'asc' })).toEqual(['=1+1', 'offer 9', 'Offer 10']);
    expect((await admin.get('/reports/media', { ...period, offset: 50 })).body).toEqual({ resources: [], total: 3 });
    expect(await rows('days', { limit: 1 })).toMatchObject([{ name: dateOf(world.now()), plays: 6 }]);

    const file = async (format) => (await admin.get('/reports/export', { ...period, by: 'media', format })).body;
    expect(rowsOf(await file('xlsx'))).toEqual([
      ['ID', 'Media', 'Plays', 'Play time (seconds)'],
      [9100, 'Offer 10', 3, 24],
      [9102, 'offer 9', 2, 16],
      [9101, '=1+1', 1, 8],
    ]);
    expect(String(await file('csv'))).toContain("'=1+1");
  });

  test.each([
    ['2028-01-01', '2029-01-01', 'at most 366 days'],
    ['2027-01-02', '2027-01-01', 'before the first'],
    ['2027-02-30', '2027-03-01', 'from:'],
  ])('from %s to %s is refused', async (from, to, cause) => {
    const { status, body } = await (await world.as('admin')).get('/reports/devices', { from, to });
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
  });
});

test("uptime runs from a device's first connection, and leaves out the time for which the server was down", async () => {
  const day = await freshDay();
  const screen = await pairedScreen(day.admin, 'Kiosk', { timezone: 'UTC' });
  const mark = () =>
    world.db.selectFrom('uptime_marks').selectAll().where('device_id', '=', screen.id).executeTakeFirst();
  const uptime = async () => (await day.rows('devices')).find(({ id }) => id === screen.id)?.uptime;
  await expect.poll(mark, SETTLED).toMatchObject({ online: 1 });

  // It counts as online for five minutes after its last heartbeat.
  await day.pass(20 * MINUTE);
  await expect.poll(mark, SETTLED).toMatchObject({ online: 0 });
  await expect.poll(uptime, SETTLED).toBe(5 / 20);
  await day.pass(30_000);
  await screen.sync();
  await expect.poll(mark, SETTLED).toMatchObject({ online: 1 });
  await day.pass(4.5 * MINUTE);
  await expect.poll(uptime, SETTLED).toBe(9.5 / 25);

  await world.restart(3 * HOUR);
  await expect.poll(mark, SETTLED).toMatchObject({ online: 0, since: world.now() + 5 * MINUTE });
  await day.pass(18 * MINUTE);
  await expect.poll(uptime, SETTLED).toBe(9.5 / 38);
}, 30_000);
