import { expect, test } from 'vitest';
import { confirmed, NEW_PASSWORD } from '../support/guest.ts';
import { useGuestServer } from '../support/guest-server.ts';
import { named } from '../support/people.ts';
import { PORTAL } from '../support/test-server.ts';

const world = useGuestServer();
const PAGE = `${PORTAL}/signage?tab=screens#top`;
const remind = (email: string, return_to?: string) => world.agent().post('/auth/password/remind', { email, return_to });

async function allow(who: 'admin' | 'other', origins: string[]) {
  expect((await (await world.as(who)).call('PUT', '/embed/origins', { origins })).status).toBe(200);
}

/** Uses the next mail's link, which opens this server and names no other site, and gives the page to go on to. */
async function follow(email: string, meanwhile?: () => Promise<void>) {
  const { link } = await world.outbox.next(email);
  expect(link).toMatch(new RegExp(`^${world.url}/password/reset/[\\w/-]+\\?lng=en$`));
  await meanwhile?.();
  const token = new URL(link).pathname.split('/')[3];
  const { status, body } = await world
    .agent()
    .post('/auth/password/reset', { email, token, ...confirmed(NEW_PASSWORD) });
  expect(status).toBe(200);
  return body.return_to;
}

async function invite(email: string, return_to?: string) {
  const admin = await world.as('admin');
  const role_id = (await admin.get('/auth/status')).body.role.id;
  return admin.post('/users', { ...named(email), role_id, return_to });
}

test('a reset leads back to its page without the query, and the next reset does not', async () => {
  const email = await world.newUser();
  await remind(email, PAGE);
  expect(await follow(email)).toBe(`${PORTAL}/signage#top`);
  await remind(email, PAGE);
  await world.outbox.next(email);
  await remind(email);
  expect(await follow(email)).toBeUndefined();
});

test("a site that does not reach the user's account is dropped from a reset, and refused in an invitation", async () => {
  await allow('other', ['https://other.example']);
  for (const page of ['https://other.example/', 'https://unlisted.example/', `${PORTAL}@unlisted.example/`]) {
    const email = await world.newUser();
    expect((await remind(email, page)).status).toBe(200);
    expect(await follow(email)).toBeUndefined();
    const { status, body } = await invite('refused@example.org', page);
    expect([status, body.message]).toEqual([400, expect.stringContaining('not on a site that is allowed')]);
  }
  expect((await remind('admin@example.com', 'javascript:alert(1)')).status).toBe(400);
  expect((await (await world.as('admin')).get('/users', { search: 'refused@' })).body.resources).toEqual([]);
});

test('a site that is no longer allowed when the link is used is not led to', async () => {
  await allow('admin', ['https://own.example']);
  expect((await invite('late@example.org', 'https://own.example/')).status).toBe(200);
  expect(await follow('late@example.org', () => allow('admin', []))).toBeUndefined();
});

test("an invitation keeps its page when it is sent again, and a stranger's reminder does not change it", async () => {
  const [admin, email] = [await world.as('admin'), 'again@example.org'];
  const { id } = (await invite(email, `${PORTAL}/first`)).body.resource;
  for (const send of [
    () => admin.post('/users/operations', { operation: 'invite', resources: [id], data: { return_to: PAGE } }),
    () => admin.post('/users/operations', { operation: 'invite', resources: [id] }),
    () => remind(email, `${PORTAL}/elsewhere`),
  ]) {
    await world.outbox.next(email);
    expect((await send()).status).toBe(200);
  }
  expect(await follow(email)).toBe(PAGE);
});

test("a new customer's invitation leads back too", async () => {
  const reseller = await world.as('reseller');
  const create = (email: string, fields = {}) =>
    reseller.post('/childAccounts', { company_name: email, ...named(email), ...fields });
  await create('first@example.org', { return_to: PAGE });
  const { id } = (await create('second@example.org', { invite: false })).body.resource;
  await reseller.post(`/childAccounts/${id}/invitation`, { return_to: PAGE });
  expect([await follow('first@example.org'), await follow('second@example.org')]).toEqual([PAGE, PAGE]);
});
