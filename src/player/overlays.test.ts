import { createHash } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '#contract/constants.ts';
import { verifiedFiles } from './content/files.ts';
import { transientStore } from './content/store.ts';
import { Screen } from './screen.ts';

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');
const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const eventually = (check: () => void) => vi.waitFor(check, { interval: 5, timeout: 4000 });

/** A server, and a machine whose storage outlives the screens that are started on it. */
function world(settings: object = {}) {
  vi.useFakeTimers({
    now: Date.parse('2027-01-11T12:00:20Z'),
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'],
  });
  const timers = { timezone: 'UTC', on_off_timer: [], reboot_schedule: [] };
  const manifest: any = { licensed: true, media_tag_rules: [], publication: null, sources: {}, ...timers, ...settings };
  const server = { manifest, up: true, syncs: [] as any[], served: new Map(), held: new Map<string, Promise<void>>() };
  vi.stubGlobal('fetch', async (url: string, { body }) => {
    if (!server.up) throw new TypeError('Failed to fetch');
    const name = url.split('/').pop();
    if (name === 'sync') server.syncs.push(JSON.parse(body));
    const reply = name === 'sync' ? JSON.stringify({ ...manifest, commands: [] }) : server.served.get(name);
    await server.held.get(name);
    return new Response(reply, { headers: { 'content-type': 'application/json' } });
  });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  function serve(text: string) {
    server.served.set(hashOf(text), text);
    return hashOf(text);
  }
  /** A publication whose media item 1 is this picture. */
  function publish(picture: string, fields: object = { items: [{ media_id: 1 }] }) {
    const media = [{ id: 1, kind: 'image', tags: [7], files: [{ hash: serve(picture), size: picture.length }] }];
    return serve(JSON.stringify({ schedules: [], overrides: [], layouts: [], playlists: [], media, ...fields }));
  }
  function publishChannel(picture: string) {
    const layouts = [{ id: 1, zones: [{ kind: 'playlist', playlist_id: 1, width: 9, height: 9 }] }];
    const playlists = [{ id: 1, items: [{ media_id: 1 }] }];
    manifest.publication = { digest: publish(picture, { layout_id: 1, layouts, playlists }) };
  }
  function holdBack(name: string) {
    let release: () => void;
    server.held.set(name, new Promise((resolve) => (release = resolve)));
    return () => release();
  }

  const store = transientStore();
  let pairing: any = { name: 'paired', secret: 'secret' };
  let socket: any;
  async function start() {
    socket = undefined;
    const screen = new Screen({
      serverUrl: 'http://server.invalid',
      store,
      files: verifiedFiles(store),
      load: () => pairing,
      save: (state) => (pairing = state),
      describe: () => ({}),
      openSocket: () => (socket = Object.assign(new EventTarget(), { close() {}, send() {} })),
      ...{ loadMemory() {}, saveMemory() {} },
    } as any);
    onTestFinished(() => screen.stop());
    await eventually(() => expect(socket).toBeDefined());
    await pass(100);
    return screen;
  }
  const push = (message: object) => socket.onmessage({ data: JSON.stringify(message) });
  const storedFiles = async () => (await store.keys('file/')).filter((key) => key.endsWith('whole')).length;
  return { server, manifest, store, publish, publishChannel, holdBack, start, push, storedFiles, saved: () => pairing };
}

function takeover(id: number, seconds: number, content: object) {
  const [started_at, until] = [0, seconds].map((after) => new Date(Date.now() + after * SECOND).toISOString());
  return { id, started_at, until, ...content };
}

function campaign(id: number, mode: string, digest: string) {
  return { id, mode, digest, every: 1, start_date: '2027-01-11', end_date: '2027-01-11' };
}

function expectPicture(screen: Screen, picture: string) {
  return eventually(() => expect(screen.showing.value?.publication.media[0].files[0].hash).toBe(hashOf(picture)));
}

test('a text wakes a dark screen with no licence and no call, and is reported some seconds later', async () => {
  const { server, manifest, start, push } = world({ licensed: false });
  const screen = await start();
  screen.controls.switchScreen(false);
  await pass(100);
  const calls = server.syncs.length;

  manifest.takeovers = [takeover(1, 60, { text: 'Leave' })];
  push({ type: 'of_a_newer_server' });
  push({ type: 'takeover', takeover: manifest.takeovers[0] });
  expect([screen.on.value, screen.takeover.value.text]).toEqual([true, 'Leave']);
  await pass(900);
  expect(server.syncs).toHaveLength(calls);
  await pass(4200);
  expect(server.syncs.slice(calls)).toMatchObject([
    { takeovers: [1], screen_on: true, supportedFeatures: expect.arrayContaining(['takeovers', 'layout_items']) },
  ]);
});

test('of two the newer shows and the older returns, and both end by themselves after a restart offline', async () => {
  const { server, manifest, publish, publishChannel, start } = world();
  publishChannel('menu');
  manifest.takeovers = [takeover(2, 15, { text: 'Leave' }), takeover(1, 25, { digest: publish('exits') })];
  const first = await start();
  await eventually(() =>
    expect([first.overlays.loaded.value.length, !first.publications.loaded.value]).toEqual([1, false]),
  );
  first.stop();

  server.up = false;
  const screen = await start();
  expect([screen.takeover.value.text, screen.showing.value]).toEqual(['Leave', undefined]);
  await pass(Date.parse(manifest.takeovers[0].until) - Date.now());
  expect(screen.takeover.value.id).toBe(1);
  await expectPicture(screen, 'exits');
  await pass(10 * SECOND);
  expect(screen.takeover.value).toBeUndefined();
  await expectPicture(screen, 'menu');
});

test('the answer to a sync that was under way does not take a new takeover back', async () => {
  const { holdBack, start, push } = world();
  const screen = await start();
  const release = holdBack('sync');
  push({ type: 'changed' });
  await pass(10);
  push({ type: 'takeover', takeover: takeover(1, 60, { text: 'Leave' }) });
  const before = screen.manifest.value;
  release();
  await eventually(() => expect(screen.manifest.value).not.toBe(before));
  expect(screen.takeover.value.id).toBe(1);

  push({ type: 'changed' });
  await eventually(() => expect(screen.takeover.value).toBeUndefined());
});

/** The channel's next edition, as the socket brings it. */
function announced(manifest: any, second: number, channel_id = 1) {
  const published_at = new Date(second * SECOND).toISOString();
  manifest.publication = { ...manifest.publication, channel_id, published_at };
  return { type: 'changed', published: { publication: manifest.publication, sources: manifest.sources } };
}

test('a publish is stored and fetched with no sync before it, and then reported', async () => {
  const { server, manifest, publishChannel, start, push, saved } = world();
  publishChannel('menu');
  announced(manifest, 1);
  const screen = await start();
  await eventually(() => expect(server.syncs.at(-1).received).toBeDefined());
  await eventually(() => expect(screen.showing.value).toBeDefined());
  await pass(100);
  const calls = server.syncs.length;

  publishChannel('offer');
  push(announced(manifest, 2));
  expect([saved().manifest, server.syncs.length]).toEqual([manifest, calls]);
  await expectPicture(screen, 'offer');
  await pass(6 * SECOND);
  expect(server.syncs.at(-1).received).toEqual({ channel_id: 1, published_at: manifest.publication.published_at });
});

test("neither a slow answer, a late message nor another channel's puts other content on a screen", async () => {
  const { server, manifest, publishChannel, holdBack, start, push } = world();
  publishChannel('menu');
  announced(manifest, 1);
  const screen = await start();
  await expectPicture(screen, 'menu');
  await pass(100);
  const seen: string[] = [];
  screen.manifest.subscribe(({ publication }) => void seen.push(publication.digest));

  const release = holdBack('sync');
  push({ type: 'changed' });
  await pass(10);
  const [foreign, late, newest] = [
    ['not ours', 9, 2],
    ['offer', 2],
    ['sale', 3],
  ].map(([picture, second, channel]: any) => {
    publishChannel(picture);
    return announced(manifest, second, channel);
  });
  const calls = server.syncs.length;
  for (const message of [newest, late, foreign]) push(message);
  release();
  await eventually(() => expect(server.syncs.length).toBeGreaterThan(calls));
  await expectPicture(screen, 'sale');
  expect(new Set(seen.slice(1))).toEqual(new Set([manifest.publication.digest]));

  manifest.publication = null;
  push({ type: 'changed' });
  await eventually(() => expect(screen.manifest.value.publication).toBeNull());
  push(newest);
  expect(screen.manifest.value.publication).toBeNull();
});

test("a takeover's file waits behind no other, the channel plays until it is there, and it leaves nothing", async () => {
  const { server, manifest, store, publish, publishChannel, holdBack, start, push, storedFiles } = world();
  publishChannel('menu');
  const screen = await start();
  await expectPicture(screen, 'menu');

  const [, , release] = ['a film', 'an offer', 'exits'].map((picture) => holdBack(hashOf(picture)));
  publishChannel('a film');
  manifest.campaigns = [campaign(1, 'rotation', publish('an offer'))];
  manifest.takeovers = [takeover(1, 60, { digest: publish('exits') })];
  push({ type: 'changed' });
  await pass(6 * SECOND);
  await expectPicture(screen, 'menu');
  expect(server.syncs.at(-1).takeovers).toEqual([]);

  release();
  await expectPicture(screen, 'exits');
  await pass(6 * SECOND);
  expect(server.syncs.at(-1).takeovers).toEqual([1]);

  manifest.takeovers = undefined;
  push({ type: 'changed' });
  await expectPicture(screen, 'menu');
  await vi.waitFor(async () => expect([await store.keys('overlay/'), await storedFiles()]).toEqual([[], 1]));
});

test('campaigns join or interrupt a channel, which waits for them, and keep to tag rules and darkness', async () => {
  const { manifest, publish, publishChannel, start, push } = world();
  publishChannel('menu');
  manifest.campaigns = [campaign(1, 'rotation', publish('coffee')), campaign(2, 'interrupt', publish('cake'))];
  const screen = await start();
  await expectPicture(screen, 'menu');
  await eventually(() => expect(screen.overlays.loaded.value).toHaveLength(2));
  const originOf = () => screen.showing.value.timings()('playlists/1').origin;
  const origin = originOf();
  expect(screen.showing.value.rotations).toMatchObject([{ id: 1 }]);
  expect([...screen.showing.value.files.keys()].sort()).toEqual(['menu', 'coffee', 'cake'].map(hashOf).sort());

  await pass(MINUTE - (Date.now() % MINUTE));
  expect(screen.showing.value.turn.campaign_id).toBe(2);
  await expectPicture(screen, 'cake');
  await pass(10 * SECOND);
  expect([screen.showing.value.turn, originOf() - origin]).toEqual([undefined, 10 * SECOND]);

  screen.controls.switchScreen(false);
  await pass(55 * SECOND);
  expect(screen.on.value).toBe(false);

  screen.controls.switchScreen(true);
  expect(screen.showing.value.turn.campaign_id).toBe(2);
  manifest.media_tag_rules = [{ type: 'dontshow', connector: 'any', tags: [7] }];
  push({ type: 'changed' });
  await eventually(() => expect(screen.showing.value).toBeUndefined());
});

test('a takeover that cannot be fetched is reported as a fault, until it has ended', async () => {
  const { server, manifest, start, push } = world();
  manifest.takeovers = [takeover(1, 600, { digest: hashOf('not served') })];
  await start();
  await pass(5 * SECOND);
  await vi.waitFor(() => expect(server.syncs.at(-1).content_fault).toBe('download_failed'), {
    interval: 50,
    timeout: 4000,
  });

  manifest.takeovers = [];
  push({ type: 'changed' });
  await vi.waitFor(() => expect(server.syncs.at(-1).content_fault).toBeUndefined(), { interval: 50, timeout: 4000 });
});
