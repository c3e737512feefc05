import { sql } from 'kysely';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { API_BASE } from '#contract/constants.ts';
import { PLUGINS } from '#contract/plugins.ts';
import { fromConsole } from '#contract/schemas/live.ts';
import type { Route } from '#server/kernel/gate/route.ts';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { picture, upload } from '../support/media-files.ts';
import { accept, colleague, named } from '../support/people.ts';
import { portalOf } from '../support/portal.ts';
import { provisioner } from '../support/provisioning.ts';
import { fieldsOf, sampleOf, samplesWithId } from '../support/samples.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

// Walks the server's own table of routes, so a new route is tried without anyone thinking of it. Each account's first row
// in every table has the same id, so one number stands for all that is the parent's, or the sibling's.

const [PARENT, SIBLING, OWN] = [1001, 2001, 3001];
const SECRET = 'Confidential';
const OWN_VALUES = { id: OWN, text: 'Sample' };

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
let parent: Agent;
let intruder: Agent;
/** The intruder's provisioning token, which is the only caller that SCIM admits. */
let directory: Agent;
let tables: string[];
let guarded: Route[];

async function numberFrom(first: number) {
  for (const table of tables) {
    if (process.env.TEST_DATABASE_URL)
      await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${first - 1})`.execute(world.db);
    else {
      await sql`delete from sqlite_sequence where name = ${table}`.execute(world.db);
      await sql`insert into sqlite_sequence values (${table}, ${first - 1})`.execute(world.db);
    }
  }
}

const call = (agent: Agent, { method, path }: Route, id: number, body?: unknown, query: object = {}) =>
  agent.call(method, `${world.url}${path.replace(/:\w+\??/g, String(id))}?${new URLSearchParams({ ...query })}`, body);

/** A reseller's account with something of every kind. */
async function furnished(parent: Agent, id: number, text: string) {
  await numberFrom(id);
  const email = `${text.toLowerCase()}${id}@example.org`;
  await parent.post('/childAccounts', { company_name: text, ...named(email), reseller: true, plugins: PLUGINS });
  const admin = await accept(world.url, outbox, email);
  await parent.post(`/childAccounts/${id}/licenses`, { count: 1 });
  await pairedScreen(admin, text);
  await upload(admin, text, await picture().png().toBuffer());
  await admin.post('/folders', { name: text, section: 'devices' });
  await admin.post('/lists', {
    type: 'create',
    name: text,
    section: 'devices',
    filters: [{ column_id: 'name', operator: 'co', value: text }],
  });
  await admin.post('/tokens', { name: text });
  await world.db.updateTable('tags').set({ name: text }).where('id', '=', id).execute();
  for (const route of guarded.filter(
    ({ summary, path }) => summary?.startsWith('Add to the') && !path.includes('childAccounts'),
  ))
    await call(admin, route, id, sampleOf(route.body, { id, text }));
  // The sample's address is private, which a webhook refuses. This one is never sent anything.
  const url = `https://127.0.0.1/${text}`;
  const hook = { url, url_fold: url, events: '["license.expired"]', include_customers: 0, secret: '' } as const;
  await world.db
    .insertInto('webhooks')
    .values({ ...hook, account_id: id, after_event: 0, created_at: 0 })
    .execute();
  await admin.post(`/channels/${id}/publish`);
  await admin.call('PUT', '/account/sign-on/mapping', {
    rules: [{ provider_group: text, role_id: id }],
    otherwise: { role_id: id },
  });
  const scim = await provisioner(admin);
  await scim.create('/Groups', { displayName: text });
  directory = scim.agent;
  return admin;
}

async function rowsOf(...accounts: number[]) {
  const rows = [await world.db.selectFrom('accounts').selectAll().where('id', 'in', accounts).execute()];
  for (const { name, columns } of await world.db.introspection.getTables())
    if (columns.some((column) => column.name === 'account_id'))
      rows.push(
        (await world.db
          .selectFrom(name as 'users')
          .selectAll()
          .where('account_id', 'in', accounts)
          .orderBy('id' as never)
          .execute()
          .catch(() =>
            world.db
              .selectFrom(name as 'users')
              .selectAll()
              .where('account_id', 'in', accounts)
              .execute(),
          )) as any,
      );
  return rows;
}

beforeAll(async () => {
  guarded = world.server.routes.filter(({ access }) => access !== 'open' && access !== 'guest');
  tables = (await world.db.introspection.getTables())
    .filter(({ columns }) =>
      columns.some(
        ({ name, isAutoIncrementing, dataType }) => name === 'id' && (isAutoIncrementing || dataType === 'int4'),
      ),
    )
    .map(({ name }) => name);
  const reseller = await world.as('reseller');
  parent = await furnished(reseller, PARENT, SECRET);
  await reseller.post(`/childAccounts/${PARENT}/licenses`, { count: 2 });
  await furnished(parent, SIBLING, SECRET);
  intruder = await furnished(parent, OWN, 'Intruder');
  // What jobs do to new rows must not look like the intruder's doing.
  const unsettled = world.db
    .selectFrom('services')
    .select('id')
    .where('failures', '=', 0)
    .union(world.db.selectFrom('devices').select('id').where('online', '=', 0).where('id', '>=', PARENT));
  await vi.waitUntil(async () => !(await unsettled.executeTakeFirst()), { timeout: 20_000 });
  const unnumbered = world.db.selectFrom('public_events').select('id').where('position', 'is', null);
  await vi.waitUntil(async () => !(await unnumbered.executeTakeFirst()), { timeout: 20_000 });
  // A customer rightly sees who created and licensed it.
  await world.db.deleteFrom('audit').where('account_id', '=', OWN).execute();
});

const OPEN = [
  'DELETE /auth/refresh',
  'GET /*',
  'GET /account-exports',
  'GET /auth/callback/:provider',
  'GET /auth/captcha',
  'GET /auth/login/:provider',
  'GET /auth/register/:provider',
  'GET /auth/return',
  'GET /auth/setup/:token',
  'GET /auth/sso/callback/:id',
  'GET /auth/sso/metadata/:id',
  'GET /auth/sso/names/:name',
  'GET /auth/status/:uuid?',
  'GET /brand/images/:hash',
  'GET /csrf-cookie',
  'GET /csrf-cookie',
  'GET /domains/check',
  'GET /domains/check',
  'GET /exports',
  'GET /files/:account/:hash/:expiry/:signature',
  'GET /healthz',
  'GET /healthz/metrics',
  'GET /image/new/cloud',
  'GET /openapi.json',
  'GET /player',
  'GET /player/api/files/:hash',
  'GET /player/api/publications/:hash',
  'GET /player/api/sources/:plugin/:id',
  'GET /player/chunks/*',
  'GET /player/forms/:id/:token',
  'GET /player/sites/:id/:token',
  'GET /player/worker.js',
  'GET /spa/console/*',
  'GET /spa/fonts/*',
  'GET /sso/:name',
  'GET /switchAccount',
  'GET /widgets/*',
  'POST /auth/handoff',
  'POST /auth/host-token',
  'POST /auth/login',
  'POST /auth/logout',
  'POST /auth/password/remind',
  'POST /auth/password/reset',
  'POST /auth/refresh',
  'POST /auth/register',
  'POST /auth/setup',
  'POST /auth/sso/callback/:id',
  'POST /player/api/claim',
  'POST /player/api/forms/:id/answer',
  'POST /player/api/hivestack/:id/creative',
  'POST /player/api/hivestack/:id/next',
  'POST /player/api/hivestack/:id/report',
  'POST /player/api/log',
  'POST /player/api/pairings',
  'POST /player/api/plays',
  'POST /player/api/room_booking/:id/book',
  'POST /player/api/room_booking/:id/end',
  'POST /player/api/room_booking/:id/extend',
  'POST /player/api/screenshot',
  'POST /player/api/sync',
  'POST /player/api/time',
  'POST /player/api/weather',
  'POST /player/forms/:id/:token',
];

const nameOf = ({ method, path }: Route) => `${method} ${path.replace(API_BASE, '')}`;

test('the routes that need no sign-in are these and no others', () => {
  const open = world.server.routes.filter((route) => !guarded.includes(route)).map(nameOf);
  expect(open.toSorted()).toEqual(OPEN);
  expect(guarded.length).toBeGreaterThan(100);
});

test('every other route refuses a caller who is not signed in, or lacks its permission', async () => {
  const nobody = await colleague(await world.as('other'), outbox, []);
  const wrong = [];
  for (const route of guarded) {
    if ((await call(world.agent(), route, OWN)).status !== 401) wrong.push(`${nameOf(route)} with no sign-in`);
    const needsPermission = route.access !== 'signed-in' && !(route.access as any).owing;
    if (needsPermission && (await call(nobody, route, OWN)).status !== 403)
      wrong.push(`${nameOf(route)} with no permission`);
  }
  expect(wrong).toEqual([]);
});

describe.each([
  ["a sibling's", SIBLING],
  ["a parent's", PARENT],
])('%s ids', (_, foreign) => {
  test('in the path, the body or the query read nothing and change nothing', async () => {
    const before = await rowsOf(PARENT, SIBLING);
    const wrong = [];
    let tried = 0;

    for (const route of guarded) {
      const query = sampleOf(route.query, OWN_VALUES);
      const attempts: [id: number, body: unknown, query: object, refused: boolean][] = [
        ...(route.params ? [[foreign, sampleOf(route.body, OWN_VALUES), query, true]] : []),
        ...samplesWithId(route.body, OWN_VALUES, foreign).map((body) => [OWN, body, query, true]),
        ...(route.method === 'GET' ? fieldsOf(route.query) : []).flatMap((field) =>
          [foreign, SECRET].map((value) => [OWN, undefined, { ...query, [field]: value }, false]),
        ),
        ...(route.method === 'GET' ? [[OWN, undefined, query, false]] : []),
      ] as any;

      for (const [id, body, query, refused] of attempts) {
        const what = `${nameOf(route)} ${id} ${JSON.stringify(body ?? query)}`;
        // A sample that its schema refuses would prove nothing.
        if (body && !route.body.safeParse(JSON.parse(JSON.stringify(body))).success)
          wrong.push(`no valid sample: ${what}`);
        const reply = await call(route.provisioning ? directory : intruder, route, id, body, query);
        const text = Buffer.isBuffer(reply.body) ? String(reply.body) : JSON.stringify(reply.body);
        if (
          reply.status >= 500 ||
          (refused && reply.status < 400) ||
          (reply.status < 400 && text.toLowerCase().includes(SECRET.toLowerCase()))
        )
          wrong.push(`${reply.status}: ${what}`);
        tried++;
      }
    }
    expect(wrong).toEqual([]);
    expect(tried).toBeGreaterThan(400);
    expect(await rowsOf(PARENT, SIBLING)).toEqual(before);
  }, 120_000);

  test('in a socket message get nothing', async () => {
    const socket = await intruder.live();
    for (const message of samplesWithId(fromConsole, OWN_VALUES, foreign)) socket.send(message as object);
    await socket.settle();
    expect([socket.heard('deviceInfo'), socket.heard('commandSent')]).toEqual([[], []]);
    // By `id`, by `resources` and by `selection`.
    expect(socket.heard('commandRefused')).toHaveLength(3);
  });
});

test("the intruder's own ids work, so the refusals above were for whose they were", async () => {
  for (const section of [
    'devices',
    'media',
    'playlists',
    'layouts',
    'channels',
    'users',
    'roles',
    'groups',
    'webhooks',
  ])
    expect([section, (await intruder.get(`/${section}/${OWN}`)).status]).toEqual([section, 200]);
  for (const kind of ['Users', 'Groups']) expect((await directory.get(`/scim/v2/${kind}/${OWN}`)).status).toBe(200);
});

describe('X-Account', () => {
  test("with a sibling's or a parent's id is unknown on every route", async () => {
    const portal = await portalOf(intruder);
    const before = await rowsOf(PARENT, SIBLING);
    const wrong = [];
    for (const foreign of [SIBLING, PARENT])
      for (const route of guarded) {
        const body = sampleOf(route.body, { ...OWN_VALUES, id: foreign });
        const { status } = await call(portal.inside(foreign), route, foreign, body, sampleOf(route.query, OWN_VALUES));
        if (status !== 404) wrong.push(`${status}: ${nameOf(route)}`);
      }
    expect(wrong).toEqual([]);
    expect(await rowsOf(PARENT, SIBLING)).toEqual(before);
  });

  test("confines a reseller's token to that one customer", async () => {
    const inside = (await portalOf(parent)).inside(OWN);
    expect((await inside.get(`/devices/${OWN}`)).status).toBe(200);
    const before = await rowsOf(SIBLING);
    const wrong = [];
    for (const route of guarded.filter(({ atHome }) => !atHome)) {
      const attempts = [
        ...(route.params ? [[SIBLING, sampleOf(route.body, OWN_VALUES)]] : []),
        ...samplesWithId(route.body, OWN_VALUES, SIBLING).map((body) => [OWN, body]),
      ];
      for (const [id, body] of attempts) {
        const { status } = await call(inside, route, id, body, sampleOf(route.query, OWN_VALUES));
        if (status < 400 || status >= 500) wrong.push(`${status}: ${nameOf(route)} ${JSON.stringify(body)}`);
      }
    }
    expect(wrong).toEqual([]);
    expect(await rowsOf(SIBLING)).toEqual(before);
  }, 120_000);
});
