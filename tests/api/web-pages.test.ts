import type { ServerResponse } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY, HOUR } from '#contract/constants.ts';
import { RATES } from '#contract/limits.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import type { Agent } from '../support/agent.ts';
import { outsideSite } from '../support/outside-site.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { storedPublication } from '../support/stored-publication.ts';
import { useServer } from '../support/test-server.ts';

const [site, intranet] = [await outsideSite(), await outsideSite()];
const world = useServer({ env: { FETCH_ALLOWED_RANGES: new URL(site.url).host } });
let admin: Agent;
let content: ReturnType<typeof publisher>;

async function signIn() {
  admin = await world.as('admin');
  content = publisher(admin);
}
beforeAll(signIn);
afterAll(() => {
  site.close();
  intranet.close();
});

const DENY = { 'x-frame-options': 'DENY' };

function serve(path: string, headers = {}, status = 200) {
  site.pages[path] = (_, response) => response.writeHead(status, headers).end();
  return site.url + path;
}

const add = async (url: string) => (await admin.post('/media', { name: 'Page', url })).body.resource;
const faultOf = async (id: number) => (await admin.get(`/media/${id}`)).body.resource.page_fault;
const asked = (path: string) => site.requests.filter(({ url }) => url === path).length;

const published = (channel: number) => storedPublication(world.db, channel);

async function publish(layout_id: number) {
  const channel = await content.create('channels', { layout_id });
  await content.publish(channel);
  return channel;
}

async function pass(milliseconds: number) {
  world.pass(milliseconds);
  await world.finishTasks();
  await signIn();
}

test('an address with no scheme is read as https, and a link is stored as it was pasted', async () => {
  expect((await add(' www.example.com/menu ')).url).toBe('https://www.example.com/menu');
  const layout = await content.layout({ kind: 'web', ...FULL, url: 'example.com:8443' });
  expect((await admin.get(`/layouts/${layout}`)).body.resource.zones[0].url).toBe('https://example.com:8443');
  expect(await add('youtu.be/aB3_dE6-hI9?t=5')).toMatchObject({
    url: 'https://youtu.be/aB3_dE6-hI9?t=5',
    page_fault: null,
  });
  expect((await add('https://www.canva.com/design/DAF1/key/edit')).page_fault).toBe('canva');
  for (const url of ['menu', 'javascript:a.b', 'ftp://example.com'])
    expect(Object.keys((await admin.post('/media', { name: 'Page', url })).body.errors)).toEqual(['url']);
  // None of them is asked about.
  const spent = world.db.selectFrom('rate_limits').select('key').where('key', 'like', 'pageChecks%');
  expect(await spent.execute()).toEqual([]);
});

test('a refusal is found after redirects, when a page is added and when it is changed', async () => {
  const shut = serve('/shut', { 'content-security-policy': "frame-ancestors 'self'" });
  const { id, page_fault } = await add(serve('/moved', { location: shut }, 302));
  expect(page_fault).toBe('refuses_frames');
  const ours = serve('/ours', { ...DENY, 'content-security-policy': `frame-ancestors ${world.url}` });
  expect((await content.change('media', id, { url: ours })).page_fault).toBeNull();
  expect((await content.change('media', id, { url: shut })).page_fault).toBe('refuses_frames');
  expect((await admin.post('/pages/check', { url: shut })).body).toEqual({
    page_fault: 'refuses_frames',
    play_anyway: false,
  });
});

test('a page that sends only the server to a login can be played anyway, by one account and with no publish', async () => {
  const url = serve('/board', { location: serve('/login', DENY) }, 302);
  const { id } = await add(url);
  const channel = await publish(await content.fullScreen(id));
  const choose = (agent: Agent, play_anyway: boolean) => agent.call('PUT', '/pages/choice', { url, play_anyway });
  await choose(await world.as('other'), true);
  expect((await published(channel)).skipped_pages).toEqual([url]);
  expect((await choose(admin, true)).body).toEqual({ page_fault: null, play_anyway: true });
  expect((await admin.post('/pages/check', { url })).body).toEqual({ page_fault: null, play_anyway: true });
  await world.finishTasks();
  expect([await faultOf(id), (await published(channel)).skipped_pages]).toEqual([null, undefined]);
  await choose(admin, false);
  expect([await faultOf(id), (await published(channel)).skipped_pages]).toEqual(['refuses_frames', [url]]);

  await choose(admin, false);
  const logged = (await admin.get('/audit', { search: url })).body.resources;
  expect(logged.map(({ changes }) => changes)).toEqual(
    [false, true].map((to) => [{ field: 'play_anyway', from: !to, to }]),
  );
});

test('"Show on screens" takes no screen off its content for a page that it would skip', async () => {
  const screen = await pairedScreen(admin, 'Bar');
  const devices = { resources: [screen.id] };
  const show = (...resources: number[]) =>
    admin.post('/media/operations', { operation: 'show', resources, data: { devices } });
  const { id } = await add(serve('/closed', DENY));
  expect((await admin.post('/media/show/check', { resources: [id], devices })).body).toMatchObject({
    count: 0,
    left_alone: [{ id: screen.id, cause: 'page' }],
  });
  expect((await show(id)).body.message).toContain('would skip this web page');
  expect((await admin.device(screen.id)).channel).toBeNull();
  expect((await show(id, await content.image('red'))).status).toBe(200);
});

test('a page that the server may not fetch, or that answers it with an error, is no refusal', async () => {
  intranet.pages['/'] = (_, response) => response.writeHead(200, DENY).end();
  const pages = [await add(intranet.url), await add(serve('/no-robots', DENY, 403))];
  await world.finishTasks();
  expect(await Promise.all(pages.map(({ id }) => faultOf(id)))).toEqual([null, null]);
  expect(intranet.requests).toEqual([]);
});

test('a publish does not wait for its pages, and what they answer corrects it without a draft going out', async () => {
  const url = serve('/slow');
  const { id } = await add(url);
  const layout = await content.fullScreen(id);
  const waiting: ServerResponse[] = [];
  site.pages['/slow'] = (_, response) => void waiting.push(response);
  const channel = await publish(layout);
  await expect.poll(() => waiting.length).toBe(1);
  await content.change('media', id, { name: 'Draft' });
  expect((await published(channel)).skipped_pages).toBeUndefined();

  waiting[0].writeHead(200, DENY).end();
  await world.finishTasks();
  expect(await published(channel)).toMatchObject({ skipped_pages: [url], media: [{ name: 'Page' }] });
  expect(await faultOf(id)).toBe('refuses_frames');

  serve('/slow');
  await content.publish(channel);
  await world.finishTasks();
  expect([(await published(channel)).skipped_pages, await faultOf(id)]).toEqual([undefined, null]);
});

test("a zone's page plays again by itself once it allows frames, or has not answered for a day", async () => {
  const urls = [serve('/mended', DENY), serve('/gone', DENY)];
  const layout = await content.layout(...urls.map((url) => ({ kind: 'web', ...FULL, url })));
  await world.finishTasks();
  const channel = await publish(layout);
  expect((await published(channel)).skipped_pages).toEqual(urls.toSorted());
  await world.finishTasks();

  serve('/mended');
  serve('/gone', {}, 503);
  await pass(HOUR);
  expect((await published(channel)).skipped_pages).toEqual([urls[1]]);
  await pass(DAY);
  expect((await published(channel)).skipped_pages).toBeUndefined();
});

test('a page that nothing uses is not asked again, and none is asked past the rate', async () => {
  await admin.post('/pages/check', { url: serve('/tried', DENY) });
  await pass(HOUR);
  expect(asked('/tried')).toBe(1);

  const account = await world.accountOf('admin');
  await consumeRateLimit(world.server.platform, 'pageChecksPerAccount', account, RATES.pageChecksPerAccount.max).catch(
    () => {},
  );
  expect((await add(serve('/many', DENY))).page_fault).toBeNull();
  await world.finishTasks();
  expect(asked('/many')).toBe(0);
});
