import { beforeAll, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { RATES } from '#contract/limits.ts';
import type { Agent, Reply } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { accept, colleague, named } from '../support/people.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { storedPublication } from '../support/stored-publication.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
const APPROVING = ['view_channels', 'publish_channels'];
let admin: Agent;
let editor: Agent;
let content: ReturnType<typeof publisher>;

beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
  const [{ id: role_id }] = (await admin.get('/roles', { search: 'Editor' })).body.resources;
  await admin.post('/users', { ...named('editor@example.org'), role_id });
  editor = await accept(world.url, outbox, 'editor@example.org');
});

const priced = (text: string) => ({ zones: [{ ...FULL, kind: 'text', text }] });
const outcome = ({ status, body }: Reply) => [status, body.code];
const read = async (id: number) => (await admin.get(`/approvals/${id}`)).body.resource;
const approve = (id: number, agent = admin) => agent.post(`/approvals/${id}/approve`);
const bell = async (agent: Agent) => (await agent.get('/notifications')).body.resources;
const partCount = async () => (await world.db.selectFrom('parts').select('id').execute()).length;

async function menu(fields: object = {}) {
  const layout = await content.create('layouts', { name: 'Menu', ...priced('3.60') });
  const channel = await content.create('channels', { name: 'Shop', layout_id: layout, ...fields });
  await content.publish(channel);
  const price = (text: string) => publisher(editor).change('layouts', layout, priced(text));
  return {
    ...{ layout, channel, price },
    onScreens: async () => (await storedPublication(world.db, channel)).layouts[0].zones[0].text,
    async ask(text: string, note?: string): Promise<number> {
      await price(text);
      return (await editor.post('/approvals', { channel_id: channel, note })).body.resource.id;
    },
  };
}

test('an editor asks, is sent back, asks again, and exactly that is published', async () => {
  const { channel, price, ask, onScreens } = await menu();
  const parts = await partCount();
  const first = await ask('0.36', 'New <b>price</b>');
  expect([outcome(await approve(first, editor)), outcome(await editor.post(`/channels/${channel}/publish`))]).toEqual([
    [403, 'forbidden'],
    [403, 'forbidden'],
  ]);
  const link = `/admin/approvals?request=${first}`;
  expect((await bell(admin))[0]).toMatchObject({ title: '“Shop” waits for your approval', link });
  expect(await outbox.next('admin@example.com')).toMatchObject({
    link: world.url + link,
    text: expect.stringContaining('Test Person asks you to publish it. Note: “New <b>price</b>”'),
  });
  await expect
    .poll(
      async () => (await admin.get('/events')).body.resources.find(({ type }) => type === 'approval.requested')?.data,
    )
    .toEqual({ id: first, channel: { id: channel, name: 'Shop' }, note: 'New <b>price</b>', user_name: 'Test Person' });

  expect((await admin.post(`/approvals/${first}/return`, { note: ' ' })).status).toBe(400);
  await admin.post(`/approvals/${first}/return`, { note: 'Too cheap' });
  expect([await onScreens(), await partCount()]).toEqual(['3.60', parts]);
  expect((await bell(editor))[0].body).toContain('Too cheap');
  expect((await outbox.next('editor@example.org')).subject).toBe('“Shop” was sent back');

  const second = await ask('3.80');
  await price('9.99');
  expect((await admin.get(`/approvals/${second}/changes`)).body).toMatchObject({
    before: { publication: { layouts: [priced('3.60')] } },
    after: { publication: { layouts: [priced('3.80')] } },
  });
  expect((await approve(second)).body.resource).toMatchObject({ status: 'approved', decided_by: 'Demo Admin' });
  expect([await onScreens(), (await admin.get(`/channels/${channel}`)).body.resource.draft]).toEqual(['3.80', true]);
  expect((await bell(editor))[0].title).toBe('“Shop” was approved');
  const log = (await admin.get('/audit', { filter: 'area eq approvals' })).body.resources;
  expect(log.map(({ verb }) => verb)).toEqual(['approve', 'create', 'refuse', 'create']);
});

test('two approvers at once publish once', async () => {
  const { channel, ask } = await menu();
  const [other, id] = [await colleague(admin, outbox, APPROVING), await ask('3.80')];
  const replies = await Promise.all([approve(id), approve(id, other)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await admin.get(`/channels/${channel}/revisions`)).body.resources).toHaveLength(2);
  expect((await admin.get(`/channels/${channel}`)).body.resource.draft).toBe(false);
});

test('nothing is asked for or approved that was not seen', async () => {
  const { channel, price, ask, onScreens } = await menu();
  const { token } = (await editor.post('/channels/changes', { resources: [channel] })).body.resources[0];
  const [old, same, newer] = [await ask('3.70'), await ask('3.70'), await ask('0.36')];
  expect(outcome(await editor.post('/approvals', { channel_id: channel, reviewed: token }))).toEqual([
    409,
    'review_outdated',
  ]);
  expect((await approve(old)).body.message).toContain('A newer request');
  const listed = (await editor.get('/approvals', { channel_id: channel })).body.resources;
  expect(listed.map(({ id, status }) => [id, status])).toEqual([
    [newer, 'pending'],
    [same, 'replaced'],
    [old, 'replaced'],
  ]);

  const seen = await read(newer);
  await price('4.00');
  await content.publish(channel);
  expect([seen.published_since, (await read(newer)).published_since]).toEqual([false, true]);
  const stale = await admin.post(`/approvals/${newer}/approve?live_version=${seen.live_version}`);
  expect(outcome(stale)).toEqual([409, 'approval_outdated']);
  await editor.call('DELETE', `/approvals/${newer}`);
  expect([outcome(await approve(newer)), await onScreens()]).toEqual([[409, 'approval_closed'], '4.00']);
});

test('a request whose content or channel was deleted says so', async () => {
  const parts = await partCount();
  const picture = await content.image('red');
  const channel_id = await content.create('channels', { layout_id: await content.fullScreen(picture) });
  const { id } = (await editor.post('/approvals', { channel_id })).body.resource;
  await admin.call('DELETE', `/media/${picture}`);
  expect((await read(id)).deleted_content).toEqual(['red.png']);
  expect((await approve(id)).body).toMatchObject({
    code: 'approval_content_deleted',
    message: expect.stringContaining('red.png'),
  });

  await admin.call('DELETE', `/channels/${channel_id}`);
  expect([(await read(id)).channel.deleted, outcome(await approve(id))]).toEqual([
    true,
    [409, 'approval_channel_deleted'],
  ]);
  expect((await admin.post('/trash/channels/operations', { operation: 'purge', resources: [channel_id] })).status).toBe(
    200,
  );
  expect([(await approve(id)).body.message, await partCount()]).toEqual([
    expect.stringContaining('deleted for good'),
    parts,
  ]);
});

test('a plugin’s item that is deleted for good is called so, in the reader’s language', async () => {
  const item_id = await content.create('allergy_info', { name: 'Lunch' });
  const layout_id = await content.layout({ ...FULL, kind: 'allergy_info', item_id });
  const channel_id = await content.create('channels', { name: 'Canteen', layout_id });
  const { id } = (await editor.post('/approvals', { channel_id })).body.resource;
  await admin.call('DELETE', `/allergy_info/${item_id}`);
  await admin.post('/trash/allergy_info/operations', { operation: 'purge', resources: [item_id] });
  const reader = await world.as('admin');
  const nameOfItem = async () =>
    (await reader.get(`/approvals/${id}/changes`)).body.resources.find(({ section }) => section === 'allergy_info')
      .name;
  expect(await nameOfItem()).toBe('Deleted item');
  reader.headers['accept-language'] = 'de';
  expect(await nameOfItem()).toBe('Gelöschter Eintrag');
});

test('only those whose folders hold the channel are told, and can decide', async () => {
  const folder = await content.create('folders', { name: 'North', section: 'channels' });
  const group_id = await content.create('groups', { name: 'North', folders: { channels: [folder] } });
  const member = await colleague(admin, outbox, APPROVING, { group_id });
  const [outside, inside] = [await (await menu()).ask('1'), await (await menu({ folder })).ask('2')];
  expect((await bell(member)).map(({ link }) => link)).toEqual([`/admin/approvals?request=${inside}`]);
  expect((await member.get('/approvals')).body).toMatchObject({ resources: [{ id: inside }], total: 1 });
  expect([(await approve(outside, member)).status, (await approve(inside, member)).status]).toEqual([404, 200]);
});

test('a new account has three roles in its language, modelled on its reseller’s of the same name in any language', async () => {
  const reseller = await world.as('reseller');
  async function rolesIn(language: string) {
    const customer = { company_name: language, language, ...named(`boss@${language}.example`) };
    const { id } = (await reseller.post('/childAccounts', customer)).body.resource;
    const roles = await world.db.selectFrom('roles').selectAll().where('account_id', '=', id).orderBy('id').execute();
    return Object.fromEntries(roles.map(({ name, permissions }) => [name, JSON.parse(permissions) as string[]]));
  }
  const german = await rolesIn('de');
  expect(Object.keys(german)).toEqual(['Administrator', 'Redakteur', 'Betrachter']);
  expect(german.Betrachter).toEqual(['view_devices']);
  expect(german.Redakteur).toEqual(expect.arrayContaining([...german.Betrachter, 'upload_media', 'edit_channels']));
  const atOnce = /^(publish|send|manage|update)_|^delete_(channels|campaigns)|^edit_(devices|dynamic_data|users)/;
  expect(german.Redakteur.filter((one) => atOnce.test(one))).toEqual([]);
  expect((await rolesIn('en')).Viewer).toEqual(['view_devices']);

  const [{ id }] = (await reseller.get('/roles', { search: 'Viewer' })).body.resources;
  await reseller.call('PUT', `/roles/${id}`, { name: 'Guest', permissions: ['view_devices'] });
  const viewing = (await rolesIn('ru')).Наблюдатель;
  expect(viewing).toEqual(expect.arrayContaining(['view_devices', 'view_channels']));
  expect(viewing.filter((one) => !/^view_(?!users|audit|settings)/.test(one))).toEqual([]);
});

test('past the limit on mail, the bell alone tells', async () => {
  const { max } = RATES.approvalMailsPerUser;
  const [approver, { ask, channel }] = [await colleague(admin, outbox, APPROVING), await menu()];
  for (let count = 1; count <= max + 1; count++) await ask('1', `Number ${count}`);
  expect(await bell(approver)).toHaveLength(max + 1);
  world.pass(HOUR);
  await (await world.as('admin')).post('/approvals', { channel_id: channel, note: 'Later' });
  for (let count = 1; count <= max; count++)
    expect((await outbox.next(approver.email)).text).toContain(`Number ${count}”`);
  expect((await outbox.next(approver.email)).text).toContain('Later');
});
