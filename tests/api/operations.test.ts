import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test, vi } from 'vitest';
import { COMMAND_FEATURES } from '#contract/commands.ts';
import { DAY } from '#contract/constants.ts';
import { applyRetention } from '#server/kernel/maintenance/retention.ts';
import { removeOldDownloads } from '#server/kernel/sheets/downloads.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const METRICS_TOKEN = 'a-token-for-prometheus';
const world = useServer({ env: { METRICS_TOKEN, KEEP_PLAYS_DAYS: '10', KEEP_LOGS_DAYS: '2' } });

test('metrics need their token, and name routes by their pattern', async () => {
  await (await world.as('admin')).get('/devices/12345');
  const scrape = (token: string) =>
    fetch(`${world.url}/healthz/metrics`, { headers: { authorization: `Bearer ${token}` } });
  expect((await scrape('another')).status).toBe(401);
  expect(await (await scrape(METRICS_TOKEN)).text()).toMatch(
    /placard_database_up 1\n[\s\S]*_count\{method="GET",route="\/spa\/api\/devices\/:id",status="404"\} 1\n/,
  );
});

test("a request's id is in its reply and its log line, and a proxy's is kept only if it is plain", async () => {
  const idOf = async (given: string) =>
    (await fetch(`${world.url}/spa/api/devices`, { headers: { 'x-request-id': given } })).headers.get('x-request-id');
  expect([await idOf('from-proxy'), await idOf('"odd"')]).toEqual([
    'from-proxy',
    expect.stringMatching(/^[\da-f-]{36}$/),
  ]);
  await expect.poll(() => world.logs.join()).toContain('"reqId":"from-proxy"');
});

test('a command whose reply was lost is handed out again, and one that has its result is not', async () => {
  const admin = await world.as('admin');
  const screen = await pairedScreen(admin, undefined, { supportedFeatures: [COMMAND_FEATURES.reboot] });
  await expect.poll(async () => (await admin.device(screen.id)).status).toBe('online');
  await admin.operate('command', [screen.id], { command: 'reboot' });
  const commandsOf = async (fields: object) => (await screen.sync(fields)).body.commands;
  const lost = await commandsOf({});
  expect([lost.length, await commandsOf({}), await commandsOf({ retry: true })]).toEqual([1, [], lost]);
  expect(await commandsOf({ retry: true, results: [{ id: lost[0].id }] })).toEqual([]);
});

test('screens of several accounts that sync at once each get their own', async () => {
  const screens = [await pairedScreen(await world.as('admin'), 'A'), await pairedScreen(await world.as('other'), 'B')];
  const replies = await Promise.all(
    [0, 1, 1, 0]
      .map((index) => screens[index].sync())
      .concat(screens[0].post('/sync', 'wrong', { platform: 'X', width: 1, height: 1 })),
  );
  expect(replies.map(({ status, body }) => body.name ?? status)).toEqual(['A', 'B', 'B', 'A', 401]);
});

test('a socket that does not read is cut off before it holds much', async () => {
  const { socket, closed } = await (await world.as('admin')).live();
  const account = await world.accountOf('admin');
  const devices = Array(2000).fill({ id: 0, status: 'online', last_connected: null });
  socket.pause();
  for (let sent = 0; sent < 400; sent++) world.server.platform.bus.publish('screenshot', { account, devices } as any);
  socket.resume();
  expect(await closed).toBe(1006);
});

test('old plays, logs and exports are removed, and newer ones stay', async () => {
  const admin = await world.as('admin');
  const screen = await pairedScreen(admin);
  const play = (days: number) => ({
    zone: 0,
    started_at: world.now() - days * DAY,
    duration: 1,
    media_id: 1,
    media_name: '',
    layout_id: 1,
    layout_name: '',
  });
  await screen.post('/plays', screen.secret, { plays: [play(8), play(1)] });
  const headers = { authorization: `Bearer ${screen.secret}`, 'content-type': 'application/octet-stream' };
  await fetch(`${world.url}/player/api/log`, { method: 'POST', headers, body: 'Started' });
  await admin.operate('export', [screen.id], { format: 'csv' });
  const { platform } = world.server;
  const download = await vi.waitFor(
    () => world.db.selectFrom('downloads').select('key').executeTakeFirstOrThrow(),
    10_000,
  );
  const keys = [`logs/${screen.id}`, download.key];

  async function leftAfter(days: number) {
    for (const job of [applyRetention, removeOldDownloads])
      await job.run({ ...platform, now: () => world.now() + days * DAY });
    const plays = await world.db.selectFrom('plays').select('id').execute();
    return [plays.length, ...(await Promise.all(keys.map(async (key) => Boolean(await platform.storage.read(key)))))];
  }
  expect([await leftAfter(0), await leftAfter(3)]).toEqual([
    [2, true, true],
    [1, false, false],
  ]);
});

test('a shutdown refuses new requests, and lets a change under way end', async () => {
  const body = JSON.stringify({ platform: 'Late', width: 1, height: 1 });
  const { url } = world;
  const slow = request(`${url}/player/api/pairings`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  slow.flushHeaders();
  await once(slow, 'continue');
  const restarted = world.restart();
  expect((await fetch(`${url}/healthz`)).status).toBe(503);
  const [answer] = await once(slow.end(body), 'response');
  expect(answer.resume().statusCode).toBe(200);
  await restarted;
});

test("a file that the server lacks is not taken for a brand's page, and /switchAccount leads into the console", async () => {
  const get = (path: string) => fetch(world.url + path, { redirect: 'manual' });
  expect([(await get('/favicon.ico')).status, (await get('/robots.txt')).status]).toEqual([404, 404]);
  expect((await get('/switchAccount')).headers.get('location')).toBe('/admin/switchAccount');
});
