import { describe, expect, test } from 'vitest';
import { RATES } from '#contract/limits.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { createOwner } from '../support/owner.ts';
import { useServer } from '../support/test-server.ts';

const CLIENT = '203.0.113.7';

describe.each([
  ['from a trusted proxy names the client', { TRUSTED_PROXIES: '127.0.0.1' }, 429],
  ['from anyone else is ignored', {}, 404],
])('X-Forwarded-For', (behaviour, env, status) => {
  const world = useServer({ empty: true, env });

  test(behaviour, async () => {
    await consumeRateLimit(world.server.platform, 'failedSignInsPerClient', CLIENT, RATES.failedSignInsPerClient.max);
    const forwarded = Object.assign(world.agent(), { headers: { 'x-forwarded-for': CLIENT } });
    expect((await forwarded.login('nobody@example.com')).status).toBe(status);
    expect((await world.agent().login('nobody@example.com')).status).toBe(404);
  });
});

const SETTING = /PUBLIC_URL|TRUSTED_PROXIES/g;
const FORGED = { 'x-forwarded-for': CLIENT, 'x-forwarded-host': 'planted.example' };

describe.each([
  [{}, ['PUBLIC_URL', 'TRUSTED_PROXIES']],
  [{ PUBLIC_URL: 'https://signage.example.com' }, ['TRUSTED_PROXIES']],
  [{ TRUSTED_PROXIES: '127.0.0.1' }, ['PUBLIC_URL']],
  [{ PUBLIC_URL: 'https://signage.example.com', TRUSTED_PROXIES: '127.0.0.1' }, []],
])('behind a proxy with %j', (env, missing) => {
  const world = useServer({ empty: true, env });
  const logged = () => world.logs.map((line) => JSON.parse(line)).filter((line) => line.missing);

  test(`the log and the owner's dashboard name ${missing.join(' and ') || 'nothing'}, and no address`, async () => {
    const owner = await createOwner(world.agent(), world.server.setupLink);
    const warning = async (headers = {}) =>
      (await Object.assign(owner, { headers }).get('/dashboard')).body.server_warning ?? '';
    expect([await warning(), logged()]).toEqual(['', []]);

    const stranger = Object.assign(world.agent(), { headers: FORGED });
    await stranger.get('/auth/status');
    expect(await warning()).toBe('');

    const texts = [];
    for (const language of ['en', 'de', 'ru']) texts.push(await warning({ ...FORGED, 'accept-language': language }));
    for (const text of texts) expect(text.match(SETTING) ?? []).toEqual(missing);
    expect(new Set(texts).size).toBe(missing.length > 0 ? 3 : 1);
    expect(logged().map(({ msg }) => msg.match(SETTING))).toEqual(missing.length > 0 ? [missing] : []);
    expect(JSON.stringify([texts, logged()])).not.toMatch(/planted|\d+\.\d+\.\d+\.\d+/);
  });
});

describe('behind a proxy with no settings', () => {
  const world = useServer();

  test.each(['reseller', 'admin'])('the %s of another account is not told', async (name) => {
    const { status, body } = await Object.assign(await world.as(name), { headers: FORGED }).get('/dashboard');
    expect([status, body.server_warning]).toEqual([200, undefined]);
  });
});
