import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '#contract/constants.ts';
import { PERMISSIONS } from '#contract/permissions.ts';
import { PASSWORD } from '../../demo/logins.ts';
import type { Agent } from '../support/agent.ts';
import { confirmed, enrolAuthenticator, outcome, owed } from '../support/guest.ts';
import { outboxOf } from '../support/mailbox.ts';
import { picture, upload } from '../support/media-files.ts';
import { accept, colleague, named } from '../support/people.ts';
import { pairedScreen } from '../support/screen.ts';
import { preview } from '../support/sheets.ts';
import { storedPublication } from '../support/stored-publication.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
let admin: Agent;
let self: any;
beforeAll(async () => {
  admin = await world.as('admin');
  self = (await admin.get('/auth/status')).body;
});

const create = async (section: string, fields: object) => (await admin.post(`/${section}`, fields)).body.resource;
const operate = (agent: Agent, section: string, operation: string, id: number, data?: object) =>
  agent.post(`/${section}/operations`, { operation, resources: [id], data });

describe('an invitation', () => {
  test("claims nothing until it is accepted, and cannot take another account's user", async () => {
    const invited = await create('users', { ...named('other@example.com'), role_id: self.role.id });
    expect(invited.status).toBe('invited');
    const [, token] = /reset\/([\w-]+)/.exec((await outbox.next('other@example.com')).link);
    expect(
      outcome(
        await world
          .agent()
          .post('/auth/password/reset', { email: 'other@example.com', token, ...confirmed('New-pass1!') }),
      ),
    ).toEqual([422, 'email_taken']);
    expect((await (await world.as('other')).get('/auth/status')).body.account.company_name).toBe('Riverside Clinic');
  });

  test('goes to a corrected address, which voids the first link, and a claimed address stays', async () => {
    const { id } = await create('users', { ...named('typo@example.org'), role_id: self.role.id });
    const [, token] = /reset\/([\w-]+)/.exec((await outbox.next('typo@example.org')).link);
    await admin.call('PUT', `/users/${id}`, { email: 'right@example.org' });
    expect(
      (await world.agent().post('/auth/password/reset', { email: 'right@example.org', token, ...confirmed(PASSWORD) }))
        .body.code,
    ).toBe('reset_link_invalid');
    expect(await owed(await accept(world.url, outbox, 'right@example.org'))).toBeUndefined();
    expect(Object.keys((await admin.call('PUT', `/users/${id}`, { email: 'mine@example.org' })).body.errors)).toEqual([
      'email',
    ]);
  });
});

test('nobody grants a right that they lack, nor manages someone who has one', async () => {
  const lead = await colleague(admin, outbox, [
    'view_users',
    'add_users',
    'edit_users',
    'delete_users',
    'manage_roles',
    'reset_security',
  ]);
  const viewer = (await admin.get('/users', { search: 'viewer' })).body.resources[0];
  const replies = [
    await lead.post('/roles', { name: 'More', permissions: ['view_devices'] }),
    await lead.call('PUT', `/roles/${lead.role.id}`, { permissions: PERMISSIONS }),
    await lead.call('PUT', `/roles/${viewer.role.id}`, { permissions: [] }),
    await lead.post('/users', { ...named('friend@example.org'), role_id: self.role.id }),
    await lead.call('PUT', `/users/${lead.id}`, { role_id: self.role.id }),
    await lead.call('DELETE', `/users/${viewer.id}`),
    await operate(lead, 'users', 'reset-security', self.user.id),
  ];
  expect(new Set(replies.map(({ body }) => body.code))).toEqual(new Set(['beyond_own_rights']));
  expect((await lead.post('/roles', { name: 'Less', permissions: ['view_users'] })).status).toBe(200);
});

test('the last administrator stays one, until another has taken over', async () => {
  const other = await world.as('other');
  const { user, role } = (await other.get('/auth/status')).body;
  const { id } = (await other.post('/users', { ...named('second@example.org'), role_id: role.id })).body.resource;
  const second = await accept(world.url, outbox, 'second@example.org');
  const lesser = (await other.post('/roles', { name: 'Lesser' })).body.resource;
  const group = (await other.post('/groups', { name: 'Few' })).body.resource;

  for (const change of [{ disabled: true }, { role_id: lesser.id }, { group_id: group.id }])
    expect((await second.call('PUT', `/users/${user.id}`, change)).body.code).toBe('last_administrator');
  expect((await second.call('DELETE', `/users/${user.id}`)).body.code).toBe('last_administrator');
  expect((await second.call('PUT', `/roles/${role.id}`, { permissions: [] })).body.code).toBe('administrator_role');

  await other.call('PUT', '/account', { primary_user: id });
  expect((await second.call('PUT', `/users/${user.id}`, { role_id: lesser.id })).status).toBe(200);
  expect((await second.call('DELETE', `/roles/${lesser.id}`)).body.code).toBe('role_in_use');
});

test('a change of rights reaches an open socket at once, and disabling closes it', async () => {
  const user = await colleague(admin, outbox, ['view_devices']);
  const socket = await user.live();
  const told = socket.next('rightsChanged');
  await admin.call('PUT', `/roles/${user.role.id}`, { permissions: [] });
  await told;
  await pairedScreen(admin);
  await socket.settle();
  const hints = socket.heard('changed').filter(({ section }) => section === 'devices');
  expect([socket.heard('deviceStatus'), hints, (await user.get('/devices')).status]).toEqual([[], [], 403]);

  await operate(admin, 'users', 'patchMulti', user.id, { disabled: true });
  expect(await socket.closed).toBe(4401);
  expect((await user.login(user.email)).body.code).toBe('user_disabled');
});

test('resetting security lets in someone who has lost their second factor', async () => {
  const user = await colleague(admin, outbox, []);
  await enrolAuthenticator(user, world.now());
  await operate(admin, 'users', 'reset-security', user.id);
  expect(await owed(user)).toBe('unauthenticated');
  expect((await user.login(user.email)).body.twofa).toBe(true);
});

test("an upload limit counts all of a user's media", async () => {
  const user = await colleague(admin, outbox, ['view_media', 'upload_media'], { upload_limit: 1 });
  const padded = Buffer.concat([await picture().jpeg().toBuffer(), Buffer.alloc(600_000)]);
  expect([(await upload(user, 'a.jpg', padded)).status, (await upload(user, 'b.jpg', padded)).body.code]).toEqual([
    200,
    'upload_limit',
  ]);
  expect((await user.get('/media')).body.total).toBe(1);
});

describe('a group', () => {
  const folder = (name: string, parent_folder = 0, section = 'devices') =>
    create('folders', { name, section, parent_folder });
  async function screenIn({ id: folder }, name: string) {
    const screen = await pairedScreen(admin, name);
    await admin.operate('patchMulti', [screen.id], { folder });
    return screen;
  }
  let groups = 0;
  async function memberOf(folders: object) {
    const group = await create('groups', { name: `Group ${++groups}`, folders });
    return Object.assign(await colleague(admin, outbox, PERMISSIONS, { group_id: group.id }), { group });
  }
  const names = async (agent: Agent, query: object = {}) =>
    (await agent.get('/devices', { ...query })).body.resources.map(({ name }) => name);

  test("given only A/B reaches B, and nothing of A's own", async () => {
    const a = await folder('A');
    const b = await folder('B', a.id);
    const [hidden, shared] = [await screenIn(a, 'In A'), await screenIn(b, 'In B')];
    const member = await memberOf({ devices: [b.id] });
    expect([
      await names(member),
      await names(member, { folder: b.id }),
      await names(member, { search: 'In ' }),
      await names(member, { folder: a.id }),
    ]).toEqual([['B'], ['In B'], ['In B'], ['B']]);
    expect((await member.get('/dashboard')).body.deviceCounts.total_devices).toBe(1);

    const { license } = await admin.device(hidden.id);
    const refused = [
      await member.get(`/devices/${hidden.id}`),
      await member.rename(hidden.id, 'Mine'),
      await member.operate('patchMulti', [shared.id], { folder: a.id }),
      await member.operate('license', [shared.id], { license: license.id }),
      await member.call('PUT', `/folders/${a.id}`, { name: 'Mine' }),
      await member.operate('patchMulti', [shared.id], { folder: 0 }),
      await member.call('DELETE', `/folders/${b.id}`),
      await member.call('PUT', `/users/${member.id}`, { group_id: null }),
      await member.call('PUT', `/groups/${member.group.id}`, { folders: { devices: [0] } }),
      await member.post('/tokens', { name: 'Mine' }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 403, 403, 403, 403, 403]);
    const { rows } = (await preview(member, `id,name\n${hidden.id},Mine\n${shared.id},Mine`)).body;
    expect(rows.map(({ before, errors }) => [before, errors.length])).toEqual([
      [{}, 1],
      [{ name: 'In B' }, 0],
    ]);

    await member.call('PUT', `/folders/${b.id}`, { name: 'B2', parent_folder: 0 });
    expect(await names(admin, { folder: a.id })).toEqual(['B2', 'In A']);
    expect((await admin.device((await pairedScreen(member)).id)).folder).toBe(b.id);
  });

  test('loses a folder that is moved out of its parent: in lists, search, export and on its socket', async () => {
    const parent = await folder('Parent');
    const child = await folder('Child', parent.id);
    const screen = await screenIn(child, 'Moving');
    const member = await memberOf({ devices: [parent.id] });
    const socket = await member.live();
    async function reached() {
      const { url } = (
        await member.post('/devices/operations', {
          operation: 'export',
          selection: { filter: 'id gt 0' },
          data: { format: 'csv' },
        })
      ).body;
      const heard = socket.heard('deviceInfo').length + socket.heard('deviceStatus').length;
      socket.send({ type: 'getdeviceinfo', id: screen.id });
      world.server.platform.bus.publish('status', {
        account: self.account.id,
        devices: [{ id: screen.id, status: 'online', last_connected: null }],
      });
      await socket.settle();
      const exported = url ? String((await member.get(url)).body) : '';
      return [
        await names(member, { search: 'Moving' }),
        exported.includes('Moving'),
        socket.heard('deviceInfo').length + socket.heard('deviceStatus').length - heard,
      ];
    }
    await expect.poll(reached).toEqual([['Moving'], true, 2]);
    const told = socket.next('rightsChanged');
    await admin.call('PUT', `/folders/${child.id}`, { parent_folder: 0 });
    await told;
    expect(await reached()).toEqual([[], false, 0]);
  });

  test('gets a folder from a member of another who may share, and from no other', async () => {
    const [shared, hidden] = [await folder('Shared'), await folder('Hidden')];
    const [giver, taker] = [await memberOf({ devices: [shared.id] }), await memberOf({})];
    const share = async (id: number, ...groups: number[]) =>
      (await giver.call('PUT', `/folders/${id}/groups`, { groups })).status;
    expect(await share(shared.id, taker.group.id)).toBe(403);
    expect((await giver.call('PUT', `/users/${giver.id}`, { items_shareable: true })).body.code).toBe('not_shareable');

    await admin.call('PUT', `/users/${giver.id}`, { items_shareable: true });
    expect([await share(hidden.id, taker.group.id), await share(shared.id, giver.group.id)]).toEqual([404, 404]);
    expect([await share(shared.id, taker.group.id), await names(taker)]).toEqual([200, ['Shared']]);
    expect([await share(shared.id), await names(taker), await names(giver)]).toEqual([200, [], ['Shared']]);
  });

  test('keeps its members when it is saved unchanged, and cannot be deleted from under them', async () => {
    const { group } = await memberOf({});
    expect((await admin.call('PUT', `/groups/${group.id}`, group)).body.resource.users).toBe(1);
    expect((await admin.call('DELETE', `/groups/${group.id}`)).body.code).toBe('group_in_use');
  });

  test('publishes its channel whole, to screens that it does not see', async () => {
    const screen = await pairedScreen(admin);
    const media = (await upload(admin, 'Hidden.png', await picture().png().toBuffer())).body.resource;
    const layout = await create('layouts', {
      name: 'Hidden',
      zones: [{ kind: 'media', media_id: media.id, x: 0, y: 0, width: 9, height: 9 }],
    });
    const channel = await create('channels', { name: 'Shared', layout_id: layout.id, device_ids: [screen.id] });
    const [member, socket] = [await memberOf({ channels: [0] }), await screen.socket()];
    const hinted = socket.next('changed');
    await member.post(`/channels/${channel.id}/publish`);
    await hinted;
    expect((await storedPublication(world.db, channel.id)).media).toHaveLength(1);
  });
});

test('a required second factor is asked of everyone else by mail', async () => {
  const viewer = await world.as('viewer');
  await admin.call('PUT', '/account/security', { twofa_required: true });
  expect([await owed(admin), await owed(viewer)]).toEqual([undefined, 'twofa:email']);
  await viewer.post('/auth/twofa/send');
  await viewer.post('/auth/twofa/submit', { code: (await outbox.next('viewer@example.com')).code });
  expect(await owed(viewer)).toBeUndefined();
});

test('an invitation ends after seven days', async () => {
  await create('users', { ...named('late@example.org'), role_id: self.role.id });
  const [, token] = /reset\/([\w-]+)/.exec((await outbox.next('late@example.org')).link);
  world.pass(7 * DAY);
  expect(
    (await world.agent().post('/auth/password/reset', { email: 'late@example.org', token, ...confirmed(PASSWORD) }))
      .body.code,
  ).toBe('reset_link_invalid');
});
