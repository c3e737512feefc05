import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR, MEGABYTE } from '#contract/constants.ts';
import type { Agent } from '../support/agent.ts';
import { converted } from '../support/converted.ts';
import { squaresFont } from '../support/font-file.ts';
import { ORGANISATION, outcome, PERSON, register, verify } from '../support/guest.ts';
import { noisyPicture, putPiece } from '../support/large-uploads.ts';
import { upload } from '../support/media-files.ts';
import { bmpOf } from '../support/picture-files.ts';
import { daily, FULL, publisher } from '../support/publishing.ts';
import { give, useAccounts } from '../support/resellers.ts';
import { PORTAL, useServer } from '../support/test-server.ts';

const world = useServer({ env: { TRIAL_STORAGE_MB: '3' } });
const { customerOf, outbox } = useAccounts(world);
const REFUSED = [413, 'storage_quota'];

const storage = async (agent: Agent) => (await agent.get('/storage')).body;
const parts = async (agent: Agent) => (await agent.get('/storage/parts')).body;
const limited = async (megabytes: number, fields = {}) =>
  customerOf(await world.as('owner'), { storage_quota: megabytes * MEGABYTE, ...fields });
const setQuota = async ({ id }: { id: number }, storage_quota: number | null) =>
  (await world.as('owner')).call('PUT', `/childAccounts/${id}`, { storage_quota });
const send = async (agent: Agent, megabytes: number, path?: string) =>
  upload(agent, 'noise.png', await noisyPicture(megabytes), path);
const onDisk = ({ id }: { id: number }) => readdirSync(join(world.folder.path, `files/media/${id}`));

async function purge(agent: Agent, id: number) {
  const reply = await agent.post('/trash/media/operations', { operation: 'purge', resources: [id] });
  expect(reply.status).toBe(200);
}
const trash = (agent: Agent, id: number) => agent.post('/media/operations', { operation: 'delete', resources: [id] });

test('an account has no quota until one is set, and a lower one deletes nothing', async () => {
  const customer = await customerOf(await world.as('owner'));
  const { id } = (await send(customer, 2)).body.resource;
  const before = await storage(customer);
  expect(before).toEqual({ used: expect.any(Number), quota: null, trial: false });
  expect(before.used).toBeGreaterThan(2 * MEGABYTE);

  expect((await setQuota(customer, MEGABYTE)).body.resource).toMatchObject({
    storage: before.used,
    storage_quota: MEGABYTE,
  });
  expect(await storage(customer)).toEqual({ ...before, quota: MEGABYTE });
  expect((await customer.get(`/media/${id}`)).body.resource.status).toBe('ready');
  const refused = await upload(customer, 'a.ttf', squaresFont(), '/fonts/upload');
  expect([...outcome(refused), refused.body.message]).toEqual([...REFUSED, expect.stringMatching(/2[.\d]* of 1 MB/)]);
  expect((await customer.call('PUT', `/childAccounts/${customer.id}`, { storage_quota: null })).status).toBe(403);
  await setQuota(customer, null);
  expect((await send(customer, 1)).status).toBe(200);
});

test('the trash and publications count, and deleting frees the quota and the disk', async () => {
  const customer = await limited(3);
  const content = publisher(customer);
  const { id } = (await send(customer, 2)).body.resource;
  const channel = await content.create('channels', {});
  await content.publish(channel, { layout_id: await content.fullScreen(id) });
  const { used } = await storage(customer);
  expect(await parts(customer)).toMatchObject({ media: used, trash: 0 });

  await trash(customer, id);
  expect(await parts(customer)).toMatchObject({ media: 0, trash: used });
  expect(outcome(await send(customer, 2))).toEqual(REFUSED);
  await purge(customer, id);
  expect((await parts(customer)).published).toBeGreaterThan(2 * MEGABYTE);
  expect(outcome(await send(customer, 2))).toEqual(REFUSED);

  await content.publish(channel, { layout_id: await content.layout() });
  expect(outcome(await send(customer, 2))).toEqual(REFUSED);
  await customer.call('DELETE', '/storage/revisions');
  await world.finishTasks();
  expect([(await storage(customer)).used, onDisk(customer)]).toEqual([0, []]);
  expect((await send(customer, 2)).status).toBe(200);
});

test('while a backup keeps deleted files on the disk, they do not count', async () => {
  const customer = await limited(3);
  const { id } = (await send(customer, 2)).body.resource;
  await world.db
    .insertInto('backups')
    .values({ name: 'running', expires_at: world.now() + HOUR })
    .execute();
  await trash(customer, id);
  await purge(customer, id);
  expect((await send(customer, 2)).status).toBe(200);
  expect(onDisk(customer)).toHaveLength(4);
  await world.db.deleteFrom('backups').execute();
});

test('uploads at once do not pass the quota together', async () => {
  const customer = await limited(3);
  const pictures = await Promise.all([1, 2, 3, 4, 5].map(() => noisyPicture(1)));
  const replies = await Promise.all(pictures.map((one) => upload(customer, 'noise.png', one)));
  expect(replies.map(({ status }) => status)).toEqual(expect.arrayContaining([200, 413]));
  expect((await storage(customer)).used).toBeLessThanOrEqual(3 * MEGABYTE);
});

test('a refusal comes before the body where its size is known, and otherwise before its end', async () => {
  const { token } = (await (await limited(1)).post('/tokens', { name: 'Uploads' })).body;
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'multipart/form-data; boundary=edge' };
  for (const [length, sent] of [
    [{ 'content-length': 50 * MEGABYTE }, 0],
    [{}, 2 * MEGABYTE],
  ] as const) {
    const sending = request(`${world.url}/spa/api/media/upload`, {
      method: 'POST',
      headers: { ...headers, ...length },
    });
    sending.write(`--edge\r\ncontent-disposition: form-data; name="file"; filename="a"\r\n\r\n${'a'.repeat(sent)}`);
    expect((await once(sending, 'response'))[0].statusCode).toBe(413);
    sending.on('error', () => {}).destroy();
  }
});

test('a replacement may use the room of the old file, unless that is published', async () => {
  const customer = await limited(3);
  const content = publisher(customer);
  const { id } = (await send(customer, 2)).body.resource;
  expect((await send(customer, 2, `/media/${id}/upload`)).status).toBe(200);
  expect(onDisk(customer)).toHaveLength(2);
  await content.publish(await content.create('channels', {}), { layout_id: await content.fullScreen(id) });
  expect(outcome(await send(customer, 2, `/media/${id}/upload`))).toEqual(REFUSED);
});

test('a publish frees the earlier copy of a file that was uploaded again', async () => {
  const customer = await limited(9);
  const [content, picture] = [publisher(customer), await noisyPicture(1)];
  const id = await content.upload('noise.png', picture);
  const [channel, layout_id] = [await content.create('channels', {}), await content.fullScreen(id)];
  await content.publish(channel, { layout_id });
  const before = await parts(customer);
  await upload(customer, 'noise.png', picture, `/media/${id}/upload`);
  expect((await parts(customer)).published).toBe(before.media);
  await content.publish(channel, { layout_id });
  await world.finishTasks();
  expect([await parts(customer), onDisk(customer).length]).toEqual([before, 2]);
});

test('an upload in pieces is refused as it begins, counts while it lasts, and counts once at its end', async () => {
  const customer = await limited(3);
  const file = await noisyPicture(2);
  const begin = (size: number) => customer.post('/media/uploads', { name: 'noise.png', size });
  expect(outcome(await begin(4 * MEGABYTE))).toEqual(REFUSED);
  const { id } = (await begin(file.length)).body.resource;
  expect(outcome(await begin(file.length))).toEqual(REFUSED);
  await putPiece(customer, id, file, 0);
  expect((await parts(customer)).uploads).toBe(file.length);
  expect((await customer.post(`/media/uploads/${id}/finish`)).status).toBe(200);
  expect([(await parts(customer)).uploads, onDisk(customer).length]).toEqual([0, 2]);

  const small = await noisyPicture(0.5);
  const late = (await begin(small.length)).body.resource.id;
  await setQuota(customer, MEGABYTE);
  expect(outcome(await putPiece(customer, late, small, 0))).toEqual(REFUSED);
  expect((await customer.get(`/media/uploads/${late}`)).status).toBe(404);
});

test('a conversion whose result does not fit fails with the cause, and keeps nothing', async () => {
  const customer = await limited(0);
  const bitmap = bmpOf({ bits: 24 });
  await setQuota(customer, bitmap.length + 10);
  expect((await converted(world, customer, bitmap)).cause).toMatch(/^failed There is not enough storage/);
  await world.finishTasks();
  expect((await storage(customer)).used).toBe(0);
});

test("a reseller's quota binds its customers, who learn none of its figures", async () => {
  const reseller = await limited(3, { reseller: true });
  const customer = await customerOf(reseller, { storage_quota: 100 * MEGABYTE });
  expect((await send(customer, 2)).status).toBe(200);
  expect((await parts(reseller)).customers).toBe((await storage(reseller)).used);
  expect(outcome(await send(reseller, 2))).toEqual(REFUSED);
  const refused = await send(await customerOf(reseller), 2);
  expect([...outcome(refused), refused.body.message]).toEqual([
    ...REFUSED,
    expect.stringMatching(/^Your provider\D+$/),
  ]);
  expect((await reseller.call('PUT', `/childAccounts/${reseller.id}`, { storage_quota: null })).status).toBe(404);
});

async function trial(email: string) {
  const agent = world.agent();
  await register(agent, email, { uuid: world.brand });
  await verify(agent, outbox, email);
  await agent.post('/auth/register/user', PERSON);
  await agent.post('/auth/register/org', ORGANISATION);
  return Object.assign(agent, { id: await world.accountOf(email.split('@')[0]) });
}

test("a trial's quota ends with its first standard licence, and one that its reseller has set does not", async () => {
  const owner = await world.as('owner');
  const [first, second] = [await trial('first@example.com'), await trial('second@example.com')];
  expect(await storage(first)).toEqual({ used: 0, quota: 3 * MEGABYTE, trial: true });
  await give(owner, first, { count: 1, type: 1 });
  expect((await storage(first)).trial).toBe(true);
  await setQuota(second, 5 * MEGABYTE);
  for (const account of [first, second]) await give(owner, account, { count: 1 });
  expect([(await storage(first)).quota, (await storage(second)).quota]).toEqual([null, 5 * MEGABYTE]);
});

test("a trial is no part of its reseller's quota until it pays", async () => {
  const [reseller, stranger] = [await world.as('reseller'), await trial('stranger@example.com')];
  const id = await world.accountOf('reseller');
  const { used } = await storage(reseller);
  onTestFinished(async () => void (await setQuota({ id }, null)));
  await setQuota({ id }, used + 3 * MEGABYTE);
  expect((await send(stranger, 2)).status).toBe(200);
  expect((await storage(reseller)).used).toBe(used);
  expect((await send(await customerOf(reseller), 2)).status).toBe(200);
  expect(outcome(await send(stranger, 2))).toEqual(REFUSED);
  await give(await world.as('owner'), stranger, { count: 1 });
  expect((await storage(reseller)).used).toBeGreaterThan(used + 4 * MEGABYTE);
});

/** Zones of 0.7 MB. */
const largeZones = () => Array.from({ length: 49 }, () => ({ kind: 'text', ...FULL, text: '€'.repeat(5000) }));

test('content may take as much again as the quota, and can always shrink and be deleted', async () => {
  const customer = await customerOf(await world.as('owner'), { plugins: ['allergy_info'] });
  const content = publisher(customer);
  const layouts: number[] = [];
  for (let count = 0; count < 9; count++) layouts.push(await content.layout(...largeZones()));
  const [small, channel] = [await content.layout(), await content.create('channels', {})];
  await setQuota(customer, 6 * MEGABYTE);
  const add = () => customer.post('/layouts', { name: 'More', zones: largeZones() });
  const refused = [
    await add(),
    await customer.call('PUT', `/layouts/${small}`, { zones: largeZones() }),
    await customer.post('/templates', { name: 'More', layout_id: layouts[0] }),
    await customer.post('/playlists', { name: 'More', items: [{ media_id: await content.image('red'), duration: 5 }] }),
    await customer.call('PUT', `/channels/${channel}`, { schedules: [daily(small, '08:00', '09:00')] }),
    await customer.post('/allergy_info', { name: 'More' }),
  ];
  expect(refused.map(outcome)).toEqual(refused.map(() => REFUSED));
  expect(refused[0].body.message).toMatch(/content take 6\.\d MB/);
  expect((await customer.get(`/layouts/${small}`)).body.resource.zones).toEqual([]);
  expect((await storage(customer)).used).toBeLessThan(MEGABYTE);

  await content.change('layouts', layouts[0], { name: 'Shorter', zones: largeZones().slice(1) });
  await content.publish(channel, { layout_id: small });
  await customer.post('/layouts/operations', { operation: 'delete', resources: layouts.slice(0, 2) });
  expect(outcome(await add())).toEqual(REFUSED);
  await customer.post('/trash/layouts/operations', { operation: 'purge', resources: layouts.slice(0, 2) });
  expect([(await add()).status, (await add()).status]).toEqual([200, 413]);
});

test("published copies are bounded too, by a reseller's quota as well", { timeout: 60_000 }, async () => {
  const customer = await customerOf(await limited(0, { reseller: true }));
  const content = publisher(customer);
  const layout_id = await content.layout(...largeZones());
  const published: number[] = [];
  const publish = (id: number) => customer.post(`/channels/${id}/publish`);
  let channel: number;
  for (;;) {
    await content.change('layouts', layout_id, { name: `Version ${published.length}` });
    channel = await content.create('channels', { layout_id });
    if (published.length > 25 || (await publish(channel)).status !== 200) break;
    published.push(channel);
  }
  expect([published.length, outcome(await publish(channel))]).toEqual([20, REFUSED]);
  for (const [path, operation] of [
    ['/channels', 'delete'],
    ['/trash/channels', 'purge'],
  ])
    await customer.post(`${path}/operations`, { operation, resources: published.slice(0, 2) });
  expect((await publish(channel)).status).toBe(200);
});

test('the provisioning call sets a quota, changes it, and leaves it alone when it names none', async () => {
  const portal = world.agent();
  portal.tokens = (await (await world.as('reseller')).post('/tokens', { name: 'Portal' })).body;
  async function quotaAfter(fields: object) {
    const customer = { external_id: 'bakery', company_name: 'Bakery', ...fields };
    const user = { external_id: 'baker', email: 'baker@example.org' };
    const { account } = (await portal.post('/embed/sessions', { origin: PORTAL, customer, user })).body;
    return (await portal.get(`/childAccounts/${account.id}`)).body.resource.storage_quota;
  }
  expect(await quotaAfter({ storage_quota: 1000 })).toBe(1000);
  expect(await quotaAfter({})).toBe(1000);
  expect(await quotaAfter({ storage_quota: 2000 })).toBe(2000);
  expect(await quotaAfter({ storage_quota: null })).toBe(null);
});
