import type { ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import { awaitTurn } from '#server/modules/fleet/weather/pace.ts';
import { madeUpForecast } from '../../demo/weather-service.ts';
import type { Agent } from '../support/agent.ts';
import { outsideSite } from '../support/outside-site.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const site = await outsideSite();
afterAll(site.close);
const env = { WEATHER_URL: `${site.url}/compact` };
const MODIFIED = 'Fri, 01 Jan 2027 00:00:00 GMT';

describe('weather', () => {
  const world = useServer({ env: () => env });
  let admin: Agent;
  beforeAll(async () => {
    admin = await world.as('admin');
  });

  function answer(status: number, headers: object = {}, body: unknown = madeUpForecast(50, 0, world.now())) {
    site.pages['/compact'] = (_, response) =>
      response
        .writeHead(status, { 'content-encoding': 'gzip', 'last-modified': MODIFIED, ...headers })
        .end(gzipSync(JSON.stringify(body)));
  }
  beforeEach(() => {
    world.pass(MINUTE);
    site.requests.length = 0;
    answer(200);
  });

  async function screenAt(latitude?: number, longitude?: number, owner = admin) {
    const screen = await pairedScreen(owner);
    if (latitude)
      await world.db.updateTable('devices').set({ latitude, longitude }).where('id', '=', screen.id).execute();
    const ask = async () => (await screen.post('/weather', screen.secret)).body;
    /** What it is told once a fetch that it has caused is over. */
    const settled = () => ask().then(world.finishTasks).then(ask);
    return { ...screen, ask, settled };
  }

  test('is fetched only when asked for, once for neighbours, and by the terms', async () => {
    const [one, other] = [
      await screenAt(53.801234, -1.541234),
      await screenAt(53.7951, -1.5449, await world.as('other')),
    ];
    expect(await (await screenAt()).ask()).toEqual({ status: 'no_position' });
    expect((await one.post('/weather', 'wrong')).status).toBe(401);
    await world.finishTasks();
    expect(site.requests).toEqual([]);

    const entry = (hours: number, air_temperature: number, period: string, symbol_code: string) => ({
      time: new Date(world.now() + hours * HOUR).toISOString(),
      data: { instant: { details: { air_temperature } }, [period]: { summary: { symbol_code } } },
    });
    const timeseries = [
      entry(0, -1.5, 'next_1_hours', 'partlycloudy_night'),
      entry(1, 2, 'next_6_hours', 'lightssleetshowersandthunder_day'),
      entry(7, 3, 'next_12_hours', 'rain'),
    ];
    const expires = new Date(world.now() + 3 * HOUR).toUTCString();
    answer(200, { expires }, { properties: { meta: { updated_at: new Date(world.now()) }, timeseries } });
    expect(await one.ask()).toEqual({ status: 'waiting' });
    const given = await other.settled();
    expect(given.forecast).toEqual({
      stale_at: world.now() + DAY,
      steps: [
        { at: world.now(), celsius: -1.5, sky: 'partly_cloudy', night: true },
        { at: world.now() + HOUR, celsius: 2, sky: 'thunder' },
      ],
    });
    expect((await admin.get('/weather', { latitude: 53.8, longitude: -1.54 })).body).toEqual(given);
    expect(site.requests.map(({ url }) => url)).toEqual(['/compact?lat=53.8&lon=-1.54']);
    expect(site.requests[0].headers).toMatchObject({
      'user-agent': `SignageServer ${new URL(world.url).host}`,
      'accept-encoding': expect.stringContaining('gzip'),
    });

    world.pass(3 * HOUR - MINUTE);
    await one.settled();
    expect(site.requests).toHaveLength(1);
    world.pass(12 * MINUTE);
    answer(304);
    expect(await one.settled()).toEqual(given);
    expect(site.requests.map(({ headers }) => headers['if-modified-since'])).toEqual([undefined, MODIFIED]);
    expect(site.requests[1].headers['cache-control']).toBeUndefined();
  });

  test('outlasts a broken service until it is stale, and comes back with it', async () => {
    const screen = await screenAt(10, 10);
    const first = await screen.settled();
    for (const [status, body] of [
      [500, ''],
      [200, { properties: {} }],
    ] as const) {
      answer(status, {}, body);
      world.pass(2 * HOUR);
      expect(await screen.settled()).toEqual(first);
    }
    expect(site.requests).toHaveLength(3);
    world.pass(DAY);
    expect(await screen.settled()).toEqual({ status: 'unavailable' });
    world.pass(HOUR);
    answer(203);
    expect((await screen.settled()).status).toBe('ready');
    expect(world.logs.join()).toContain('will soon withdraw');
    admin = await world.as('admin');
  });

  test.each([
    [429, { 'retry-after': '1800' }, 30],
    [403, {}, 60],
  ])('stops all calls after a %i', async (status, headers, minutes) => {
    const [one, other] = [await screenAt(status / 10, 1), await screenAt(status / 10, 2)];
    answer(status, headers);
    await one.settled();
    world.pass((minutes - 1) * MINUTE);
    answer(200);
    expect([await one.settled(), await other.settled()]).toEqual(Array(2).fill({ status: 'unavailable' }));
    expect(site.requests).toHaveLength(1);
    world.pass(MINUTE);
    expect((await other.settled()).status).toBe('ready');
    admin = await world.as('admin');
  });

  test("holds up neither a sync nor another account's place while the service hangs", async () => {
    const hanging: ServerResponse[] = [];
    site.pages['/compact'] = (_, response) => void hanging.push(response);
    const own = [await screenAt(20, 1), await screenAt(20, 2), await screenAt(20, 3)];
    for (const screen of own) expect(await screen.ask()).toEqual({ status: 'waiting' });
    await expect.poll(() => hanging).toHaveLength(2);
    answer(200);
    const other = await screenAt(21, 1, await world.as('other'));
    await expect.poll(other.ask).toMatchObject({ status: 'ready' });
    expect((await own[0].sync()).status).toBe(200);
    for (const response of hanging) response.destroy();
    await world.finishTasks();
  });

  test('gives each call its own quarter of a second, by a row that all processes share', async () => {
    const turn = () => awaitTurn(world.server.platform, AbortSignal.abort()).catch(() => {});
    await Promise.all(Array.from({ length: 8 }, turn));
    const next = world.db.selectFrom('rate_limits').select('expires_at').where('key', '=', 'weather:next call');
    expect(await next.execute()).toEqual([{ expires_at: world.now() + 2000 }]);
  });

  test('can be turned off', async () => {
    const screen = await screenAt(30, 30);
    env.WEATHER_URL = 'none';
    await world.restart();
    screen.at(world.url);
    expect([await screen.settled(), (await (await world.as('admin')).get('/weather')).body]).toEqual(
      Array(2).fill({ status: 'off' }),
    );
    expect(site.requests).toEqual([]);
  });
});
