import { beforeAll, describe, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { RATES } from '#contract/limits.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { issueLicenses } from '#server/modules/tenancy/index.ts';
import type { Agent, Reply } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { accept, colleague, named } from '../support/people.ts';
import { holding, type Portal, portalOf } from '../support/portal.ts';
import { PORTAL, useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
let reseller: Agent;
let portal: Portal;

beforeAll(async () => {
  reseller = await world.as('reseller');
  const stock = { count: 20, type: 'standard', additional: [], validUntil: null } as const;
  await issueLicenses(world.server.platform, await world.accountOf('reseller'), stock);
  portal = await portalOf(reseller);
});

const outcome = ({ status, body }: Reply) => [status, body.code, ...Object.keys(body.errors ?? {})];
const whoIs = async ({ body }: Reply) => (await holding(world.url, body.token, PORTAL).get('/auth/status')).body;
const customersCalled = async (id: string) =>
  (await reseller.get('/childAccounts', { filter: `external_id eq ${id}` })).body.resources;
const person = (id: string, fields: object = {}) => ({ external_id: id, email: `${id}@example.org`, ...fields });

describe('one call', () => {
  test('makes the customer with its licences and signs its administrator in, with no mail', async () => {
    const { id, user, customer, widgets } = await portal.signUp({ licenses: 2 });
    expect((await widgets.get('/auth/status')).body).toMatchObject({
      success: true,
      account: { id, company_name: customer.company_name },
      user: { email: user.email, has_password: false },
      role: { name: 'Administrator' },
    });
    expect(await customersCalled(customer.external_id)).toMatchObject([
      { id, licenses: 2, primary_user: { invited: false } },
    ]);
    expect(await customersCalled(customer.external_id.toUpperCase())).toEqual([]);
    expect(
      (await widgets.get('/users', { filter: `external_id eq ${user.external_id}` })).body.resources,
    ).toMatchObject([{ status: 'active', email_confirmed: false }]);
    await world.finishTasks();
    expect(await outbox.unread(user.email)).toBeUndefined();
  });

  test('when repeated, updates names and address, and gives no more licences', async () => {
    const { id, userId, user, customer } = await portal.signUp({ licenses: 1 });
    const renamed = { ...user, last_name: 'Ray', email: 'moved@example.org' };
    expect(await whoIs(await portal.vouch({ ...customer, company_name: 'Renamed' }, renamed))).toMatchObject({
      account: { id, company_name: 'Renamed' },
      user: { id: userId, last_name: 'Ray', email: 'moved@example.org' },
    });
    const bare = await portal.vouch({ external_id: customer.external_id }, { external_id: user.external_id });
    expect(bare.body).toMatchObject({ account: { id }, user: { id: userId } });
    expect(await customersCalled(customer.external_id)).toMatchObject([{ licenses: 1 }]);
  });

  test('twenty times at once makes one account and one user', async () => {
    const customer = { external_id: 'rush', company_name: 'Rush', licenses: 1 };
    const replies = await Promise.all(Array.from({ length: 20 }, () => portal.vouch(customer, person('rusher'))));
    expect(replies.map(({ status }) => status)).toEqual(Array(20).fill(200));
    expect(new Set(replies.map(({ body }) => `${body.account.id} ${body.user.id}`)).size).toBe(1);
    expect(await customersCalled('rush')).toMatchObject([{ licenses: 1 }]);
    expect((await portal.inside(replies[0].body.account.id).get('/users')).body.total).toBe(1);
  });

  test.each([
    ['too few licences', { licenses: 9999 }, {}, PORTAL, [409, 'too_few_licenses']],
    ['an origin that is not allowed', {}, {}, 'https://elsewhere.example', [403, 'origin_not_allowed']],
    ['no name', { company_name: undefined }, {}, PORTAL, [400, 'invalid', 'customer.company_name']],
    ['no address', {}, { email: undefined }, PORTAL, [400, 'invalid', 'user.email']],
    ['an unknown role', {}, { role: 'Chief' }, PORTAL, [400, 'invalid', 'user.role']],
  ])('with %s makes nothing', async (_, customer, user, origin, expected) => {
    const reply = await portal.vouch(
      { external_id: 'refused', company_name: 'No', ...customer },
      person('no', user),
      origin,
    );
    expect(outcome(reply)).toEqual(expected);
    expect(await customersCalled('refused')).toEqual([]);
  });

  test('is refused for a suspended customer and a disabled user', async () => {
    const { id, customer, user, widgets } = await portal.signUp();
    const second = person('second', { role: 'Administrator' });
    await widgets.call('PUT', `/users/${(await portal.vouch(customer, second)).body.user.id}`, { disabled: true });
    expect(outcome(await portal.vouch(customer, second))).toEqual([403, 'user_disabled']);
    await reseller.call('PUT', `/childAccounts/${id}`, { status: 0 });
    expect(outcome(await portal.vouch(customer, user))).toEqual([403, 'customer_suspended']);
  });
});

describe('roles', () => {
  beforeAll(() => reseller.post('/roles', { name: 'Watcher', permissions: ['view_devices'] }));

  test("a further user needs one, which is copied from the reseller's, and follows the portal", async () => {
    const { customer } = await portal.signUp({ language: 'ru' });
    expect(outcome(await portal.vouch(customer, person('w')))).toEqual([400, 'invalid', 'user.role']);
    expect((await whoIs(await portal.vouch(customer, person('w', { role: 'watcher' })))).role).toMatchObject({
      name: 'Watcher',
      view_devices: true,
      edit_devices: false,
    });
    expect((await whoIs(await portal.vouch(customer, person('w', { role: 'Administrator' })))).role.name).toBe(
      'Администратор',
    );
  });

  test('a built-in one is understood in every language, unless the customer has a role of that very name', async () => {
    const { customer } = await portal.signUp({ language: 'de' });
    const vouch = (role: string) => portal.vouch(customer, person('e', { role }));
    const given = [];
    for (const role of ['Editor', 'редактор', 'Viewer', 'Администратор'])
      given.push((await whoIs(await vouch(role))).role.name);
    expect(given).toEqual(['Redakteur', 'Redakteur', 'Betrachter', 'Administrator']);

    const inside = holding(world.url, (await vouch('Administrator')).body.token, PORTAL);
    expect((await inside.get('/roles')).body.total).toBe(3);
    await inside.post('/roles', { name: 'Editor', permissions: ['view_media'] });
    for (const role of ['Redakteur', 'Editor']) expect((await whoIs(await vouch(role))).role.name).toBe(role);
  });

  test('a customer always keeps an administrator as its primary user', async () => {
    const { customer, user } = await portal.signUp();
    const demote = () => portal.vouch(customer, { ...user, role: 'Watcher' });
    expect(outcome(await demote())).toEqual([400, 'invalid', 'user.role']);
    const heir = (await portal.vouch(customer, person('heir', { role: 'Administrator' }))).body.user.id;
    expect((await whoIs(await demote())).account.primary_user).toBe(heir);
  });

  test('a limited token can neither make an administrator nor redirect one’s address', async () => {
    const { customer, user } = await portal.signUp();
    const role = await reseller.post('/roles', { name: 'Narrow', permissions: ['manage_accounts', 'view_devices'] });
    const narrow = await portalOf(reseller, { role_id: role.body.resource.id });
    expect((await narrow.vouch(customer, { ...user, last_name: 'New' })).status).toBe(200);
    for (const attempt of [person('x', { role: 'Administrator' }), { ...user, email: 'thief@example.org' }])
      expect(outcome(await narrow.vouch(customer, attempt))).toEqual([403, 'beyond_own_rights']);
  });

  test('only an administrator or the reseller gives a user an external_id', async () => {
    const admin = await world.as('admin');
    const manager = await colleague(admin, outbox, ['view_users', 'edit_users']);
    const give = (agent: Agent, id: number) => agent.call('PUT', `/users/${id}`, { external_id: 'boss' });
    expect(outcome(await give(manager, manager.id))).toEqual([403, 'beyond_own_rights']);
    const account = await world.accountOf('admin');
    expect((await give(portal.inside(account), manager.id)).status).toBe(200);
    await portal.server.call('PUT', `/childAccounts/${account}`, { external_id: 'cafes' });
    const { user } = await whoIs(await portal.vouch({ external_id: 'cafes' }, person('boss')));
    expect([user.id, user.email]).toEqual([manager.id, manager.email]);
  });
});

describe("a vouched user's address", () => {
  test('never reaches the user who has it, and captures none of their sign-ins', async () => {
    const customer = { external_id: 'namesake', company_name: 'Namesake' };
    const { account, user } = await whoIs(await portal.vouch(customer, person('n', { email: 'other@example.com' })));
    const real = (await (await world.as('other')).get('/auth/status')).body;
    expect([account.id === real.account.id, user.id === real.user.id]).toEqual([false, false]);
    const byAddress = await portal.server.post('/embed/sessions', { email: 'other@example.com', origin: PORTAL });
    expect(byAddress.body.user?.id).not.toBe(user.id);
  });

  test('reaches no invited or confirmed user of the same customer', async () => {
    const { body } = await reseller.post('/childAccounts', {
      company_name: 'Old',
      external_id: 'old',
      ...named('first@example.org'),
    });
    const attempt = () =>
      portal.vouch({ external_id: 'old' }, person('x', { email: 'first@example.org', role: 'Administrator' }));
    expect(outcome(await attempt())).toEqual([400, 'invalid', 'user.email']);
    await accept(world.url, outbox, body.resource.primary_user.email);
    expect(outcome(await attempt())).toEqual([400, 'invalid', 'user.email']);
  });

  test('can be confirmed with a password, and only then can access be withdrawn', async () => {
    const { id, customer, user, widgets } = await portal.signUp();
    const withdraw = (agent: Agent) => agent.call('PUT', '/account/security', { reseller_access: false });
    expect(outcome(await withdraw(widgets))).toEqual([403, 'in_person_only']);
    const clerk = await colleague(portal.inside(id), outbox, ['edit_settings']);
    expect(outcome(await withdraw(clerk))).toEqual([409, 'would_lock_out']);

    await world.agent().post('/auth/password/remind', { email: user.email });
    const inPerson = await accept(world.url, outbox, user.email);
    expect((await whoIs(await portal.vouch(customer, { ...user, email: 'new@example.org' }))).user).toMatchObject({
      email: user.email,
      has_password: true,
    });
    expect((await withdraw(inPerson)).status).toBe(200);
    expect(outcome(await portal.vouch(customer, user))).toEqual([403, 'access_withheld']);
  });
});

describe('an external_id', () => {
  test('is taken with invite: false, and the portal then signs those users in', async () => {
    const fields = { company_name: 'Quiet', external_id: 'quiet', invite: false, ...named('quiet@example.org') };
    const { id, primary_user } = (await portal.server.post('/childAccounts', fields)).body.resource;
    expect(outcome(await portal.server.post('/childAccounts', fields))).toEqual([400, 'invalid', 'external_id']);
    expect((await portal.vouch({ external_id: 'quiet' }, person('quiet'))).body.user.id).toBe(primary_user.id);

    const inside = portal.inside(id);
    const [{ id: role_id }] = (await inside.get('/roles')).body.resources;
    const added = await inside.post('/users', {
      ...named('q2@example.org'),
      role_id,
      external_id: 'q2',
      invite: false,
    });
    expect((await portal.vouch({ external_id: 'quiet' }, { external_id: 'q2' })).body.user.id).toBe(
      added.body.resource.id,
    );
    await world.finishTasks();
    expect([await outbox.unread('quiet@example.org'), await outbox.unread('q2@example.org')]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('of another reseller is unknown, also after the customer has moved there', async () => {
    const { id, customer, user } = await portal.signUp();
    const { body } = await reseller.post('/childAccounts', {
      company_name: 'Sub',
      reseller: true,
      ...named('sub@example.org'),
    });
    const sub = await portalOf(await accept(world.url, outbox, 'sub@example.org'));
    const bare = [{ external_id: customer.external_id }, user] as const;
    expect(outcome(await sub.vouch(...bare))).toEqual([400, 'invalid', 'customer.company_name']);
    await reseller.call('PUT', `/childAccounts/${id}`, { parent_account: body.resource.id });
    expect((await sub.vouch(customer, user)).body.account.id).not.toBe(id);
  });
});

test('new customers are limited by the hour, and known ones still get in', async () => {
  const { customer, user } = await portal.signUp();
  world.pass(HOUR);
  await consumeRateLimit(
    world.server.platform,
    'newCustomersPerAccount',
    await world.accountOf('reseller'),
    RATES.newCustomersPerAccount.max,
  );
  expect((await portal.vouch({ external_id: 'late', company_name: 'Late' }, user)).status).toBe(429);
  expect((await portal.vouch(customer, user)).status).toBe(200);
});
