import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '#contract/constants.ts';
import { PERMISSIONS } from '#contract/permissions.ts';
import { hashToken, randomToken } from '#server/kernel/platform/secrets.ts';
import { setAllowedOrigins } from '#server/modules/identity/embed/origins.ts';
import { startIdentityProvider } from '../../demo/identity-provider.ts';
import type { Agent, Reply } from '../support/agent.ts';
import { enrolAuthenticator, outcome, owed, register, verify } from '../support/guest.ts';
import { useGuestServer } from '../support/guest-server.ts';
import { LOOPBACK_ALLOWED, outsideSite } from '../support/outside-site.ts';
import { colleague, named } from '../support/people.ts';
import { provisioner } from '../support/provisioning.ts';
import { type Answer, newKey, samlProvider } from '../support/saml-provider.ts';
import { PORTAL } from '../support/test-server.ts';

const [ADMIN, OTHER, PATH] = ['admin@example.com', 'other@example.com', '/account/sign-on'];
const SECRET = 'the-client-secret';
const [oidc, saml, site, strangeKey] = await Promise.all([
  startIdentityProvider(),
  samlProvider(),
  outsideSite(),
  newKey(),
]);
const OIDC = { protocol: 'oidc', issuer: oidc.url, client_id: 'signage', client_secret: SECRET };
const SAML = { protocol: 'saml', metadata: saml.metadataUrl };
const world = useGuestServer({ env: { ...LOOPBACK_ALLOWED, ...oidc.settings } });
let admin: Agent;
let roles: Record<'administrator' | 'viewer' | 'editor', number>;

beforeAll(async () => {
  admin = await world.as('admin');
  const role = async (name: string, permissions: string[]) =>
    (await admin.post('/roles', { name, permissions })).body.resource.id;
  roles = {
    administrator: (await admin.get('/auth/status')).body.role.id,
    viewer: await role('Watcher', ['view_devices']),
    editor: await role('Operator', ['view_devices', 'edit_devices']),
  };
});
afterAll(() => Promise.all([oidc.close(), saml.close(), site.close()]));

const location = (reply: Reply) => reply.headers.get('location');
const settings = async (agent = admin) => (await agent.get(PATH)).body.resource;
const status = async (agent: Agent) => (await agent.get('/auth/status')).body;

async function put(part: string, body: object, agent = admin) {
  const reply = await agent.call('PUT', PATH + part, body);
  expect(reply.status, reply.body.message).toBe(200);
}

async function postForm(browser: Agent, to: string, xml: string, fields = {}) {
  const before = browser.headers;
  browser.headers = { 'content-type': 'application/x-www-form-urlencoded', origin: 'https://provider.example.org' };
  const reply = await browser.post(to, String(new URLSearchParams({ SAMLResponse: btoa(xml), ...fields })));
  browser.headers = before;
  return reply;
}

/** Signs in at whichever provider `there` is, and comes back. */
async function comeBack(browser: Agent, there: string, answer: Answer) {
  if (!there.startsWith(oidc.url)) {
    const { to, xml } = saml.respond(there, answer);
    return new URL(location(await postForm(browser, to, xml)));
  }
  const body = new URLSearchParams({ email: answer.email, groups: answer.groups?.join(',') ?? '', vouch: 'on' });
  const back = (await fetch(there, { method: 'POST', body, redirect: 'manual' })).headers.get('location');
  return new URL(location(await browser.get(back)));
}

async function depart(query = {}, name = 'acme') {
  const browser = world.agent();
  return { browser, there: location(await browser.get(`${world.url}/sso/${name}`, query)) };
}

async function travel(answer: Answer, query = {}, name = 'acme') {
  const { browser, there } = await depart(query, name);
  const end = await comeBack(browser, there, answer);
  const { user, role, message } = await status(browser);
  return { browser, end, role: role?.id, result: end.searchParams.get('reason') ?? user?.email ?? message };
}

async function runTest(answer: Answer, agent = admin) {
  await comeBack(agent, (await agent.post(`${PATH}/test`)).body.url, answer);
  return (await settings(agent)).last_test;
}

async function connect(connection: object, agent = admin, email = ADMIN, name = 'acme') {
  await put('/draft', connection, agent);
  expect(await runTest({ email }, agent)).toMatchObject({ passed: true });
  await put('', { mode: 'optional', name, domains: [] }, agent);
}

describe('setting up', () => {
  test("nothing is turned on before a test that names the tester's own address", async () => {
    await put('/draft', OIDC);
    const turnOn = () => admin.call('PUT', PATH, { mode: 'required', name: 'acme' });
    expect(outcome(await turnOn())).toEqual([409, 'sign_on.untested']);
    expect((await runTest({ email: 'viewer@example.com' })).cause).toContain('viewer@example.com');
    expect(outcome(await turnOn())).toEqual([409, 'sign_on.untested']);
    expect([(await status(admin)).user.email, (await status(admin)).options.sso]).toEqual([ADMIN, false]);

    expect(await runTest({ email: ADMIN, groups: ['IT', 'All'] })).toMatchObject({
      passed: true,
      groups: ['IT', 'All'],
    });
    expect((await turnOn()).body.resource).toMatchObject({ draft: null, link: `${world.url}/sso/acme` });
    expect((await status(admin)).options.sso).toBe(true);
    const { resources } = (await admin.get('/audit', { filter: 'area eq signOn' })).body;
    expect(resources.map(({ verb }) => verb).sort()).toEqual(['change', 'change', 'test']);
  });

  test('a change waits for its own test while the provider in use goes on working', async () => {
    await connect(OIDC);
    const { url } = (await admin.post(`${PATH}/test`)).body;
    await put('/draft', SAML);
    await comeBack(admin, url, { email: ADMIN });
    expect((await runTest({ email: ADMIN, signs: 'nothing' })).cause).toContain('signature');
    expect(await settings()).toMatchObject({ connection: { protocol: 'oidc' }, draft: { issuer: saml.issuer } });
    expect((await travel({ email: ADMIN })).result).toBe(ADMIN);
    expect((await admin.call('DELETE', `${PATH}/draft`)).body.resource.draft).toBeNull();
  });

  test('the secret is never sent back, stored plainly, logged, or kept for another client', async () => {
    await connect(OIDC);
    const { client_secret: _, ...rest } = OIDC;
    const saved = await admin.call('PUT', `${PATH}/draft`, rest);
    expect(saved.body.resource.draft.client_id).toBe('signage');
    const seen = [
      saved.body,
      await settings(),
      await world.db.selectFrom('sign_ons').selectAll().execute(),
      world.logs,
    ];
    expect(JSON.stringify(seen)).not.toContain(SECRET);
    for (const change of [{ client_id: 'another' }, { issuer: site.url }])
      expect((await admin.call('PUT', `${PATH}/draft`, { ...rest, ...change })).body.errors).toHaveProperty(
        'client_secret',
      );
  });

  test('a provider that cannot be used is refused with the cause', async () => {
    site.pages['/page/.well-known/openid-configuration'] = '<html>';
    site.pages['/common/.well-known/openid-configuration'] = JSON.stringify({ issuer: `${site.url}/{tenantid}` });
    const metadata = (text: string) => ({ ...SAML, metadata: text });
    const cases: [object, string][] = [
      [{ ...OIDC, issuer: `${site.url}/page` }, 'sign_on.not_an_issuer'],
      [{ ...OIDC, issuer: `${site.url}/common` }, 'sign_on.other_issuer'],
      [metadata(`${site.url}/missing`), 'outside.status'],
      [metadata('<a><b></a>'), 'sign_on.not_metadata'],
      [metadata(saml.metadata().replace('?>', '?><!DOCTYPE x>')), 'sign_on.not_metadata'],
      [metadata(saml.metadata().replace('use="signing"', 'use="encryption"')), 'sign_on.no_certificate'],
      [metadata(saml.metadata().replace('Location="http', 'Location="javascript')), 'sign_on.no_entry_point'],
    ];
    for (const [body, code] of cases)
      expect(outcome(await admin.call('PUT', `${PATH}/draft`, body))).toEqual([422, code]);
  });

  test("only the account's own administrators, in person, change anything", async () => {
    const almost = await colleague(
      admin,
      world.outbox,
      PERMISSIONS.filter((name) => name !== 'delete_devices'),
    );
    const program = world.agent();
    program.tokens = (await admin.post('/tokens', { name: 'Script' })).body;
    const visitor = await world.as('reseller');
    const minter = world.agent();
    minter.tokens = (await visitor.post('/tokens', { name: 'Portal' })).body;
    const minted = world.agent(PORTAL);
    minted.tokens = (await minter.post('/embed/sessions', { email: ADMIN, origin: PORTAL })).body;
    await visitor.post(`/reseller/login/${await world.accountOf('admin')}`);

    const mapping = { rules: [], otherwise: { role_id: roles.viewer } };
    const refusals = [
      [almost, 'sign_on.administrators_only'],
      [program, 'in_person_only'],
      [minted, 'in_person_only'],
      [visitor, 'own_users_only'],
    ] as const;
    for (const [agent, code] of refusals) {
      expect((await settings(agent)).editable).toBe(false);
      for (const [method, path, body] of [
        ['PUT', PATH, { mode: 'off' }],
        ['DELETE', PATH],
        ['PUT', `${PATH}/draft`, OIDC],
        ['DELETE', `${PATH}/draft`],
        ['POST', `${PATH}/test`],
        ['PUT', `${PATH}/mapping`, mapping],
        ['POST', '/tokens', { name: 'Mine', provider: 'okta' }],
      ] as const)
        expect(outcome(await agent.call(method, path, body)), `${method} ${path}`).toEqual([403, code]);
    }
  });
});

describe.each([
  ['oidc', OIDC],
  ['saml', SAML],
])('by %s', (protocol, connection) => {
  beforeAll(() => connect(connection));

  test("the account's users sign in under its brand, and nobody else's do", async () => {
    const email = await world.newUser();
    const { result, end } = await travel({ email: email.toUpperCase() });
    expect([result, end.href]).toEqual([email, `${world.url}/login/${world.brand}`]);
    for (const stranger of [OTHER, 'reseller@example.com', 'nobody@example.com']) {
      const refused = await travel({ email: stranger });
      expect([refused.end.search, await owed(refused.browser)]).toEqual([
        '?status=sso_error&reason=not_a_user',
        'unauthenticated',
      ]);
    }
  });

  test('a second factor is still owed, and a disabled user stays out', async () => {
    const email = await world.newUser();
    await enrolAuthenticator(await world.agent().signIn(email), world.now());
    expect((await travel({ email })).result).toBe('twofa:authenticator');
    expect((await travel({ email: await world.newUser({ disabled: 1 }) })).result).toBe('disabled');
  });

  test('groups set the role at each sign-in, except for the primary user', async () => {
    const rules = [
      { provider_group: 'Editors', role_id: roles.editor },
      { provider_group: 'IT', role_id: roles.administrator },
    ];
    await put('/mapping', { rules, otherwise: { role_id: roles.viewer } });
    const email = await world.newUser();
    expect((await travel({ email, groups: ['IT', 'editors'] })).role).toBe(roles.editor);
    expect((await travel({ email, groups: ['IT'] })).role).toBe(roles.administrator);
    expect((await travel({ email })).role).toBe(roles.viewer);
    expect((await travel({ email: ADMIN })).role).toBe(roles.administrator);
    const [entry] = (await admin.get('/audit', { search: email })).body.resources;
    expect(entry).toMatchObject({ via: 'sso', verb: 'change', fields: ['role_id'] });

    await put('/mapping', { rules: [], otherwise: { role_id: roles.editor } });
    expect((await travel({ email })).role).toBe(roles.viewer);
    expect(outcome(await admin.call('DELETE', `/roles/${roles.editor}`))).toEqual([409, 'sign_on.mapped']);
  });

  test('a newcomer from a listed domain is added, and claims the address only by mail', async () => {
    await put('/mapping', { rules: [], otherwise: { role_id: roles.viewer } });
    await put('', { domains: ['Acme.example', 'example.com'] });
    const email = `new.${protocol}@acme.example`;
    const { browser, result } = await travel({ email });
    expect(result).toBe('email_verification');
    expect((await register(world.agent(), email, { uuid: world.brand })).status).toBe(200);
    await verify(browser, world.outbox, email);
    await browser.post('/auth/legal', { privacy_accepted: true, terms_accepted: true });
    expect(await status(browser)).toMatchObject({ user: { email, has_password: false }, role: { id: roles.viewer } });
    expect((await travel({ email: 'new@notacme.example' })).result).toBe('not_a_user');

    const pretender = await travel({ email: OTHER });
    expect(pretender.result).toBe('email_verification');
    expect((await status(await world.as('other'))).account.id).toBe(await world.accountOf('other'));
    await world.db.deleteFrom('users').where('email', '=', OTHER).where('email_verified_at', 'is', null).execute();
  });

  test('a widget is signed in through a one-time code, on a site that reaches the account', async () => {
    await put('', { mode: 'required' });
    const [email, verifier] = [await world.newUser(), randomToken()];
    const query = { return_to: `${PORTAL}/page`, challenge: hashToken(verifier) };
    const { end, result } = await travel({ email }, query);
    expect([end.origin, result]).toEqual([PORTAL, 'unauthenticated']);
    const widget = world.agent(PORTAL);
    await widget.post('/auth/handoff', { code: end.searchParams.get('signage_code'), verifier });
    expect((await status(widget)).user.email).toBe(email);

    const elsewhere = world.agent('https://other.example.com');
    await setAllowedOrigins(world.server.platform, await world.accountOf('other'), [elsewhere.origin]);
    const { there } = await depart({ ...query, return_to: elsewhere.origin });
    const code = new URL(there).searchParams.get('signage_code');
    expect(outcome(await elsewhere.post('/auth/handoff', { code, verifier }))).toEqual([403, 'sso_error']);
    expect([
      (await elsewhere.get('/auth/sso/names/acme')).status,
      (await widget.get('/auth/sso/names/ACME')).status,
    ]).toEqual([404, 200]);
  });

  test('an answer works only in the browser that asked', async () => {
    const [mine, theirs] = [await depart(), await depart()];
    expect((await comeBack(mine.browser, theirs.there, { email: ADMIN })).searchParams.get('reason')).toBe('failed');
  });
});

describe('a SAML response', () => {
  beforeAll(() => connect(SAML));

  test.each<[string, Partial<Answer>]>([
    ['unsigned', { signs: 'nothing' }],
    ['signed by another key', { key: strangeKey }],
    ['expired', { endsIn: -3 * MINUTE }],
    ['for another audience', { audience: 'urn:another' }],
    ['for another recipient', { recipient: 'https://app.example.org/acs' }],
    ['for another destination', { destination: 'https://app.example.org/acs' }],
    ['from another issuer', { issuer: 'urn:another' }],
    ['for no request', { request: '' }],
    ['about a transient name', { format: 'transient' }],
  ])('is refused when %s', async (_, fault) => {
    const { result, browser } = await travel({ email: ADMIN, ...fault });
    expect([result, await owed(browser)]).toEqual(['failed', 'unauthenticated']);
  });

  test('is refused when altered, or when it holds a second assertion', async () => {
    const second = (xml: string) => /<Assertion.*<\/Assertion>/s.exec(xml)[0].replace(/<Signature.*<\/Signature>/s, '');
    for (const alter of [
      (xml: string) => xml.replaceAll('viewer@', 'admin@'),
      (xml: string) => xml.replace('<Assertion', `${second(xml).replaceAll('viewer@', 'admin@')}<Assertion`),
    ]) {
      const { browser, there } = await depart();
      const { to, xml } = saml.respond(there, { email: 'viewer@example.com' });
      expect(location(await postForm(browser, to, alter(xml)))).toContain('reason=failed');
    }
  });

  test('works once, even with a copy of the cookie', async () => {
    const { browser, there } = await depart();
    const copy = Object.assign(world.agent(), { cookies: new Map(browser.cookies) });
    const { to, xml } = saml.respond(there, { email: ADMIN, signs: 'Response' });
    for (const agent of [browser, copy]) await postForm(agent, to, xml);
    expect([(await status(browser)).success, (await status(copy)).success]).toEqual([true, false]);
  });

  test('that nobody asked for only leads to asking', async () => {
    const { to, xml } = saml.respond((await depart()).there, { email: ADMIN, request: '' });
    const browser = world.agent();
    expect(String((await postForm(browser, to, xml)).body)).toContain(btoa(xml));
    expect(location(await postForm(browser, to, xml, { relayed: '1' }))).toBe(`${world.url}/sso/acme`);
    expect(await owed(browser)).toBe('unauthenticated');
  });

  test('follows a new certificate at the metadata address', async () => {
    const before = saml.key;
    saml.key = strangeKey;
    const results = [(await travel({ email: ADMIN })).result, (await travel({ email: ADMIN, key: before })).result];
    saml.key = before;
    expect(results).toEqual([ADMIN, 'failed']);
  });

  test('names a person by subject, so an address that changes hands opens nothing until a reset', async () => {
    const email = await world.newUser();
    const { browser } = await travel({ email, subject: 'first' });
    expect((await travel({ email: 'renamed@example.com', subject: 'first' })).result).toBe(email);
    expect((await travel({ email, subject: 'second' })).result).toBe('other_identity');
    await admin.post('/users/operations', {
      operation: 'reset-security',
      resources: [(await status(browser)).user.id],
    });
    expect((await travel({ email, subject: 'second' })).result).toBe(email);
  });

  test("with a new subject for everyone works again once a test has shown the tester's", async () => {
    const email = await world.newUser();
    await travel({ email });
    await runTest({ email: ADMIN });
    expect((await travel({ email, subject: email })).result).toBe('other_identity');
    await runTest({ email: ADMIN, subject: ADMIN });
    expect((await travel({ email, subject: email })).result).toBe(email);
    await runTest({ email: ADMIN });
  });

  test("from one provider that two accounts use reaches each account's own users", async () => {
    const other = await world.as('other');
    await connect({ ...SAML, metadata: saml.metadata() }, other, OTHER, 'rival');
    expect((await other.call('PUT', PATH, { name: 'ACME' })).body.errors.name).toEqual([
      'Another organization has this name.',
    ]);
    expect((await travel({ email: ADMIN }, {}, 'rival')).result).toBe('not_a_user');
    expect((await travel({ email: OTHER }, {}, 'rival')).result).toBe(OTHER);

    const { browser, there } = await depart({}, 'rival');
    const { xml } = saml.respond(there, { email: ADMIN });
    expect(location(await postForm(browser, (await settings()).addresses.callback, xml))).toContain('reason=failed');
  });

  test('that was followed by a mailed code cannot claim an address that is changed afterwards', async () => {
    const email = 'first@example.org';
    const { id } = (await admin.post('/users', { ...named(email), role_id: roles.viewer })).body.resource;
    await world.outbox.next(email);
    const { browser } = await travel({ email });
    await browser.post('/auth/verify/send');
    const { code } = await world.outbox.next(email);
    await admin.call('PUT', `/users/${id}`, { email: 'second@example.org' });
    expect((await browser.post('/auth/verify/submit', { code })).status).toBe(401);
  });

  test('sets no role where groups are provisioned', async () => {
    await put('/mapping', {
      rules: [{ provider_group: 'Editors', role_id: roles.editor }],
      otherwise: { role_id: roles.viewer },
    });
    const [scim, email] = [await provisioner(admin), await world.newUser()];
    const [{ id }] = (await scim.get('/Users', { filter: `userName eq "${email}"` })).body.Resources;
    await scim.create('/Groups', { displayName: 'Editors', members: [{ value: id }] });
    expect((await travel({ email })).role).toBe(roles.editor);
  });
});

describe('what providers send', () => {
  const mapEditors = () =>
    put('/mapping', {
      rules: [{ provider_group: 'Writers', role_id: roles.editor }],
      otherwise: { role_id: roles.viewer },
    });
  const withObjectId = (email: string, subject: string, id: string): Answer => ({
    email,
    subject,
    attributes: [['http://schemas.microsoft.com/identity/claims/objectidentifier', id]],
  });

  /** Changes the OpenID Connect provider's answers until the test ends. */
  function answering(event: string, change: (answer: any) => unknown) {
    oidc.service.on(event, change);
    onTestFinished(() => void oidc.service.off(event, change));
  }

  test('Entra ID’s object id outlasts a new name, and takes over from a link by name', async () => {
    await connect(SAML);
    const [email, idle] = [await world.newUser(), await world.newUser()];
    for (const linked of [email, idle]) await travel({ email: linked, subject: `upn.${linked}` });
    await runTest(withObjectId(ADMIN, `id-${ADMIN}`, 'object-0'));

    expect((await travel({ email: idle, subject: 'someone.else@example.com' })).result).toBe('other_identity');
    expect((await travel(withObjectId(email, `UPN.${email}`, 'object-1'))).result).toBe(email);
    expect((await travel(withObjectId('new@example.com', 'renamed@example.com', 'object-1'))).result).toBe(email);
    expect((await travel(withObjectId(email, `upn.${email}`, 'object-2'))).result).toBe('other_identity');
  });

  test('a name ID that is an address has no case, and any other has', async () => {
    const [email, opaque] = [await world.newUser(), await world.newUser()];
    await travel({ email, subject: email });
    await travel({ email: opaque, subject: 'aBc' });
    expect((await travel({ email, subject: email.toUpperCase() })).result).toBe(email);
    expect((await travel({ email: opaque, subject: 'ABC' })).result).toBe('other_identity');
  });

  test('Keycloak’s roles all count, though each is an attribute of its own', async () => {
    await connect({ ...SAML, groups_claim: 'Role' });
    await mapEditors();
    const attributes = ['Writers', 'offline_access'].map((role): [string, string] => ['Role', role]);
    expect((await travel({ email: await world.newUser(), attributes })).role).toBe(roles.editor);
  });

  test('groups that Entra ID holds back, as there are too many, let nobody in whose role they decide', async () => {
    const tooMany = (email: string): Answer => ({
      email,
      attributes: [['http://schemas.microsoft.com/claims/groups.link', 'https://graph.example.com/groups']],
    });
    await connect(SAML);
    const email = await world.newUser();
    expect([(await travel(tooMany(email))).result, (await travel(tooMany(ADMIN))).result]).toEqual([
      'too_many_groups',
      ADMIN,
    ]);

    await connect(OIDC);
    answering('beforeTokenSigning', ({ payload }) => Object.assign(payload, { _claim_names: { groups: 'src1' } }));
    expect((await travel({ email })).result).toBe('too_many_groups');
    await put('/mapping', { rules: [], otherwise: { role_id: roles.viewer } });
    expect((await travel({ email })).result).toBe(email);
  });

  test('Google as the provider opens a user only at an address that it hosts', async () => {
    await connect(OIDC);
    answering('beforeTokenSigning', ({ payload }) => delete payload.hd);
    expect((await travel({ email: await world.newUser() })).result).toBe('no_address');
    const gmail = await world.newUser({ email: 'sam@gmail.com' });
    expect((await travel({ email: gmail })).result).toBe(gmail);
  });

  test('AD FS has the address in a claim of its own, and refuses userinfo', async () => {
    answering('beforeTokenSigning', ({ payload }) => Object.assign(payload, { upn: payload.email, email: undefined }));
    let statusCode = 401;
    answering('beforeUserinfo', (response) => Object.assign(response, { statusCode, body: {} }));
    await mapEditors();
    await put('/draft', OIDC);
    expect((await runTest({ email: ADMIN })).cause).toContain('sent no email address');

    await connect({ ...OIDC, email_claim: 'upn' });
    const email = await world.newUser();
    expect(await travel({ email })).toMatchObject({ result: email, role: roles.viewer });
    statusCode = 503;
    expect((await travel({ email })).result).toBe('failed');
  });
});

test('someone who was removed is not added again by their domain, until they are provisioned or invited', async () => {
  await connect(SAML);
  await put('', { domains: ['leavers.example'] });
  const scim = await provisioner(admin);
  const [email, byHand] = ['sam@leavers.example', 'kim@leavers.example'];
  const id = await scim.create('/Users', { userName: email });
  for (const newcomer of [email, byHand]) await travel({ email: newcomer });
  await scim.patch(`/Users/${id}`, { op: 'replace', path: 'active', value: false });
  await scim.call('DELETE', `/Users/${id}`);
  await admin.call('DELETE', `/users/${(await admin.get('/users', { search: byHand })).body.resources[0].id}`);

  for (const answer of [{ email }, { email: 'renamed@leavers.example', subject: `id-${email}` }, { email: byHand }])
    expect((await travel(answer)).result).toBe('not_a_user');
  await scim.create('/Users', { userName: email });
  expect((await travel({ email })).result).toBe('email_verification');
});

describe('requiring it', () => {
  test('ends and refuses every other way in, and invites by its link', async () => {
    await connect(OIDC);
    const email = await world.newUser();
    const [byPassword, { browser: bySignOn }] = [await world.agent().signIn(email), await travel({ email })];
    const [socket, previous] = [await byPassword.live(), (await status(byPassword)).sign_in];
    await put('', { mode: 'required' });
    await socket.closed;
    expect((await byPassword.get('/auth/status', { previous })).body.sign_on).toEqual({ name: 'acme', required: true });
    expect([await owed(byPassword), await owed(bySignOn)]).toEqual(['unauthenticated', undefined]);

    const refused = await world.agent().login(email);
    expect([...outcome(refused), refused.body.message]).toEqual([
      403,
      'sso_error',
      expect.stringContaining('requires single sign-on'),
    ]);
    expect((await world.agent().login(email, 'wrong')).status).toBe(404);
    const browser = world.agent();
    expect((await comeBack(browser, location(await browser.get('/auth/login/google')), { email })).search).toContain(
      'reason=required',
    );

    await admin.post('/users', { ...named('invited@example.org'), role_id: roles.viewer });
    expect((await world.outbox.next('invited@example.org')).link).toBe(`${world.url}/sso/acme`);
  });

  test("an invitation's link goes on to the page that it was sent from, once", async () => {
    await connect(OIDC);
    await put('', { mode: 'required' });
    const [email, page] = ['returning@example.org', `${PORTAL}/signage?tab=2`];
    await admin.post('/users', { ...named(email), role_id: roles.viewer, return_to: page });
    const { link } = await world.outbox.next(email);
    async function follow() {
      const browser = world.agent();
      return (await comeBack(browser, location(await browser.get(link)), { email })).href;
    }
    expect([await follow(), await follow()]).toEqual([page, expect.stringContaining(`${world.url}/login`)]);
  });

  test('leaves the primary user a way in while the provider is down', async () => {
    const mortal = await startIdentityProvider();
    await put('/draft', { ...OIDC, issuer: mortal.url });
    const there = (await admin.post(`${PATH}/test`)).body.url;
    const back = await fetch(there, {
      method: 'POST',
      body: new URLSearchParams({ email: ADMIN }),
      redirect: 'manual',
    });
    await admin.get(back.headers.get('location'));
    await put('', { mode: 'required', name: 'acme' });
    await mortal.close();

    expect((await depart()).there).toContain('reason=unreachable');
    expect((await world.agent().login('viewer@example.com')).status).toBe(403);
    expect((await (await world.as('admin')).call('DELETE', PATH)).body.resource).toMatchObject({
      mode: 'off',
      connection: null,
    });
    expect((await world.agent().login('viewer@example.com')).status).toBe(200);
    expect((await depart()).there).toContain('reason=no_sign_on');
  });
});

describe('on a server that allows no private address', () => {
  const strict = useGuestServer();

  test('neither protocol reaches one', async () => {
    const [agent, asked] = [await strict.as('admin'), site.requests.length];
    for (const body of [
      { ...OIDC, issuer: site.url },
      { ...SAML, metadata: site.url },
    ])
      expect(outcome(await agent.call('PUT', `${PATH}/draft`, body))).toEqual([422, 'outside.not_public']);
    expect(site.requests.length).toBe(asked);
  });
});
