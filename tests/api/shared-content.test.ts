import { createHash } from 'node:crypto';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { sweepParts } from '#server/modules/library/parts/removal.ts';
import { publishOperation } from '#server/modules/publishing/channels/publishing.ts';
import type { Agent } from '../support/agent.ts';
import { FULL, plainImage, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { storedPublication } from '../support/stored-publication.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
let admin: Agent;
let content: ReturnType<typeof publisher>;
beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
});
afterEach(() => void vi.restoreAllMocks());

const publish = (resources: number[]) => admin.post('/channels/operations', { operation: 'publish', resources });
const idsOf = (items: { id: number }[]) => items.map(({ id }) => id);

async function partsOf(kind: string, item?: number) {
  const parts = await world.db.selectFrom('parts').select(['id', 'item_id']).where('kind', '=', kind).execute();
  return idsOf(parts.filter(({ item_id }) => item === undefined || item_id === item));
}

/** Channels that each have a layout of their own around one playlist. */
async function sharing(count: number) {
  const media = [await content.image('red'), await content.image('blue')];
  const playlist = await content.playlist(media, 5);
  const [layouts, channels] = [[] as number[], [] as number[]];
  while (channels.length < count) {
    layouts.push(await content.layout({ ...FULL, kind: 'playlist', playlist_id: playlist }));
    channels.push(await content.create('channels', { layout_id: layouts.at(-1) }));
  }
  return { media, playlist, layouts, channels };
}

/** Runs `work` once the next publish is prepared, before its transaction. */
function afterPreparing(work: () => Promise<unknown>) {
  const { prepare } = publishOperation;
  vi.spyOn(publishOperation, 'prepare').mockImplementationOnce(async (...given) => {
    const prepared = await prepare(...given);
    await work();
    return prepared;
  });
}

async function fetched(screen: Awaited<ReturnType<typeof pairedScreen>>) {
  const { digest } = (await screen.sync()).body.publication;
  const headers = { authorization: `Bearer ${screen.secret}` };
  const reply = await fetch(`${world.url}/player/api/publications/${digest}`, { headers });
  const text = await reply.text();
  expect(createHash('sha256').update(text).digest('hex')).toBe(digest);
  return { publication: JSON.parse(text), streamed: !reply.headers.has('content-length') };
}

test('what channels share is stored and held once, and goes when the last of them lets go', async () => {
  const { media, playlist, channels } = await sharing(5);
  await publish(channels);
  const [red] = await partsOf('media', media[0]);
  const holds = (holder: 'part_id' | 'media_id', id: number) =>
    world.db.selectFrom('file_uses').select('file_id').where(holder, '=', id).orderBy('file_id').execute();
  expect([await partsOf('playlists', playlist), await partsOf('media', media[0])]).toEqual([
    [expect.any(Number)],
    [red],
  ]);
  expect(await holds('part_id', red)).toEqual(await holds('media_id', media[0]));

  await content.change('playlists', playlist, { items: [{ media_id: media[1] }] });
  await publish(channels.slice(1));
  expect(await partsOf('playlists', playlist)).toHaveLength(2);
  expect(idsOf((await storedPublication(world.db, channels[0])).media)).toEqual(media);

  await admin.call('DELETE', `/channels/${channels[0]}`);
  await admin.post('/trash/channels/operations', { operation: 'purge', resources: [channels[0]] });
  expect(await partsOf('playlists', playlist)).toHaveLength(2);
  for (const channel of channels.slice(1)) {
    const [, earlier] = (await admin.get(`/channels/${channel}/revisions`)).body.resources;
    await admin.call('DELETE', `/channels/${channel}/revisions/${earlier.id}`);
  }
  expect(await partsOf('playlists', playlist)).toHaveLength(1);
  expect([await holds('part_id', red), await partsOf('preparation')]).toEqual([[], []]);
});

test('a publish is prepared while others save, and gives every channel the state at its end', async () => {
  const { media, playlist, channels } = await sharing(3);
  const screen = await pairedScreen(admin);
  await content.change('channels', channels[2], { device_ids: [screen.id] });
  const green = await content.image('green');
  const form = new FormData();
  form.set('file', new Blob([await plainImage('black')]), 'black.png');

  afterPreparing(async () => {
    expect(await partsOf('playlists', playlist)).toHaveLength(1);
    await content.change('playlists', playlist, { items: [...media, green].map((media_id) => ({ media_id })) });
    await admin.call('DELETE', `/media/${media[0]}`);
    await admin.post(`/media/${media[1]}/upload`, form);
    await sweepParts.run(world.server.platform);
  });
  const { body } = await publish(channels);
  expect(body.resources.map(({ draft }) => draft)).toEqual([false, false, false]);

  const now = (await admin.get('/previews', { playlists: playlist })).body;
  expect(idsOf(now.media)).toEqual([media[1], green]);
  for (const channel of channels)
    expect(await storedPublication(world.db, channel)).toMatchObject({ playlists: now.playlists, media: now.media });
  expect((await fetched(screen)).publication.media).toEqual(now.media);
  expect(await partsOf('playlists', playlist)).toHaveLength(1);
});

test('a layout that is deleted meanwhile stops them all, and the sweep takes what was prepared', async () => {
  const { playlist, layouts, channels } = await sharing(3);
  afterPreparing(() => admin.call('DELETE', `/layouts/${layouts[2]}`));
  expect((await publish(channels)).body.code).toBe('layout_deleted');
  expect(await world.db.selectFrom('publications').select('id').where('channel_id', 'in', channels).execute()).toEqual(
    [],
  );

  await sweepParts.run({ ...world.server.platform, now: () => world.now() + HOUR });
  expect([await partsOf('playlists', playlist), await partsOf('preparation')]).toEqual([[], []]);
});

test('a large publication is streamed to its screen, and matches its digest', async () => {
  const ticker = (text: string) => ({ ...FULL, kind: 'ticker', text: text.padEnd(LIMITS.zoneTextLength, 'я') });
  const layouts: number[] = [];
  for (const at of [0, 1, 2, 3, 4]) {
    const zones = Array.from({ length: LIMITS.zonesPerLayout }, (_, zone) => ticker(zone ? `${at} ${zone}` : 'All'));
    layouts.push(
      await content.layout(
        ...zones.with(0, { ...zones[0], ...(at && { interaction: { layout_id: layouts[at - 1] } }) }),
      ),
    );
  }
  const screen = await pairedScreen(admin);
  await content.publish(await content.create('channels', { layout_id: layouts[4], device_ids: [screen.id] }));

  const { publication, streamed } = await fetched(screen);
  expect([streamed, idsOf(publication.layouts)]).toEqual([true, layouts.toReversed()]);
  expect(Object.keys(publication.origins)).toHaveLength(5 * (LIMITS.zonesPerLayout - 1) + 1);
});
