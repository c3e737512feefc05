import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '#contract/constants.ts';
import { RATES } from '#contract/limits.ts';
import { newScreen, pairedScreen, register } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();

test('a registered screen is told, collects its secret, and gets its manifest', async () => {
  const admin = await world.as('admin');
  const screen = await newScreen(world.url);
  const socket = await screen.socket();
  expect((await screen.claim()).body).toEqual({ secret: null });

  const told = socket.next('changed');
  const { body } = await register(admin, ` ${screen.code.toLowerCase()} `);
  await told;
  expect(body.resources).toMatchObject([
    {
      unique_key: screen.code,
      platform: 'Test bench',
      width: 1920,
      timezone: 'Europe/Berlin',
      status: 'offline',
      license: { key: expect.any(String) },
    },
  ]);

  expect((await screen.claim()).body).toEqual((await screen.claim()).body);
  expect((await screen.sync()).body).toMatchObject({
    name: `Screen ${screen.code}`,
    licensed: true,
    branding: { product_name: 'Northlight' },
  });
  expect((await screen.claim()).status).toBe(401);
});

test('the code that everyone can see collects nothing', async () => {
  const screen = await newScreen(world.url);
  await register(await world.as('admin'), screen.code);
  expect((await screen.post('/claim', screen.code)).status).toBe(401);
  expect((await screen.post('/sync', screen.token, { platform: 'x', width: 1, height: 1 })).status).toBe(401);
});

test('a used code is "already registered" to its account and unknown to others', async () => {
  const admin = await world.as('admin');
  const { code } = await pairedScreen(admin);
  expect(await register(admin, code)).toMatchObject({
    status: 409,
    body: { message: 'The code is already registered' },
  });
  expect(await register(await world.as('other'), code)).toMatchObject({
    status: 404,
    body: { message: 'devices_not_found' },
  });
});

test('one wrong code registers none, and is pointed out', async () => {
  const admin = await world.as('admin');
  const { code } = await newScreen(world.url);
  expect(Object.keys((await register(admin, code, 'AAAAAA')).body.errors)).toEqual(['codes.1']);
  expect((await register(admin, code, code)).body.resources).toHaveLength(1);
});

test('of two accounts that race for a code, one wins', async () => {
  const agents = [await world.as('admin'), await world.as('reseller')];
  const { code } = await newScreen(world.url);
  const replies = await Promise.all(agents.map((agent) => register(agent, code)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect(await world.db.selectFrom('devices').select('id').where('unique_key', '=', code).execute()).toHaveLength(1);
});

test('a code lasts seven days from when its screen was last on, and a registered screen can wait longer', async () => {
  const [boxed, switchedOn] = [await newScreen(world.url), await newScreen(world.url)];
  world.pass(6 * DAY);
  await switchedOn.claim();
  world.pass(DAY + HOUR);
  const admin = await world.as('admin');
  expect((await register(admin, boxed.code)).body.message).toBe('devices_not_found');
  expect((await register(admin, switchedOn.code)).status).toBe(200);
  world.pass(30 * DAY);
  expect((await switchedOn.claim()).body.secret).toEqual(expect.any(String));
});

test('past its licences an account still registers screens, which say so; a deleted one frees its licence', async () => {
  const other = await world.as('other');
  const screens = await Promise.all([1, 2, 3].map(() => pairedScreen(other)));
  const licensed = await Promise.all(screens.map(async (screen) => (await screen.sync()).body.licensed));
  expect([...licensed].sort()).toEqual([false, true, true]);

  await other.operate('delete', [screens[licensed.indexOf(true)].id]);
  expect((await (await pairedScreen(other)).sync()).body.licensed).toBe(true);
});

test('a screen is online at 4:59 of silence and offline at 5:01, and tables are told', async () => {
  const admin = await world.as('admin');
  const live = await admin.live();
  const screen = await pairedScreen(admin);
  const changes = () =>
    live
      .heard('deviceStatus')
      .flatMap(({ devices }) => devices.filter(({ id }) => id === screen.id).map(({ status }) => status));
  await expect.poll(changes).toEqual(['online']);
  const { last_connected } = await admin.device(screen.id);

  world.pass(5 * MINUTE - SECOND);
  // Once another screen has come online, the server has looked at this one since the clock moved.
  const witness = await pairedScreen(admin);
  await expect.poll(async () => (await admin.device(witness.id)).status).toBe('online');
  await admin.rename(screen.id, 'Renaming is no heartbeat');
  expect(await admin.device(screen.id)).toMatchObject({ status: 'online', last_connected });

  world.pass(2 * SECOND);
  await expect.poll(changes).toEqual(['online', 'offline']);
  await (await screen.socket()).settle();
  await expect.poll(changes).toEqual(['online', 'offline', 'online']);
});

test('a rename and a deletion reach the screen', async () => {
  const admin = await world.as('admin');
  const screen = await pairedScreen(admin);
  const socket = await screen.socket();
  await Promise.all([socket.next('changed'), admin.rename(screen.id, 'Foyer')]);
  expect((await screen.sync()).body.name).toBe('Foyer');
  await Promise.all([socket.next('changed'), admin.call('DELETE', `/devices/${screen.id}`)]);
  expect((await screen.sync()).status).toBe(401);
  expect((await admin.get(`/devices/${screen.id}`)).status).toBe(404);
});

test('a screen that turns reports its new size, and an unknown time zone does not stop it', async () => {
  const admin = await world.as('admin');
  const screen = await pairedScreen(admin, 'Turned', { timezone: 'Mars/Olympus' });
  await screen.sync({ width: 1080, height: 1920 });
  expect(await admin.device(screen.id)).toMatchObject({ width: 1080, height: 1920, timezone: 'UTC' });
});

test('an account that guesses codes is stopped, even from learning that one is right', async () => {
  const reseller = await world.as('reseller');
  const { code } = await newScreen(world.url);
  const guesses = Array.from({ length: RATES.unknownCodesPerAccount.max + 1 }, (_, index) => `A${10_000 + index}`);
  expect((await register(reseller, ...guesses)).status).toBe(429);
  expect((await register(reseller, code)).status).toBe(429);
  world.pass(HOUR);
  expect((await register(reseller, code)).status).toBe(200);
});

test('a device and its secret outlast a restart', async () => {
  const screen = await pairedScreen(await world.as('admin'), 'Survivor');
  await world.restart();
  const { post } = await newScreen(world.url);
  expect((await post('/sync', screen.secret, { platform: 'x', width: 1, height: 1 })).body.name).toBe('Survivor');
});
