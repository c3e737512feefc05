import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contract/constants.ts';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { LOOPBACK_ALLOWED, outsideSite } from '../support/outside-site.ts';
import { colleague } from '../support/people.ts';
import { screenShowing } from '../support/plugins.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer({ env: LOOPBACK_ALLOWED });
const outbox = outboxOf(() => world.folder.path);
const site = await outsideSite();
afterAll(site.close);
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

const create = (section: string, fields: object) => publisher(admin).create(section, fields);
const PRICES = { columns: ['Dish', 'Price'], rows: [['Tea', '2.00']] };
async function poll(id: number) {
  await world.finishTasks();
  return (await admin.post(`/services/${id}/poll`)).body.resource;
}

test('a changed price reaches the screens that show it with no publishing, and no others', async () => {
  const [id, otherId] = [await create('dynamic_data', PRICES), await create('dynamic_data', PRICES)];
  const [screen, other] = [
    await screenShowing(admin, 'dynamic_data', id),
    await screenShowing(admin, 'dynamic_data', otherId),
  ];
  const [socket, otherSocket, before] = [await screen.socket(), await other.socket(), (await screen.sync()).body];

  const clerk = await colleague(admin, outbox, ['view_dynamic_data', 'update_dynamic_data']);
  expect((await clerk.call('PUT', `/dynamic_data/${id}`, { name: 'Mine' })).status).toBe(403);
  expect((await clerk.call('PUT', `/dynamic_data/${id}/rows`, { rows: [['Tea']] })).status).toBe(400);
  await clerk.call('PUT', `/dynamic_data/${id}/rows`, { rows: [['Tea', '2.20']] });

  await Promise.all([socket.settle(), otherSocket.settle()]);
  const after = (await screen.sync()).body;
  expect([socket.heard('changed').length, otherSocket.heard('changed').length]).toEqual([1, 0]);
  expect(after.publication).toEqual(before.publication);
  expect(after.sources).not.toEqual(before.sources);
  expect([(await screen.source()).rows, await other.source(id)]).toEqual([[['Tea', '2.20']], 404]);
});

test('a screen gets only the columns that its channel and its takeovers use', async () => {
  const content = publisher(admin);
  const columns = ['Dish', 'Band', 'Price', 'Cost'];
  const id = await create('dynamic_data', { columns, rows: [['Tea', 'A', '2.00', '0.10']] });
  const zone = { ...FULL, kind: 'dynamic_data', item_id: id };
  const menu = { ...FULL, kind: 'menu', source: 'table', table_id: id };
  const screen = await screenShowing(admin, 'dynamic_data', id, { columns: ['Dish'] });
  const office = await screenShowing(admin, 'dynamic_data', id);
  const channel = (await screen.sync()).body.publication.channel_id;
  const digests = new Set<string>();
  async function held() {
    const headers = { authorization: `Bearer ${screen.secret}` };
    const reply = await fetch(`${world.url}/player/api/sources/dynamic_data/${id}`, { headers });
    const { digest, source } = (await reply.json()) as any;
    expect([(await screen.sync()).body.sources[`dynamic_data/${id}`], digests.has(digest)]).toEqual([digest, false]);
    digests.add(digest);
    return source.rows[0].join(' ');
  }
  expect([await held(), (await office.source()).columns]).toEqual(['Tea', columns]);

  const nested = await create('playlists', {
    items: [{ layout_id: await content.layout({ ...zone, columns: ['Band'] }) }],
  });
  for (const [shown, values] of [
    [{ ...zone, view: 'text', template: 'Only { Price }', match_column: 'Band' }, 'A 2.00'],
    [{ ...FULL, kind: 'playlist', playlist_id: nested }, 'A'],
    [{ ...menu, table_columns: { name: 'Band', prices: ['Cost'] } }, 'A 0.10'],
    [menu, 'Tea 2.00'],
  ] as const) {
    await content.publish(channel, { layout_id: await content.layout(shown) });
    expect(await held()).toBe(values);
  }

  const layout_id = await content.layout({ ...zone, columns: ['Band'] });
  const until = new Date(world.now() + HOUR).toISOString();
  await admin.post('/takeovers', { layout_id, until, devices: { resources: [screen.id] } });
  expect(await held()).toBe('Tea A 2.00');
  await content.change('dynamic_data', id, { columns: ['Dish', 'Shop', 'Price', 'Cost'] });
  expect(await held()).toBe('Tea A 2.00');
});

test('the review warns of a deleted table', async () => {
  const id = await create('dynamic_data', PRICES);
  const zones = [{ ...FULL, kind: 'menu', source: 'table', table_id: id }];
  const layout_id = await create('layouts', { name: 'Board', width: 1920, height: 1080, zones });
  const channel = await create('channels', { layout_id });
  const warnings = async () => (await admin.get(`/channels/${channel}/changes`)).body.warnings;
  expect(await warnings()).toEqual([]);
  await admin.call('DELETE', `/dynamic_data/${id}`);
  expect(await warnings()).toEqual([{ kind: 'deleted_content', name: 'Board' }]);
});

test('an account that loses the plugin keeps its tables, but neither it nor its screens reach them', async () => {
  const [id, reseller] = [await create('dynamic_data', PRICES), await world.as('reseller')];
  const screen = await screenShowing(admin, 'dynamic_data', id);
  const path = `/childAccounts/${await world.accountOf('admin')}`;
  const { plugins } = (await reseller.get(path)).body.resource;
  await reseller.call('PUT', path, { plugins: [] });
  expect([
    (await admin.get('/dynamic_data')).body.code,
    (await screen.sync()).body.sources,
    await screen.source(),
  ]).toEqual(['plugin_missing', {}, 404]);
  await reseller.call('PUT', path, { plugins });
  expect(await screen.source()).toMatchObject(PRICES);
});

test('a feed that is down, empty or reshaped leaves the last good data, says why and since when, and alerts once', async () => {
  const users = [(await admin.get('/auth/status')).body.user.id];
  await create('alerts', { type: 'recurring_import_failure', users, notification_types: ['notification'] });
  const told = async () =>
    (await admin.get('/notifications')).body.resources
      .map(({ title }) => title)
      .filter((title) => title.includes('Till'));

  site.pages['/till'] = '[{"dish":"Tea","price":2,"note":"New"},{"dish":"Cake","price":3}]';
  const service = await create('services', { name: 'Till', type: 'feed', url: `${site.url}/till` });
  const id = await create('dynamic_data', { name: 'Menu', service_id: service });
  const screen = await screenShowing(admin, 'dynamic_data', id);
  await world.finishTasks();
  expect((await screen.source()).columns).toEqual(['dish', 'price', 'note']);
  site.pages['/till'] = '[{"dish":"Tea","price":2.5}]';
  expect([(await poll(service)).status, (await screen.source()).retired]).toEqual(['working', ['note']]);

  const since = new Date(world.now()).toISOString();
  const answers = {
    'outside.status': undefined,
    'feed.empty': '[]',
    'feed.not_news': '<html>',
    'feed.reshaped': '[{"dish":"Tea","cost":9}]',
  };
  for (const [cause, answer] of Object.entries(answers)) {
    site.pages['/till'] = answer;
    expect(await poll(service)).toMatchObject({ status: 'failing', fault: { text: `errors.${cause}`, since } });
    expect((await screen.source()).rows).toEqual([['Tea', '2.5']]);
    world.pass(MINUTE);
  }
  expect(await told()).toEqual(['“Till” keeps failing']);
  expect((await admin.call('DELETE', `/services/${service}`)).body.code).toBe('service_in_use');

  await admin.post(`/dynamic_data/${id}/accept`);
  await expect.poll(told).toEqual(['“Till” works again', '“Till” keeps failing']);
  expect((await screen.source()).columns).toEqual(['dish', 'cost']);
});

test('a secret is stored sealed, never sent back, and never follows the address to another server', async () => {
  site.pages['/private'] = (request, response) =>
    response.writeHead(request.headers['x-key'] === 'hush' ? 200 : 401).end();
  const authorisation = { type: 'header', header: 'X-Key', secret: 'hush' };
  const id = await create('services', { type: 'feed', url: `${site.url}/private?key=hush`, authorisation });
  const change = (fields: object) => admin.call('PUT', `/services/${id}`, fields);
  await change({ name: 'Renamed', authorisation: { ...authorisation, secret: undefined } });

  const service = await poll(id);
  expect([service.status, service.last_authorise_success]).toEqual(['working', new Date(world.now()).toISOString()]);
  expect(
    JSON.stringify([service, await world.db.selectFrom('services').selectAll().execute(), world.logs]),
  ).not.toContain('hush');
  expect(Object.keys((await change({ url: 'http://127.0.0.2/' })).body.errors)).toEqual(['authorisation.secret']);
});

test('a feed is polled at its interval, at once after a change, and not after it is deleted', async () => {
  site.pages['/steady'] = '[{"price":2}]';
  const id = await create('services', { type: 'feed', url: `${site.url}/steady`, poll_minutes: 10 });
  async function fetchesAfter(minutes: number) {
    world.pass(minutes * MINUTE);
    await world.finishTasks();
    return site.requests.filter(({ url }) => url === '/steady').length;
  }
  expect([await fetchesAfter(0), await fetchesAfter(9), await fetchesAfter(1)]).toEqual([1, 1, 2]);
  await admin.call('PUT', `/services/${id}`, { poll_minutes: 2 });
  expect([await fetchesAfter(0), await fetchesAfter(1), await fetchesAfter(1)]).toEqual([3, 3, 4]);
  await admin.call('DELETE', `/services/${id}`);
  expect(await fetchesAfter(2)).toBe(4);
  expect(await world.db.selectFrom('tasks').select('id').where('key', '=', String(id)).execute()).toEqual([]);
});

test('an OAuth token is kept until its end', async () => {
  let tokens = 0;
  site.pages['/token'] = (_, response) =>
    response.end(JSON.stringify({ access_token: `t${++tokens}`, expires_in: 3600 }));
  site.pages['/oauth'] = (request, response) =>
    response.writeHead(request.headers.authorization === `Bearer t${tokens}` ? 200 : 401).end();
  const authorisation = { type: 'oauth2', token_url: `${site.url}/token`, client_id: 'client', secret: 'secret' };
  const id = await create('services', { type: 'feed', url: `${site.url}/oauth`, authorisation, poll_minutes: 1440 });
  const status = async () => (await admin.get(`/services/${id}`)).body.resource.status;
  await world.finishTasks();
  expect(await status()).toBe('working');
  expect([(await poll(id)).session_expiry, tokens]).toEqual([new Date(world.now() + HOUR).toISOString(), 1]);
  world.pass(HOUR);
  expect([(await poll(id)).status, tokens]).toEqual(['working', 2]);
});

async function fedTable(path: string, answer: (typeof site.pages)[string], zone: object = {}) {
  site.pages[path] = answer;
  const service = await create('services', { type: 'feed', url: site.url + path, poll_minutes: 1440 });
  const id = await create('dynamic_data', { service_id: service });
  const screen = await screenShowing(admin, 'dynamic_data', id, zone);
  await world.finishTasks();
  expect((await screen.source()).rows).not.toEqual([]);
  return { id, service, screen };
}

/** The layout that a screen plays now. */
async function played(screen: Awaited<ReturnType<typeof screenShowing>>) {
  const { digest } = (await screen.sync()).body.publication;
  const headers = { authorization: `Bearer ${screen.secret}` };
  return ((await (await fetch(`${world.url}/player/api/publications/${digest}`, { headers })).json()) as any)
    .layouts[0];
}

test("a feed that is not UTF-8 keeps its last good data until the service's encoding is chosen", async () => {
  const { service, screen } = await fedTable('/cities', '[{"name":"Leeds"}]');
  const csv = readFileSync('tests/fixtures/import/windows-1250.csv');
  site.pages['/cities'] = (_, response) =>
    response.writeHead(200, { 'content-type': 'text/csv; charset=utf-8' }).end(csv);
  expect([(await poll(service)).fault.text, (await screen.source()).rows]).toEqual([
    'errors.encoding_needed',
    [['Leeds']],
  ]);
  expect((await admin.call('PUT', `/services/${service}`, { encoding: 'klingon' })).status).toBe(400);
  await admin.call('PUT', `/services/${service}`, { encoding: 'windows-1250' });
  await expect.poll(async () => (await screen.source()).rows[0]).toEqual(['5', 'Łódź Główna']);
});

test('a refused answer is seen before it is taken, and boards follow a column to its new name', async () => {
  const { id, service, screen } = await fedTable('/menu', '[{"dish":"Tea","price":2.00,"size":"S"}]', {
    columns: ['price'],
  });
  site.pages['/menu'] = '[{"dish":"Tea","price":"#REF!","size":"S"}]';
  expect((await poll(service)).fault).toMatchObject({ text: 'errors.feed.blank', values: { columns: 'price' } });

  site.pages['/menu'] = '[{"dish":"Tea","amount":2.00,"size":""}]';
  const { body: seen } = await admin.post(`/dynamic_data/${id}/preview`);
  expect(seen).toEqual({
    columns: ['dish', 'amount', 'size'],
    rows: [['Tea', '2.00', '']],
    former_columns: ['dish', 'price', 'size'],
  });
  expect((await screen.source()).columns).toEqual(['price']);

  // What is taken is what was seen, and the feed is held to that.
  site.pages['/menu'] = '[{"dish":"Tea","amount":"","size":""}]';
  await admin.post(`/dynamic_data/${id}/accept`, seen);
  expect((await poll(service)).fault).toMatchObject({ text: 'errors.feed.blank', values: { columns: 'amount' } });
  expect([(await screen.source()).rows, (await played(screen)).zones[0].columns]).toEqual([[['2.00']], ['amount']]);
});

test('layouts, templates and live boards follow a renamed column, and no draft goes out with it', async () => {
  const id = await create('dynamic_data', { columns: ['Dish', 'Price', 'Cost'], rows: [['Tea', '2.00', '0.10']] });
  const settings = { columns: ['Dish', 'Price'], template: '{Dish}: { Price } {x}', match_column: 'Price' };
  const screen = await screenShowing(admin, 'dynamic_data', id, settings);
  const { id: layout_id, background } = await played(screen);
  const template = await create('templates', { layout_id });
  await publisher(admin).change('layouts', layout_id, { background: '#123456' });

  async function zonesAfter(change: object) {
    await publisher(admin).change('dynamic_data', id, change);
    const stored = await Promise.all(
      [`/layouts/${layout_id}`, `/templates/${template}`].map((path) => admin.get(path)),
    );
    const zones = [await played(screen), ...stored.map(({ body }) => body.resource)].map(({ zones }) => zones[0]);
    return [
      ...new Set(zones.map(({ columns, template, match_column }) => `${columns} | ${template} | ${match_column}`)),
    ];
  }
  expect(await zonesAfter({ columns: ['Dish', 'Small', 'Cost'] })).toEqual([
    'Dish,Small | {Dish}: {Small} {x} | Small',
  ]);
  const swap = {
    columns: ['Dish', 'Cost', 'Small'],
    former_columns: ['Dish', 'Small', 'Cost'],
    rows: [['Tea', '3', '1']],
  };
  expect(await zonesAfter(swap)).toEqual(['Dish,Cost | {Dish}: {Cost} {x} | Cost']);
  // Another column in its place is no rename, and must not come on the board.
  const replaced = { columns: ['Dish', 'Margin', 'Small'], rows: [['Tea', '90%', '1']] };
  expect(await zonesAfter(replaced)).toEqual(['Dish,Cost | {Dish}: {Cost} {x} | Cost']);
  expect((await played(screen)).background).toBe(background);
});

test('a table in the trash follows its feed for as long as screens show it', async () => {
  const { id, service, screen } = await fedTable('/binned', '[{"price":2}]');
  expect((await admin.call('DELETE', `/dynamic_data/${id}`)).status).toBe(200);
  site.pages['/binned'] = '[{"price":3}]';
  await poll(service);
  expect((await screen.source()).rows).toEqual([['3']]);
});

test('a feed that no longer fits the quota leaves the last data, and says why', async () => {
  const [other, reseller] = [await world.as('other'), await world.as('reseller')];
  const [content, path] = [publisher(other), `/childAccounts/${await world.accountOf('other')}`];
  await reseller.call('PUT', path, { plugins: ['dynamic_data'] });
  site.pages['/growing'] = '[{"dish":"Tea"}]';
  const service = await content.create('services', { type: 'feed', url: `${site.url}/growing` });
  const id = await content.create('dynamic_data', { service_id: service });
  const zones = Array.from({ length: 49 }, () => ({ kind: 'text', ...FULL, text: '€'.repeat(5000) }));
  for (let count = 0; count < 8; count++) await content.layout(...zones);
  await world.finishTasks();
  await reseller.call('PUT', path, { storage_quota: 0 });

  site.pages['/growing'] = '[{"dish":"Tea"},{"dish":"Cake"}]';
  const polled = await other.post(`/services/${service}/poll`);
  expect(polled.body.resource.fault).toMatchObject({ text: 'errors.storage_quota_records' });
  expect((await other.get(`/dynamic_data/${id}`)).body.resource.rows).toEqual([['Tea']]);
});
