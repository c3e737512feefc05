import { beforeAll, describe, expect, test } from 'vitest';
import type { Agent, Reply } from '../support/agent.ts';
import { outcome, owed, register } from '../support/guest.ts';
import { useGuestServer } from '../support/guest-server.ts';
import { accept } from '../support/people.ts';
import { type Provisioner, provisioner } from '../support/provisioning.ts';

const CORE = 'urn:ietf:params:scim:schemas:core:2.0';
const ENTERPRISE = 'urn:ietf:params:scim:schemas:extension:enterprise:2.0:User';
const world = useGuestServer();
let admin: Agent;
let scim: Provisioner;
let me: { id: number; role: number };
let roles: Record<'viewer' | 'editor', number>;
let stores: number;

const role = async (agent: Agent, name: string, permissions: string[]) =>
  (await agent.post('/roles', { name, permissions })).body.resource.id;
const map = (rules: object[]) =>
  admin.call('PUT', '/account/sign-on/mapping', { rules, otherwise: { role_id: roles.viewer } });
const user = async (id: string | number) => (await admin.get(`/users/${id}`)).body.resource;
const roleOf = async (id: string | number) => (await user(id)).role.id;
const found = async (path: string, filter: string, by = scim) =>
  (await by.get(path, { filter })).body.Resources.map(({ id }) => id);
const membersOf = async (id: string) => (await scim.get(`/Groups/${id}`)).body.members.map(({ value }) => value);
const fault = ({ status, body }: Reply) => [status, body.scimType];
const members = (...ids: unknown[]) => ids.map((value) => ({ value: String(value) }));
let count = 0;
const someone = (by = scim) => by.create('/Users', { userName: `person${++count}@example.org` });

beforeAll(async () => {
  admin = await world.as('admin');
  const status = (await admin.get('/auth/status')).body;
  me = { id: status.user.id, role: status.role.id };
  roles = {
    viewer: await role(admin, 'Watcher', ['view_devices']),
    editor: await role(admin, 'Operator', ['view_devices', 'edit_devices']),
  };
  stores = (await admin.post('/groups', { name: 'Stores' })).body.resource.id;
  await map([]);
  scim = await provisioner(admin);
});

describe('users', () => {
  test('are created, found and changed as Entra ID does it', async () => {
    expect((await scim.get('/Users', { filter: 'userName eq "6c5bb468-14b2-4183-baf2-06d523e03bd3"' })).body).toEqual({
      schemas: ['urn:ietf:params:scim:api:messages:2.0:ListResponse'],
      ...{ totalResults: 0, startIndex: 1, itemsPerPage: 0, Resources: [] },
    });
    const created = await scim.call('POST', '/Users?aadOptscim062020', {
      schemas: [`${CORE}:User`, ENTERPRISE],
      externalId: 'Ab-1',
      userName: 'Ida@tenant.example',
      active: true,
      emails: [
        { type: 'home', value: 'ida@home.example' },
        { primary: true, type: 'work', value: 'Ida@example.org' },
      ],
      meta: { resourceType: 'User' },
      name: { formatted: 'Ida Berg', familyName: 'Berg', givenName: 'Ida' },
      roles: [],
      [ENTERPRISE]: { department: 'Sales' },
    });
    const { id } = created.body;
    expect([created.status, created.headers.get('location')]).toEqual([
      201,
      `${world.url}/spa/api/scim/v2/Users/${id}`,
    ]);
    expect(created.headers.get('content-type')).toContain('application/scim+json');
    expect(await user(id)).toMatchObject({ email: 'ida@example.org', status: 'invited', role: { id: roles.viewer } });
    for (const filter of [
      'userName eq "ida@TENANT.example"',
      'externalId eq "Ab-1"',
      'emails[type eq "work"].value eq "IDA@example.org"',
    ])
      expect(await found('/Users', filter), filter).toEqual([id]);
    expect(await found('/Users', 'externalId eq "ab-1"')).toEqual([]);

    const changed = await scim.patch(
      `/Users/${id}`,
      { op: 'Replace', path: 'emails[type eq "work"].value', value: 'ida.lund@example.org' },
      { op: 'Add', path: 'emails[type eq "other"].value', value: 'ignored@example.org' },
      { op: 'Add', path: 'phoneNumbers[type eq "work"].value', value: '1' },
      { op: 'replace', value: { 'name.familyName': 'Lund', [`${ENTERPRISE}:employeeNumber`]: '7' } },
      { op: 'Replace', path: 'active', value: 'False' },
    );
    expect(changed.body).toMatchObject({ userName: 'Ida@tenant.example', displayName: 'Ida Lund', active: false });
    expect(await user(id)).toMatchObject({ email: 'ida.lund@example.org', status: 'disabled' });
    expect((await admin.get('/audit', { search: 'ida.lund' })).body.resources[0]).toMatchObject({
      via: 'token',
      via_name: 'Directory',
    });

    expect((await scim.call('DELETE', `/Users/${id}`)).status).toBe(204);
    expect((await scim.get(`/Users/${id}`)).body).toMatchObject({
      status: '404',
      schemas: [expect.stringMatching(/:Error$/)],
    });
  });

  test('are replaced and deactivated as Okta does it, which ends sign-ins at once', async () => {
    const email = 'olaf@example.org';
    const sent = {
      userName: email,
      name: { givenName: 'Olaf', familyName: 'Dahl' },
      password: 'Synced-pass1!',
      groups: [],
      active: true,
    };
    const id = await scim.create('/Users', { ...sent, externalId: '00u1' });
    expect((await world.agent().login(email, sent.password)).status).toBe(404);
    const olaf = await accept(world.url, world.outbox, email);
    const replaced = await scim.call('PUT', `/Users/${id}`, {
      ...sent,
      id,
      name: { givenName: 'Ole', familyName: 'Dahl' },
    });
    expect([replaced.body.displayName, replaced.body.externalId, await owed(olaf)]).toEqual([
      'Ole Dahl',
      undefined,
      undefined,
    ]);

    const socket = await olaf.live();
    await scim.patch(`/Users/${id}`, { op: 'replace', value: { active: false } });
    await socket.closed;
    expect(outcome(await world.agent().login(email))).toEqual([403, 'user_disabled']);
    await scim.patch(`/Users/${id}`, { op: 'replace', value: { active: true } });
    expect([await owed(olaf), (await world.agent().login(email)).status]).toEqual(['unauthenticated', 200]);
  });

  test("claim no address, and learn nothing of another account's", async () => {
    await scim.create('/Users', { userName: 'other@example.com' });
    expect((await (await world.as('other')).get('/auth/status')).body.account.id).toBe(await world.accountOf('other'));
    await scim.create('/Users', { userName: 'founder@example.org' });
    expect((await register(world.agent(), 'founder@example.org', { uuid: world.brand })).status).toBe(200);
  });

  test('who get a new address lose their password and sign-ins until they confirm it', async () => {
    const email = await world.newUser();
    const [agent, [id]] = [await world.agent().signIn(email), await found('/Users', `userName eq "${email}"`)];
    await scim.patch(`/Users/${id}`, { op: 'replace', path: 'emails', value: [{ value: 'moved@example.org' }] });
    expect([await owed(agent), (await world.agent().login('moved@example.org')).status]).toEqual([
      'unauthenticated',
      404,
    ]);
    expect((await (await accept(world.url, world.outbox, 'moved@example.org')).get('/auth/status')).body.user.id).toBe(
      Number(id),
    );
  });

  test('are listed in pages, by any filter, with chosen attributes', async () => {
    const ids = [];
    for (const name of ['a_1', 'ab1', 'Straße'])
      ids.push(
        await scim.create('/Users', {
          userName: `page.${name}`,
          emails: [{ value: `page${ids.length}@example.org` }],
          active: name !== 'ab1',
        }),
      );
    const page = await scim.get('/Users', {
      filter: 'userName sw "PAGE."',
      startIndex: 2,
      count: 1,
      attributes: 'userName',
    });
    expect(page.body).toMatchObject({ totalResults: 3, startIndex: 2, itemsPerPage: 1 });
    expect(page.body.Resources).toEqual([{ schemas: [`${CORE}:User`], id: ids[1], userName: 'page.ab1' }]);
    expect((await scim.get('/Users', { count: -1, startIndex: 0 })).body).toMatchObject({
      startIndex: 1,
      Resources: [],
    });
    expect(await found('/Users', 'userName co "a_1" or userName ew "STRASSE"')).toEqual([ids[0], ids[2]]);
    expect(await found('/Users', 'emails sw "page" and not (active eq true or externalId pr)')).toEqual([ids[1]]);
    expect(await found('/Users', `userName sw "page." and externalId ne "x" and id ne "${ids[0]}"`)).toEqual(
      ids.slice(1),
    );
  });

  test('have no value for a standard attribute that is not kept', async () => {
    const id = await someone();
    for (const absent of [
      'manager eq "9"',
      `${ENTERPRISE}:manager.value eq "9"`,
      'title pr',
      'phoneNumbers[type eq "work"]',
    ])
      expect(await found('/Users', `id eq "${id}" and ${absent}`)).toEqual([]);
    expect(await found('/Users', `id eq "${id}" and manager ne "9" and title eq null`)).toEqual([id]);
  });

  test('bad input is refused in the standard form, and changes nothing', async () => {
    const id = await someone();
    const rename = { op: 'replace', path: 'name.givenName', value: 'Changed' };
    const cases: [Reply, number, string?][] = [
      [await scim.get('/Users', { filter: 'userName eq' }), 400, 'invalidFilter'],
      [await scim.get('/Users', { filter: 'password eq "x"' }), 400, 'invalidFilter'],
      [await scim.get('/Users', { filter: 'userName eq "\\u0000"' }), 400, 'invalidFilter'],
      [await scim.get('/Users/99999999999999'), 404],
      [await scim.call('POST', '/Users', '{'), 400, 'invalidSyntax'],
      [await scim.call('POST', '/Users', []), 400, 'invalidValue'],
      [await scim.call('POST', '/Users', { userName: 'no-address' }), 400, 'invalidValue'],
      [await scim.call('POST', '/Users', { userName: 'VIEWER@example.com' }), 409, 'uniqueness'],
      [
        await scim.patch(`/Users/${id}`, rename, { op: 'replace', path: 'active', value: 'perhaps' }),
        400,
        'invalidValue',
      ],
      [await scim.patch(`/Users/${id}`, rename, { op: 'replace', path: 'emails[', value: 'x' }), 400, 'invalidPath'],
      [await scim.patch(`/Users/${id}`, rename, { op: 'remove' }), 400, 'noTarget'],
      [await scim.patch(`/Users/${id}`, rename, { op: 'move', path: 'active' }), 400, 'invalidValue'],
      [
        await scim.patch(`/Users/${id}`, rename, { op: 'add', path: 'emails.value', value: 'viewer@example.com' }),
        409,
        'uniqueness',
      ],
    ];
    expect(cases.map(([reply]) => fault(reply))).toEqual(cases.map(([, status, type]) => [status, type]));
    expect((await user(id)).first_name).toBe(`person${count}`);
  });
});

describe('groups', () => {
  test('take the rest of a change that names an unknown member', async () => {
    await map([{ provider_group: 'Leads', role_id: roles.editor }]);
    const [leaving, joining] = [await someone(), await someone()];
    const id = await scim.create('/Groups', { displayName: 'Leads', members: members(leaving) });
    const value = members(999_999, 'not-ours', joining);
    expect((await scim.patch(`/Groups/${id}`, { op: 'replace', path: 'members', value })).status).toBe(204);
    expect([await membersOf(id), await roleOf(leaving)]).toEqual([[joining], roles.viewer]);
  });

  test('keep the rule that names them when they are renamed', async () => {
    await map([{ provider_group: 'shift leads', role_id: roles.editor }]);
    const member = await someone();
    const id = await scim.create('/Groups', { displayName: 'Shift leads', members: members(member) });
    await scim.patch(`/Groups/${id}`, { op: 'replace', path: 'displayName', value: 'Supervisors' });
    const [rule] = (await admin.get('/account/sign-on')).body.resource.mapping.rules;
    expect([rule.provider_group, await roleOf(member)]).toEqual(['Supervisors', roles.editor]);
  });

  test('take members as either provider sends them, and give what is mapped', async () => {
    await map([{ provider_group: 'guid-1', role_id: roles.editor, group_id: stores }]);
    const [a, b, c] = [await someone(), await someone(), await someone()];
    const id = await scim.create('/Groups', { displayName: 'Editors', externalId: 'guid-1', members: [] });
    const path = `/Groups/${id}`;
    expect((await scim.patch(path, { op: 'Add', path: 'members', value: members(a, b, c, a) })).status).toBe(204);
    expect(await user(a)).toMatchObject({ role: { id: roles.editor }, group: { id: stores } });
    expect(await found('/Groups', `id eq "${id}" and members[value eq "${b}"]`)).toEqual([id]);
    const [listed] = (await scim.get('/Groups', { filter: 'displayName eq "editors"', excludedAttributes: 'members' }))
      .body.Resources;
    expect([listed.id, listed.members]).toEqual([id, undefined]);

    await scim.patch(path, { op: 'Remove', path: 'members', value: [{ $ref: null, value: a }] });
    await scim.patch(path, { op: 'remove', path: `members[value eq "${b}"]` });
    expect([await membersOf(id), await found('/Groups', `members eq "${b}"`)]).toEqual([[c], []]);
    expect(await user(a)).toMatchObject({ role: { id: roles.viewer }, group: null });

    await scim.patch(path, { op: 'replace', value: { id, displayName: 'Writers' } });
    expect(await membersOf(id)).toEqual([c]);
    await scim.call('PUT', path, { displayName: 'Writers', externalId: 'guid-1', members: members(a) });
    expect([await roleOf(a), await roleOf(c)]).toEqual([roles.editor, roles.viewer]);
    expect(fault(await scim.call('POST', '/Groups', { displayName: 'WRITERS' }))).toEqual([409, 'uniqueness']);

    await map([{ provider_group: 'Writers', role_id: me.role }]);
    expect(await roleOf(a)).toBe(me.role);
    await scim.call('DELETE', path);
    expect(await roleOf(a)).toBe(roles.viewer);
  });
});

describe('rights', () => {
  test('the primary user stays an active administrator at their address', async () => {
    const second = await provisioner(await world.agent().signIn(await world.newUser()));
    await map([{ provider_group: 'Low', role_id: roles.viewer }]);
    await second.create('/Groups', { displayName: 'Low', members: members(me.id) });
    const path = `/Users/${me.id}`;
    const replies = [
      await second.patch(path, { op: 'replace', path: 'active', value: false }),
      await second.patch(path, { op: 'replace', path: 'emails.value', value: 'mine@example.org' }),
      await second.call('DELETE', path),
    ];
    expect(replies.map(({ status }) => status)).toEqual([409, 409, 409]);
    expect(await user(me.id)).toMatchObject({ email: 'admin@example.com', status: 'active', role: { id: me.role } });
  });

  test("a token's role bounds whom it makes, changes and promotes", async () => {
    const role_id = await role(admin, 'Onboarding', ['view_users', 'add_users', 'edit_users', 'view_devices']);
    const limited = await provisioner(admin, { role_id });
    await map([{ provider_group: 'High', role_id: roles.editor }]);
    const [low, high] = [await someone(limited), await someone()];
    const group = await scim.create('/Groups', { displayName: 'High', members: members(high) });
    const replies = [
      await limited.patch(`/Groups/${group}`, { op: 'add', path: 'members', value: members(low) }),
      await limited.patch(`/Users/${high}`, { op: 'replace', path: 'emails.value', value: 'mine@example.org' }),
      await limited.call('DELETE', `/Users/${low}`),
    ];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403]);
    expect([await roleOf(low), await membersOf(group)]).toEqual([roles.viewer, [high]]);
  });

  test('a token provisions and does nothing else, until it is revoked or its creator is no administrator', async () => {
    expect(outcome(await scim.agent.get('/users'))).toEqual([403, 'scim.only']);
    expect((await scim.agent.live()).admitted).toBe(false);
    const ordinary = await provisioner(admin, { provider: null });
    expect([(await ordinary.get('/Users')).status, (await admin.get('/scim/v2/Users')).status]).toEqual([403, 403]);

    const creator = await world.agent().signIn(await world.newUser());
    const [theirs, { id }] = [await provisioner(creator), (await creator.get('/auth/status')).body.user];
    expect((await theirs.get('/ServiceProviderConfig')).body.patch.supported).toBe(true);
    expect((await theirs.get(`/Schemas/${CORE}:User`)).body.name).toBe('User');
    expect((await theirs.patch(`/Users/${id}`, { op: 'replace', path: 'active', value: false })).status).toBe(409);
    await admin.call('PUT', `/users/${id}`, { role_id: await role(admin, 'People', ['view_users', 'edit_users']) });
    expect((await theirs.get('/Users')).status).toBe(403);
    await admin.call('DELETE', `/tokens/${theirs.tokenId}`);
    expect((await theirs.get('/Users')).body.status).toBe('401');
  });

  test.each(['other', 'reseller'])("%s's token reads and changes nothing of this account", async (name) => {
    const owner = await world.as(name);
    expect(outcome(await owner.post('/tokens', { name, provider: 'okta' }))).toEqual([409, 'sign_on.no_mapping']);
    await owner.call('PUT', '/account/sign-on/mapping', {
      rules: [],
      otherwise: { role_id: await role(owner, 'None', []) },
    });
    const [stranger, id] = [await provisioner(owner), await someone()];
    const group = await scim.create('/Groups', { displayName: `Not for ${name}`, members: members(id) });
    const own = await stranger.create('/Groups', { displayName: `Not for ${name}` });
    const state = async () => [(await scim.get(`/Users/${id}`)).body, (await scim.get(`/Groups/${group}`)).body];
    const before = await state();

    for (const path of [`/Users/${id}`, `/Groups/${group}`]) {
      const replies = [
        await stranger.get(path),
        await stranger.call('PUT', path, { userName: 'x@example.org', displayName: 'x' }),
        await stranger.patch(path, { op: 'replace', path: 'externalId', value: 'x' }),
        await stranger.call('DELETE', path),
      ];
      expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    }
    await stranger.patch(`/Groups/${own}`, { op: 'add', path: 'members', value: members(id) });
    expect((await stranger.get(`/Groups/${own}`)).body.members).toEqual([]);
    await stranger.patch(`/Groups/${own}`, { op: 'remove', path: `members[value eq "${id}" or value pr]` });
    expect(await found('/Users', `id eq "${id}" or userName sw "person"`, stranger)).toEqual([]);
    expect(await found('/Groups', `members pr or id eq "${group}"`, stranger)).toEqual([]);
    expect(await state()).toEqual(before);
  });
});
