import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { DAY, ONLINE_WINDOW } from '#contract/constants.ts';
import { PERMISSIONS } from '#contract/permissions.ts';
import { EVENT_PAYLOADS } from '#contract/schemas/public-event.ts';
import { PUBLIC_EVENT_TYPES } from '#contract/webhooks.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { removeOldEvents } from '#server/modules/integrations/events/numbering.ts';
import { recordPublicEvents } from '#server/modules/integrations/index.ts';
import { sendLicenseNotices } from '#server/modules/tenancy/licenses/notices.ts';
import type { Agent } from '../support/agent.ts';
import { ORGANISATION, outcome, PERSON, register, verify } from '../support/guest.ts';
import { useGuestServer } from '../support/guest-server.ts';
import { accept, colleague, named } from '../support/people.ts';
import { bmpOf } from '../support/picture-files.ts';
import { screenShowing } from '../support/plugins.ts';
import { portalOf } from '../support/portal.ts';
import { provisioner } from '../support/provisioning.ts';
import { publisher } from '../support/publishing.ts';
import { newScreen, pairedScreen } from '../support/screen.ts';
import { upload } from '../support/sheets.ts';
import { PORTAL } from '../support/test-server.ts';
import { eventReader } from '../support/webhooks.ts';

const world = useGuestServer();
let [admin, reseller, owner]: Agent[] = [];
const seen = new Set<string>();

beforeAll(async () => {
  const password_hash = world.db.selectFrom('users').select('password_hash').where('email', '=', 'admin@example.com');
  await world.db.updateTable('users').set({ password_hash }).where('email', '=', 'owner@example.com').execute();
  [admin, reseller, owner] = await Promise.all(['admin', 'reseller', 'owner'].map((name) => world.as(name)));
});

/** From now on. Each call gives what is new, checked against its schema. */
async function listen(agent: Agent, types = /./) {
  const read = eventReader(agent);
  await read();
  return async () => {
    const events = await read();
    for (const { type, data } of events) {
      expect(EVENT_PAYLOADS[type].parse(data)).toEqual(data);
      seen.add(type);
    }
    return events.filter(({ type }) => types.test(type));
  };
}

async function subReseller(name: string) {
  const email = `${name}@example.org`;
  const { id } = (await reseller.post('/childAccounts', { company_name: name, ...named(email), reseller: true })).body
    .resource;
  return Object.assign(await accept(world.url, world.outbox, email), { id });
}

test('a vouched customer and its users are told of once, with external ids for the reseller that gave them', async () => {
  const portal = await portalOf(reseller);
  const [near, far] = [await listen(reseller), await listen(owner)];
  const { id, customer, user } = await portal.signUp({ licenses: 2 });
  await portal.vouch(customer, user);
  await portal.vouch(customer, { external_id: 'second', email: 'second@example.org', role: 'Administrator' });

  const account = { id, external_id: customer.external_id };
  expect(await near()).toMatchObject([
    { type: 'customer.created', account, data: { ...account, company_name: customer.company_name, restored: false } },
    { type: 'user.created', account, data: user },
    { type: 'customer.updated', account, data: { licenses: 2 } },
    { type: 'user.created', account, data: { external_id: 'second' } },
  ]);
  const above = await far();
  expect(above).toContainEqual(
    expect.objectContaining({ type: 'customer.created', account: { id, external_id: null } }),
  );
  expect(JSON.stringify(above)).not.toMatch(/"external_id":"/);
  expect(JSON.stringify(await eventReader(portal.inside(id))())).not.toContain(customer.external_id);
});

test('someone who registers becomes a customer only when they have finished', async () => {
  const [heard, agent, email] = [await listen(reseller), world.agent(PORTAL), 'trial@example.org'];
  await register(agent, email, { uuid: world.brand });
  await verify(agent, world.outbox, email);
  await agent.post('/auth/register/user', PERSON);
  expect(await heard()).toEqual([]);
  expect(outcome(await agent.post('/auth/register/org', ORGANISATION))).toEqual([200, undefined]);
  expect(await heard()).toMatchObject([
    { type: 'customer.created', data: { company_name: 'Corner Bakery' } },
    { type: 'user.created', data: { email, first_name: 'Test' } },
    { type: 'customer.updated', data: { licenses: 5 } },
  ]);
});

test('a customer that is moved leaves one reseller and arrives at another, and its own renaming is news', async () => {
  const [from, to] = [await subReseller('from'), await subReseller('to')];
  const fields = { company_name: 'Mover', ...named('mover@example.org'), external_id: 'c_moved' };
  const { id } = (await from.post('/childAccounts', fields)).body.resource;
  const heard = await Promise.all([from, to, reseller].map((agent) => listen(agent, /^customer/)));
  await reseller.call('PUT', `/childAccounts/${id}`, { parent_account: to.id });
  await (await accept(world.url, world.outbox, fields.email)).call('PUT', '/account', { company_name: 'Moved' });

  const updates = ['Mover', 'Moved'].map((company_name) => ({ type: 'customer.updated', data: { id, company_name } }));
  expect(await Promise.all(heard.map((read) => read()))).toMatchObject([
    [{ type: 'customer.deleted', data: { id, external_id: 'c_moved' } }],
    [{ type: 'customer.created', data: { id, external_id: null } }, ...updates],
    updates,
  ]);
});

test('a deleted customer comes back as restored', async () => {
  const { id } = await (await portalOf(reseller)).signUp({ licenses: 1 });
  const heard = await listen(reseller);
  await reseller.call('DELETE', `/childAccounts/${id}`);
  await reseller.post(`/childAccounts/${id}/restore`);
  expect((await heard()).filter(({ account }) => account.id === id)).toMatchObject([
    { type: 'customer.deleted', data: { id } },
    { type: 'customer.created', data: { id, restored: true, status: 1, licenses: 1 } },
  ]);
});

test('users by invitation and by SCIM come and go once each', async () => {
  const [heard, [{ id: role_id }]] = [await listen(admin), (await admin.get('/roles')).body.resources];
  const { id } = (await admin.post('/users', { ...named('invited@example.org'), role_id })).body.resource;
  expect((await admin.post('/users/operations', { operation: 'invite', resources: [id] })).status).toBe(200);
  await admin.call('DELETE', `/users/${id}`);
  await admin.call('PUT', '/account/sign-on/mapping', { rules: [], otherwise: { role_id } });
  const scim = await provisioner(admin);
  const provisioned = await scim.create('/Users', { userName: 'scim@example.org' });
  await scim.agent.call('DELETE', `/scim/v2/Users/${provisioned}`);

  expect((await heard()).map(({ type, data }) => `${type} ${data.email}`)).toEqual([
    'user.created invited@example.org',
    'user.deleted invited@example.org',
    'user.created scim@example.org',
    'user.deleted scim@example.org',
  ]);
});

test('a device is registered by code, import or restoring, and not by getting another screen', async () => {
  const heard = await listen(admin, /registered|deleted|assigned/);
  const { id } = await pairedScreen(admin, 'Lobby');
  expect((await admin.post(`/devices/${id}/pair`, { code: (await newScreen(world.url)).code })).status).toBe(200);
  await admin.call('DELETE', `/devices/${id}`);
  await admin.post('/trash/devices/operations', { operation: 'restore', resources: [id] });
  await upload(admin, `code,name\n${(await newScreen(world.url)).code},Imported`);
  expect(await heard()).toMatchObject([
    { type: 'license.assigned', data: { device_id: id } },
    { type: 'device.registered', data: { id, restored: false } },
    { type: 'device.deleted', data: { id, name: 'Lobby' } },
    { type: 'license.assigned', data: { device_id: id } },
    { type: 'device.registered', data: { id, restored: true } },
    { type: 'license.assigned' },
    { type: 'device.registered', data: { name: 'Imported' } },
  ]);
});

test('uploads, publishing, answers and presence are events, which a limited role gets only as far as it may', async () => {
  const viewer = await colleague(admin, world.outbox, ['view_media']);
  const [heard, limited] = [await listen(admin), await listen(viewer)];
  const content = publisher(admin);
  const media = await content.image('red');
  const form = await content.create('forms', { name: 'Poll', questions: [{ type: 'text', label: 'Why?' }] });
  const screen = await screenShowing(admin, 'forms', form);
  const { edition } = await screen.source();
  await screen.act('answer', { uid: randomUUID(), edition, answered_at: world.now(), given: [['Private']] });

  const events = [];
  const hearOf = (type: string) =>
    expect
      .poll(async () => events.push(...(await heard())) && events)
      .toContainEqual(expect.objectContaining({ type, data: expect.objectContaining({ id: screen.id }) }));
  await hearOf('device.online');
  world.pass(ONLINE_WINDOW + 1);
  await hearOf('device.offline');
  for (const content_fault of ['storage_full', 'storage_full', 'download_failed', undefined, 'unplayable'])
    await screen.sync({ content_fault });
  await hearOf('device.fault');
  events.push(...(await heard()));
  expect(events.filter(({ type }) => type === 'device.fault').map(({ data }) => data)).toMatchObject([
    { id: screen.id, content_fault: 'storage_full' },
    { id: screen.id, content_fault: 'unplayable' },
  ]);
  expect(events.filter(({ type }) => /^(media|channel|form)/.test(type))).toMatchObject([
    { type: 'media.ready', data: { id: media, kind: 'image' } },
    { type: 'channel.published' },
    { type: 'form.answered', data: { form: { id: form, name: 'Poll' } } },
  ]);
  expect(JSON.stringify(events)).not.toContain('Private');
  expect((await limited()).map(({ type }) => type)).toEqual(['media.ready']);
});

test('a request for approval and a takeover are events', async () => {
  const heard = await listen(admin, /^(approval|takeover)/);
  const channel_id = await publisher(admin).create('channels', { name: 'Shop' });
  await admin.post('/approvals', { channel_id, note: 'New' });
  const devices = { resources: [(await pairedScreen(admin)).id] };
  const sent = await admin.post('/takeovers', { devices, text: 'Closed', until: new Date(world.now() + DAY) });
  await admin.call('DELETE', `/takeovers/${sent.body.resource.id}`);
  expect(await heard()).toMatchObject([
    { type: 'approval.requested', data: { channel: { id: channel_id, name: 'Shop' }, note: 'New' } },
    { type: 'takeover.started', data: { name: 'Closed' } },
    { type: 'takeover.ended', data: { name: 'Closed' } },
  ]);
});

test('a conversion that fails is an event', async () => {
  const heard = await listen(admin, /^media/);
  const id = await publisher(admin).upload('Cut.bmp', bmpOf({ bits: 24 }).subarray(0, 200));
  await world.finishTasks();
  expect(await heard()).toMatchObject([
    { type: 'media.failed', data: { id, failure: expect.stringContaining('cut short') } },
  ]);
});

test("a group's member reads no events, and it takes manage_accounts to read customers'", async () => {
  const group_id = (await admin.post('/groups', { name: 'Branch' })).body.resource.id;
  const member = await colleague(admin, world.outbox, PERMISSIONS, { group_id });
  expect(outcome(await member.get('/events'))).toEqual([403, 'events_not_for_groups']);
  expect((await member.get('/webhooks')).status).toBe(403);

  const staff = await colleague(reseller, world.outbox, ['view_devices', 'view_users']);
  const accounts = new Set((await eventReader(staff)()).map(({ account }) => account.id));
  expect([...accounts]).toEqual([await world.accountOf('reseller')]);
});

const record = (platform: any, account: number, id: number) =>
  recordPublicEvents(platform, account, 'channel.published', () => [{ id, name: 'Concurrent' }]);

test('a reader that follows concurrent writers misses nothing, and sees the order that any later reader does', async () => {
  const accounts = await Promise.all(['admin', 'other', 'reseller'].map(world.accountOf));
  const read = eventReader(reseller, 7);
  const followed = await read();
  let writing = true;
  const writers = Array.from({ length: 6 }, async (_, writer) => {
    for (let turn = 0; turn < 20; turn++)
      await transact(world.server.platform, async (platform) => {
        await record(platform, accounts[writer % 3], writer * 20 + turn + 1);
        // Commits come in another order than ids.
        await setTimeout((writer * 7 + turn * 3) % 12);
      });
  });
  const done = Promise.all(writers).finally(() => (writing = false));
  while (writing) followed.push(...(await read()));
  await done;
  followed.push(...(await read()));

  const written = followed.filter(({ data }) => data.name === 'Concurrent');
  expect(new Set(written.map(({ data }) => data.id)).size).toBe(120);
  expect(followed).toEqual(await eventReader(reseller)());
  expect(followed.map(({ id }) => Number(id.split('_')[1]))).toEqual(followed.map((_, index) => index + 1));
});

// SQLite has one writer at a time.
test.runIf(process.env.TEST_DATABASE_URL)('a slow writer holds up no other, and its event follows theirs', async () => {
  const [heard, account, { platform }] = [await listen(reseller), await world.accountOf('admin'), world.server];
  await transact(platform, async (slow) => {
    await record(slow, account, 1);
    await transact(platform, (quick) => record(quick, account, 2));
    expect(await heard()).toMatchObject([{ data: { id: 2 } }]);
  });
  expect(await heard()).toMatchObject([{ data: { id: 1 } }]);
});

test('a cursor that is malformed, of another account or too old says so; one that has missed nothing still serves', async () => {
  const portal = await portalOf(reseller);
  const ids = (await eventReader(portal.server)()).map(({ id }) => id);
  const after = (id: string) => portal.server.get('/events', { after: id });
  expect((await after('7')).body.errors).toHaveProperty('after');
  expect(outcome(await after((await admin.get('/events')).body.next))).toEqual([404, 'event_unknown']);

  world.pass(29 * DAY);
  await removeOldEvents.run(world.server.platform);
  expect((await after(ids[0])).body.resources[0].id).toBe(ids[1]);
  await portal.signUp();
  world.pass(DAY);
  await removeOldEvents.run(world.server.platform);
  expect(outcome(await after(ids.at(-2)))).toEqual([410, 'events_expired']);
  expect((await after(ids.at(-1))).body.resources).toContainEqual(
    expect.objectContaining({ type: 'customer.created' }),
  );
  reseller = portal.server;
});

test('a reseller hears that licences end, even with no access; and every type on offer has now been emitted', async () => {
  const [id, heard] = [await world.accountOf('other'), await listen(reseller, /^license/)];
  await world.db.updateTable('accounts').set({ reseller_access: 0 }).where('id', '=', id).execute();
  const ending = world.db.updateTable('licenses').set({ valid_until: world.now() + DAY });
  await ending.where('account_id', '=', id).execute();
  for (const time of [0, DAY]) {
    world.pass(time);
    await sendLicenseNotices.run(world.server.platform);
  }
  expect((await heard()).filter(({ account }) => account.id === id)).toMatchObject([
    { type: 'license.expiring', data: { count: 5, trial: false } },
    { type: 'license.expired', data: { count: 5, trial: false } },
  ]);
  expect([...seen].sort()).toEqual(PUBLIC_EVENT_TYPES.toSorted());
});
