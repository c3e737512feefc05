import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { removeUnusedFiles } from '#server/kernel/files/sweep.ts';
import type { Agent } from '../support/agent.ts';
import { picture, upload } from '../support/media-files.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

// Far from every zone in the cases, and with clock changes of its own.
process.env.TZ = 'Pacific/Chatham';

const world = useServer();
const { cases } = JSON.parse(readFileSync('tests/fixtures/schedules.json', 'utf8'));
const BOX = { x: 0, y: 0, width: 100, height: 100 };
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

const create = async (section: string, fields: object = {}, agent = admin) =>
  (await agent.post(`/${section}`, { name: 'Sample', ...fields })).body.resource;
const put = (section: string, id: number, fields: object) => admin.call('PUT', `/${section}/${id}`, fields);
const read = async (section: string, id: number) => (await admin.get(`/${section}/${id}`)).body.resource;
const image = async (colour: string) =>
  (await upload(admin, 'Poster.png', await picture(colour).png().toBuffer())).body.resource;

/** A screen on a published channel that shows one image, through a playlist and a layout. */
async function onAir(colour: string) {
  const [media, screen] = [await image(colour), await pairedScreen(admin)];
  const playlist = await create('playlists', { name: 'Loop', items: [{ media_id: media.id }] });
  const layout = await create('layouts', {
    name: 'Window',
    zones: [{ ...BOX, kind: 'playlist', playlist_id: playlist.id }],
  });
  const channel = await create('channels', { layout_id: layout.id, device_ids: [screen.id] });
  const publish = () => admin.post(`/channels/${channel.id}/publish`);
  const get = (path: string, secret = screen.secret) =>
    fetch(`${world.url}/player/api${path}`, { headers: { authorization: `Bearer ${secret}` } });
  const edition = async () => (await screen.sync()).body.publication;
  const published = async (): Promise<any> => (await get(`/publications/${(await edition()).digest}`)).json();
  expect(await edition()).toBeNull();
  await publish();
  return { media, playlist, layout, channel, screen, publish, get, edition, published };
}

describe('the timeline', () => {
  test.each(cases.map((one) => [one.name, one]))(
    '%s',
    async (_, { timezone, from, to, schedules, overrides, expected }) => {
      const ids: Record<string, number> = {};
      for (const name of ['default', 'A', 'B', 'C']) ids[name] = (await create('layouts', { name })).id;
      const { id } = await create('channels', {
        layout_id: ids.default,
        schedules: schedules.map((rule) => ({ ...rule, schedule_layout_id: ids[rule.schedule_layout_id] })),
        overrides: overrides.map((rule) => ({ ...rule, override_layout_id: ids[rule.override_layout_id] })),
      });

      const { resources } = (await admin.get(`/channels/${id}/timeline`, { from, to, timezone })).body;
      const iso = (text: string) => new Date(text).toISOString();
      expect([...resources.map(({ start }) => start), iso(to)]).toEqual([
        iso(from),
        ...resources.map(({ end }) => end),
      ]);
      expect(
        resources
          .filter(({ source }) => source !== 'default')
          .map(({ start, end, layout_id }) => [start, end, layout_id]),
      ).toEqual(expected.map(([start, end, layout]) => [iso(start), iso(end), ids[layout]]));
    },
  );

  test('refuses a range that is backwards or past 400 days, and an unknown zone', async () => {
    const { id } = await create('channels');
    const faults = async (query: object) =>
      Object.keys((await admin.get(`/channels/${id}/timeline`, { from: '2027-01-01', ...query })).body.errors ?? {});
    const queries = [
      { to: '2028-02-05' },
      { to: '2028-02-06' },
      { to: '2026-01-01' },
      { to: '2027-01-02', timezone: 'Mars/Base' },
    ];
    expect(await Promise.all(queries.map(faults))).toEqual([[], ['to'], ['to'], ['timezone']]);
  });
});

test.each([
  [{ recurrence_count: '' }, 'recurrence_count'],
  [{ recurrence_count: null }, 'recurrence_count'],
  [{ schedule_name: ' ' }, 'schedule_name'],
  [{ schedule_layout_id: null }, 'schedule_layout_id'],
  [{ schedule_end_time: '08:00' }, 'schedule_end_time'],
  [{ schedule_start_time: '00:00', schedule_end_time: '00:00' }, 'schedule_end_time'],
  [{ recurrence_frequency: 'weeks' }, 'schedule_days'],
  [{ recurrence_start_date: '2027-02-30' }, 'recurrence_start_date'],
  [{ recurrence_end_type: 'date' }, 'recurrence_end_date'],
  [{ recurrence_end_type: 'occurrences' }, 'recurrence_end_occurrences'],
])('a schedule with %o is refused, with its field named', async (fault, field) => {
  const { body } = await admin.post('/channels', {
    name: 'Bad',
    schedules: [{ ...cases[0].schedules[0], schedule_layout_id: 1, ...fault }],
  });
  expect(Object.keys(body.errors)).toEqual([`schedules.0.${field}`]);
});

test('a playlist cannot contain itself, however indirectly, nor be nested past five', async () => {
  const chain = [await create('playlists')];
  while (chain.length < 5) chain.push(await create('playlists', { items: [{ playlist_id: chain.at(-1).id }] }));
  const holding = async (outer, inner) =>
    (await put('playlists', outer.id, { items: [{ playlist_id: inner.id }] })).body.errors?.items[0];
  expect(await holding(chain[0], chain[0])).toMatch(/cannot contain itself/);
  expect(await holding(chain[0], chain[3])).toMatch(/cannot contain itself/);
  expect(await holding(chain[0], await create('playlists'))).toMatch(/more than 5 levels/);
  expect(await read('playlists', chain[0].id)).toMatchObject({ items: [], version: 1 });

  const [one, other] = [await create('playlists'), await create('playlists')];
  expect((await Promise.all([holding(one, other), holding(other, one)])).filter(Boolean)).toHaveLength(1);
});

test('of two saves from one version, one gets a conflict', async () => {
  const { id, version } = await create('layouts');
  const replies = await Promise.all(['#111', '#222'].map((background) => put('layouts', id, { background, version })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await read('layouts', id)).toEqual(replies.find(({ status }) => status === 200).body.resource);
});

test('a zone stays inside its layout', async () => {
  const { id } = await create('layouts', { zones: [{ ...BOX, kind: 'clock' }] });
  expect(Object.keys((await put('layouts', id, { width: 99 })).body.errors)).toEqual(['zones.0']);
});

describe('publishing', () => {
  test('tells the screen, and the device counts as received once the screen says so', async () => {
    const { channel, screen, edition, publish } = await onAir('#100');
    const received = async () => (await read('channels', channel.id)).received;
    const first = await edition();
    expect(await received()).toBe(0);
    await screen.sync({ received: first });
    expect(await received()).toBe(1);

    const socket = await screen.socket();
    await publish();
    await expect.poll(() => socket.heard('changed')).toHaveLength(1);
    await screen.sync({ received: first });
    expect([await received(), (await edition()).digest]).toEqual([0, first.digest]);
  });

  test('is what brings an edit to the screen, at any depth', async () => {
    const { media, channel, published, publish } = await onAir('#200');
    const before = await published();
    expect((await read('channels', channel.id)).draft).toBe(false);
    await admin.post('/media/operations', {
      operation: 'tags',
      resources: [media.id],
      data: { type: 'add', tags: ['Sales'] },
    });
    expect([await published(), (await read('channels', channel.id)).draft]).toEqual([before, true]);
    await publish();
    expect((await published()).media[0].tags).toHaveLength(1);
  });

  test('keeps deleted media on the screen until the next time, and its plays for good', async () => {
    const { media, playlist, layout, channel, screen, get, published, publish } = await onAir('#300');
    const plays = [1, 2, 3].map((started_at) => ({
      zone: 0,
      started_at,
      duration: 9,
      media_id: media.id,
      media_name: 'Poster',
      layout_id: layout.id,
      layout_name: 'Window',
    }));
    for (const sent of [plays.slice(0, 2), plays, plays]) await screen.post('/plays', screen.secret, { plays: sent });
    expect((await admin.post('/media/usage', { resources: [media.id] })).body).toMatchObject({
      plays: 3,
      resources: [
        { name: 'Loop', direct: true },
        { name: 'Window', direct: false },
        { id: channel.id, draft: false },
      ],
    });

    const [{ hash }] = (await published()).media[0].files;
    async function afterSweep() {
      world.pass(HOUR);
      await removeUnusedFiles.run(world.server.platform);
      return (await get(`/files/${hash}`)).status;
    }
    await admin.call('DELETE', `/media/${media.id}`);
    await admin.post('/trash/media/operations', { operation: 'purge', resources: [media.id] });
    expect(await afterSweep()).toBe(200);
    expect((await put('playlists', playlist.id, { items: playlist.items, shuffle: true })).status).toBe(200);
    await publish();
    expect([(await published()).media, await afterSweep()]).toEqual([[], 200]);
    await admin.call('DELETE', '/storage/revisions');
    expect(await afterSweep()).toBe(404);
    expect(
      await world.db.selectFrom('plays').select('media_name').where('media_id', '=', media.id).execute(),
    ).toHaveLength(3);
  });

  test('is refused while a layout is deleted, and the screen keeps what it has', async () => {
    const { layout, published, publish } = await onAir('#400');
    await admin.call('DELETE', `/layouts/${layout.id}`);
    expect((await publish()).body.code).toBe('layout_deleted');
    expect((await published()).layouts).toHaveLength(1);
  });

  test('the short way makes and publishes all that is needed, upright for an upright screen', async () => {
    const [media, screen] = [await image('#500'), await pairedScreen(admin, 'Totem', { width: 1080, height: 1920 })];
    await admin.post('/media/operations', {
      operation: 'show',
      resources: [media.id],
      data: { devices: { selection: { search: 'Totem' } } },
    });
    const channel = await read('channels', (await screen.sync()).body.publication.channel_id);
    expect(channel).toMatchObject({ name: 'Poster.png', device_ids: [screen.id], draft: false });
    const { layouts, media: shown } = (await admin.get('/previews', { layouts: channel.layout_id })).body;
    expect([layouts[0].height, shown[0].id]).toEqual([1920, media.id]);

    await put('media', media.id, { valid_until: '2020-01-01' });
    const again = { operation: 'show', resources: [media.id], data: { devices: { resources: [screen.id] } } };
    expect((await admin.post('/media/operations', again)).body.message).toMatch(/not valid today/);
  });
});

test("another account's users and screens reach none of it, and a viewer changes none of it", async () => {
  const { media, playlist, layout, channel, screen, get, edition, published } = await onAir('#600');
  const [other, viewer] = [await world.as('other'), await world.as('viewer')];
  const attempts = (agent: Agent) =>
    Promise.all(
      [
        agent.post('/playlists', { name: 'Mine', items: [{ media_id: media.id }] }),
        agent.post('/layouts', { name: 'Mine', zones: [{ ...BOX, kind: 'playlist', playlist_id: playlist.id }] }),
        agent.post('/channels', { name: 'Mine', layout_id: layout.id }),
        agent.post('/channels', { name: 'Mine', device_ids: [screen.id] }),
        agent.call('PUT', `/layouts/${layout.id}`, { name: 'Mine' }),
        agent.post(`/channels/${channel.id}/publish`),
        agent.get(`/channels/${channel.id}/timeline`, { from: '2027-01-01', to: '2027-01-02' }),
        agent.post('/media/usage', { resources: [media.id] }),
        upload(agent, 'a.png', 'x', `/media/${media.id}/upload`),
      ].map(async (reply) => (await reply).status),
    );
  expect([new Set(await attempts(other)), new Set(await attempts(viewer))]).toEqual([new Set([404]), new Set([403])]);
  expect((await other.get('/previews', { media: media.id, layouts: layout.id })).body).toMatchObject({
    media: [],
    layouts: [],
    urls: {},
  });
  expect((await viewer.get('/previews', { media: media.id })).status).toBe(403);

  const stranger = await pairedScreen(other);
  for (const path of [
    `/files/${(await published()).media[0].files[0].hash}`,
    `/publications/${(await edition()).digest}`,
  ]) {
    const statuses = await Promise.all(
      [screen.secret, stranger.secret, 'none'].map(async (secret) => (await get(path, secret)).status),
    );
    expect(statuses).toEqual([200, 404, 401]);
  }
});

test('a playlist begins when it is published or changed, and plays on in step wherever it is on already', async () => {
  const [screen, media] = [await pairedScreen(admin), await image('plum')];
  const playlist = await create('playlists', { items: [{ media_id: media.id }] });
  const zones = [{ ...BOX, kind: 'playlist', playlist_id: playlist.id }];
  const layout = await create('layouts', { zones });
  const [first, second] = [
    await create('channels', { layout_id: layout.id }),
    await create('channels', { layout_id: layout.id }),
  ];
  async function originAfterPublishing({ id }) {
    world.pass(1000);
    await put('channels', id, { device_ids: [screen.id] });
    await admin.post(`/channels/${id}/publish`);
    const { digest } = (await screen.sync()).body.publication;
    const headers = { authorization: `Bearer ${screen.secret}` };
    const reply = await fetch(`${world.url}/player/api/publications/${digest}`, { headers });
    return (await reply.json()).origins[`playlists/${playlist.id}`];
  }

  const before = world.now();
  const origin = await originAfterPublishing(first);
  expect(origin).toBeGreaterThan(before);
  await put('layouts', layout.id, { zones: [{ ...BOX, kind: 'text', text: 'New' }, ...zones] });
  await put('playlists', playlist.id, { name: 'Renamed' });
  expect([await originAfterPublishing(first), await originAfterPublishing(second)]).toEqual([origin, origin]);
  await put('playlists', playlist.id, { items: [{ media_id: media.id, duration: 3 }] });
  expect(await originAfterPublishing(first)).toBeGreaterThan(origin);
});
