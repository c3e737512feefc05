import { expect, test } from 'vitest';
import { LIMITS } from '#contract/limits.ts';
import { outcome } from '../support/guest.ts';
import { useGuestServer } from '../support/guest-server.ts';
import { PORTAL } from '../support/test-server.ts';

const world = useGuestServer();
const put = async (name: string, origins: unknown) => (await world.as(name)).call('PUT', '/embed/origins', { origins });
const listed = async (name: string) => (await (await world.as(name)).get('/embed/origins')).body.origins;

test('a customer lists a site of its own, which reaches no other account', async () => {
  const site = 'https://cafes.example.com';
  const { body } = await put('admin', ['HTTPS://Cafes.example.com:443/', site]);
  expect(body.origins).toEqual([site]);
  expect([await listed('admin'), await listed('other'), await listed('reseller')]).toEqual([[site], [], [PORTAL]]);
  expect((await world.agent(site).login('admin@example.com')).status).toBe(200);
  expect((await world.agent(site).login('other@example.com')).body.code).toBe('login_failed');
});

test.each([
  ['a path', ['https://example.com', 'https://example.com/shop'], 'origins.1'],
  ['a wildcard', ['https://*.example.com'], 'origins.0'],
  ['no scheme', ['example.com'], 'origins.0'],
  ['too many', Array(LIMITS.originsPerAccount + 1).fill('https://example.com'), 'origins'],
])('a list with %s is refused by name, and the old one stays', async (_, origins, field) => {
  const { status, body } = await put('reseller', origins);
  expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  expect(await listed('reseller')).toEqual([PORTAL]);
});

test('a viewer can neither read nor change the list', async () => {
  expect(outcome(await (await world.as('viewer')).get('/embed/origins'))).toEqual([403, 'forbidden']);
  expect(outcome(await put('viewer', []))).toEqual([403, 'forbidden']);
});

test("a site that is taken off the list loses its customers' sign-ins and sockets", async () => {
  const widget = await world.as('admin', PORTAL);
  const live = await widget.live();
  await put('reseller', ['https://new.example.com']);
  expect(outcome(await widget.get('/devices'))).toEqual([403, 'origin_not_allowed']);
  live.send({ type: 'heartbeat' });
  expect(await live.closed).toBe(4401);
  expect((await world.agent('https://new.example.com').login('admin@example.com')).status).toBe(200);
});
