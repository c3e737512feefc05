import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '#contract/constants.ts';
import { RATES } from '#contract/limits.ts';
import { REFRESH_COOKIE } from '#server/kernel/gate/cookies.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { setAllowedOrigins } from '#server/modules/identity/embed/origins.ts';
import { PASSWORD } from '../../demo/logins.ts';
import { PORTAL, useServer } from '../support/test-server.ts';

const EVERYWHERE = 'https://everywhere.example.com';
const world = useServer({ env: { EMBED_ORIGINS: `${EVERYWHERE}/` } });

describe('the console', () => {
  test('signs in with an address in any case, and learns who it is', async () => {
    const agent = world.agent();
    const login = await agent.login(' Viewer@Example.COM ');
    expect(login.body).toEqual({ success: true, twofa: true });
    expect(login.headers.get('set-cookie')).toMatch(/HttpOnly.*SameSite=Lax/);
    expect((await agent.get('/auth/status')).body).toMatchObject({
      success: true,
      user: { email: 'viewer@example.com' },
      account: { company_name: 'Copper Kettle Cafés', status: 1 },
      role: { view_devices: true, edit_devices: false },
      branding: { product_name: 'Northlight' },
    });
  });

  test('gets the same answer for a wrong password and an unknown address', async () => {
    const wrong = await world.agent().login('admin@example.com', 'Wrong-pass1!');
    const unknown = await world.agent().login('nobody@example.com');
    expect([wrong.status, wrong.body]).toEqual([404, unknown.body]);
  });

  test('gets a brand by its uuid before signing in, and the default look for an unknown one', async () => {
    const { body } = await world.agent().get(`/auth/status/${world.brand}`);
    expect(body).toMatchObject({ success: false, message: 'unauthenticated', branding: { primary_colour: '#0f6f7a' } });
    expect((await fetch(world.url + body.branding.logo)).headers.get('content-security-policy')).toContain('sandbox');
    expect((await world.agent().get('/auth/status/nonsense')).body.branding).toBeNull();
  });

  test('gets 419 for a change without the XSRF token', async () => {
    const agent = await world.as('admin');
    agent.headers['x-xsrf-token'] = 'stale';
    expect((await agent.post('/auth/logout')).status).toBe(419);
    expect((await agent.get('/devices')).status).toBe(200);
  });

  test('is signed out for good by logout, which also closes its socket', async () => {
    const agent = await world.as('admin');
    const cookies = new Map(agent.cookies);
    const live = await agent.live();
    await agent.post('/auth/logout');
    agent.cookies = cookies;
    expect((await agent.get('/devices')).body).toMatchObject({ success: false, message: 'unauthenticated' });
    expect(await live.closed).toBe(4401);
  });

  test('stays signed in while in use, and not after two idle weeks', async () => {
    const agent = await world.as('admin');
    for (const [idle, status] of [
      [13, 200],
      [13, 200],
      [15, 401],
    ]) {
      world.pass(idle * DAY);
      expect((await agent.get('/devices')).status).toBe(status);
    }
  });

  test("has its cookie ignored when another site's page sends it, even an allowed one", async () => {
    const page = world.agent(PORTAL);
    page.cookies = (await world.as('admin')).cookies;
    expect((await page.get('/devices')).status).toBe(401);
    expect((await page.live()).admitted).toBe(false);
    expect((await page.post('/auth/refresh')).body).toEqual({ success: false });
  });
});

describe('a widget', () => {
  test('gets a token that works with no cookie, from its own origin only', async () => {
    const widget = await world.as('admin', PORTAL);
    widget.cookies.clear();
    expect((await widget.get('/devices')).status).toBe(200);
    for (const origin of [EVERYWHERE, undefined]) {
      const thief = Object.assign(world.agent(origin), { tokens: widget.tokens });
      expect((await thief.get('/devices')).status).toBe(401);
      expect((await thief.live()).admitted).toBe(false);
    }
  });

  test('renews an expired token with no cookie, until it signs out', async () => {
    const widget = await world.as('admin', PORTAL);
    widget.cookies.clear();
    world.pass(16 * MINUTE);
    expect((await widget.get('/devices')).status).toBe(401);
    await widget.post('/auth/refresh', { renewal: widget.tokens.renewal });
    expect((await widget.get('/devices')).status).toBe(200);
    await widget.post('/auth/logout');
    expect((await widget.post('/auth/refresh', { renewal: widget.tokens.renewal })).body.success).toBe(false);
  });

  test('cannot pass one kind of token off as the other', async () => {
    const widget = await world.as('admin', PORTAL);
    const { token, renewal } = widget.tokens;
    expect((await widget.post('/auth/refresh', { renewal: token })).body.success).toBe(false);
    widget.tokens = { token: renewal };
    expect((await widget.get('/devices')).status).toBe(401);
  });

  test('has a partitioned refresh cookie for each brand', async () => {
    const cookieFor = async (brand: string) =>
      (
        await world.agent(PORTAL).post(`/auth/login?brand=${brand}`, { email: 'admin@example.com', password: PASSWORD })
      ).headers
        .getSetCookie()
        .find((cookie) => cookie.startsWith(REFRESH_COOKIE));
    const [one, other] = [await cookieFor('one'), await cookieFor('other')];
    for (const flag of ['HttpOnly', 'Secure', 'SameSite=None', 'Partitioned']) expect(one).toContain(flag);
    expect(one.split('=')[0]).not.toBe(other.split('=')[0]);
  });

  test('has its refresh cookie replaced on use, with a grace for a second tab', async () => {
    const { cookies } = await world.as('admin', PORTAL);
    const tab = () => Object.assign(world.agent(PORTAL), { cookies: new Map(cookies) });
    const first = tab();
    expect((await first.post('/auth/refresh')).body.success).toBe(true);
    expect(first.cookies).not.toEqual(cookies);
    expect((await tab().post('/auth/refresh')).body.success).toBe(true);
    world.pass(31 * SECOND);
    expect((await tab().post('/auth/refresh')).body.success).toBe(false);
    expect((await first.post('/auth/refresh')).body.success).toBe(true);
  });

  test('on a site that nobody lists gets a preflight, then a 403 that it can read', async () => {
    const origin = 'https://stranger.example.com';
    const headers = { origin, 'access-control-request-method': 'POST' };
    expect((await fetch(`${world.url}/spa/api/auth/login`, { method: 'OPTIONS', headers })).status).toBe(204);
    const reply = await world.agent(origin).get('/auth/status');
    expect([reply.status, reply.headers.get('access-control-allow-origin')]).toEqual([403, origin]);
    expect(reply.body.message).toMatch(/stranger\.example\.com.*EMBED_ORIGINS/);
  });

  test("on a customer's site reaches neither its sibling nor its parent, and nothing once unlisted", async () => {
    const origin = 'https://clinic.example.com';
    const clinic = await world.accountOf('other');
    await setAllowedOrigins(world.server.platform, clinic, [origin]);
    const wrongPassword = await world.agent(origin).login('other@example.com', 'Wrong-pass1!');
    for (const email of ['admin@example.com', 'reseller@example.com']) {
      expect((await world.agent(origin).login(email)).body).toEqual(wrongPassword.body);
    }

    const widget = await world.as('other', origin);
    await setAllowedOrigins(world.server.platform, await world.accountOf('admin'), [origin]);
    await setAllowedOrigins(world.server.platform, clinic, []);
    expect((await widget.get('/devices')).status).toBe(401);
  });

  test('on a site in EMBED_ORIGINS reaches every account', async () => {
    expect((await world.agent(EVERYWHERE).login('reseller@example.com')).status).toBe(200);
  });
});

test('a suspended account cannot sign in, and its sign-ins stop working', async () => {
  const agent = await world.as('other');
  await world.db
    .updateTable('accounts')
    .set({ suspended: 1 })
    .where('id', '=', await world.accountOf('other'))
    .execute();
  expect((await agent.get('/devices')).status).toBe(401);
  expect((await world.agent().login('other@example.com')).body.code).toBe('account_suspended');
});

test('too many wrong passwords from one client are refused for a while', async () => {
  const { max, window } = RATES.failedSignInsPerClient;
  world.pass(window);
  await consumeRateLimit(world.server.platform, 'failedSignInsPerClient', '127.0.0.1', max - 1);
  expect((await world.agent().login('admin@example.com')).status).toBe(200);
  expect((await world.agent().login('nobody@example.com')).status).toBe(404);
  const refused = await world.agent().login('admin@example.com');
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '900']);
  world.pass(window);
  expect((await world.agent().login('admin@example.com')).status).toBe(200);
});

test('the log is JSON and holds no password, cookie or token', async () => {
  const widget = await world.as('admin', PORTAL);
  await widget.get('/devices');
  await fetch(`${world.url}/setup/a-secret-in-the-path?and=a-secret-in-the-query`);
  await widget.get('/dashboard');
  expect(world.logs.map((line) => JSON.parse(line).req?.route)).toContain('/spa/api/auth/login');
  for (const secret of [PASSWORD, widget.tokens.token, ...widget.cookies.values(), 'a-secret']) {
    expect(world.logs.join('')).not.toContain(secret);
  }
});
