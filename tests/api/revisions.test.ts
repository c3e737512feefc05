import { beforeAll, describe, expect, test } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { outboxOf } from '../support/mailbox.ts';
import { upload } from '../support/media-files.ts';
import { colleague } from '../support/people.ts';
import { FULL, LEFT, plainImage, publisher, RIGHT } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { storedPublication } from '../support/stored-publication.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const outbox = outboxOf(() => world.folder.path);
let admin: Agent;
let content: ReturnType<typeof publisher>;
beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
});

const priced = (text: string) => ({ zones: [{ ...FULL, kind: 'text', text }] });
const reviewOf = async (channel: number, agent = admin) => (await agent.get(`/channels/${channel}/changes`)).body;
const revisionsOf = async (channel: number) => (await admin.get(`/channels/${channel}/revisions`)).body.resources;
const restore = (channel: number, { id }: { id: number }, agent = admin) =>
  agent.post(`/channels/${channel}/revisions/${id}/restore`);
const priceOn = async (channel: number) => (await storedPublication(world.db, channel)).layouts[0].zones[0].text;
const partCount = async () => (await world.db.selectFrom('parts').select('id').execute()).length;
const storage = async () => (await admin.get('/storage/parts')).body;

async function menu() {
  const layout = await content.create('layouts', { name: 'Menu', ...priced('3.60') });
  const channel = await content.create('channels', { name: 'Shop', layout_id: layout });
  await content.publish(channel);
  world.pass(1000);
  return { layout, channel, price: (text: string) => content.change('layouts', layout, priced(text)) };
}

describe('a review', () => {
  test('says what changes and who changed it, stores nothing, and lets only that go out', async () => {
    const { layout, channel, price } = await menu();
    const screen = await pairedScreen(admin, 'Till');
    await content.change('channels', channel, { device_ids: [screen.id] });
    expect((await reviewOf(channel)).resources).toEqual([]);

    const editor = await colleague(admin, outbox, ['view_channels', 'view_layouts', 'edit_layouts']);
    await publisher(editor).change('layouts', layout, priced('0.36'));
    const [parts, review] = [await partCount(), await reviewOf(channel)];
    expect(review).toMatchObject({
      resources: [{ section: 'layouts', id: layout, name: 'Menu', change: 'changed', by: 'Test Person' }],
      screens: { count: 1, resources: [{ name: 'Till' }] },
      warnings: [],
      before: { publication: { layouts: [priced('3.60')] } },
      after: { publication: { layouts: [priced('0.36')] } },
    });
    expect(await partCount()).toBe(parts);
    const { before, after, ...rest } = review;
    expect(await reviewOf(channel, editor)).toEqual({ ...rest, screens: { count: 1, resources: [] } });

    const publish = ({ token }) => admin.post(`/channels/${channel}/publish?reviewed=${token}`);
    world.pass(1000);
    await price('3.80');
    expect([(await publish(review)).body.code, await priceOn(channel), await partCount()]).toEqual([
      'review_outdated',
      '3.60',
      parts,
    ]);
    const again = await reviewOf(channel);
    expect(again.resources[0].by).toMatch(/.+, Test Person$/);
    expect([(await publish(again)).status, await priceOn(channel)]).toEqual([200, '3.80']);
  });

  test('warns of what would leave a screen empty, and signs the files', async () => {
    const [old, gone, tagged] = [await content.image('red'), await content.image('blue'), await content.image('lime')];
    await content.change('media', old, { valid_until: '2020-01-01' });
    const { tags } = await content.change('media', tagged, { tags: ['Staff'] });
    const empty = await content.create('playlists', { name: 'Empty' });
    const zones = [
      { ...LEFT, kind: 'playlist', playlist_id: empty },
      { ...RIGHT, kind: 'playlist', playlist_id: await content.playlist([old, gone], 5) },
    ];
    const channel = await content.create('channels', {});
    expect(await reviewOf(channel)).toMatchObject({ warnings: [{ kind: 'no_layout' }], before: null });
    await content.change('channels', channel, { layout_id: await content.create('layouts', { name: 'Dry', zones }) });
    await admin.call('DELETE', `/media/${gone}`);
    expect((await reviewOf(channel)).warnings.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      'nothing_to_play Dry',
      'empty_playlist Empty',
      'deleted_content Untitled',
      'expired_media red.png',
    ]);

    const { id } = await pairedScreen(admin);
    await world.db
      .updateTable('devices')
      .set({ media_tags_enabled: 1, media_tag_rules: JSON.stringify([{ type: 'dontshow', connector: 'any', tags }]) })
      .where('id', '=', id)
      .execute();
    await content.change('channels', channel, { layout_id: await content.fullScreen(tagged), device_ids: [id] });
    const { warnings, after } = await reviewOf(channel);
    expect(warnings).toEqual([{ kind: 'tag_rules', name: 'Untitled', devices: 1 }]);
    const [{ hash, size }] = after.publication.media[0].files;
    expect((await (await fetch(world.url + after.urls[hash])).arrayBuffer()).byteLength).toBe(size);
  });

  test("of several channels names a broken one, and takes no channel's token for another", async () => {
    const [one, broken] = [await menu(), await menu()];
    const twin = await content.create('channels', { layout_id: one.layout });
    await one.price('4.00');
    await admin.call('DELETE', `/layouts/${broken.layout}`);
    const { resources } = (await admin.post('/channels/changes', { resources: [one.channel, twin, broken.channel] }))
      .body;
    expect(resources).toMatchObject([
      { token: (await reviewOf(one.channel)).token, resources: [{ name: 'Menu' }], counts: { changes: 1 } },
      { refusal: null, counts: { changes: 2 } },
      { refusal: 'layout_deleted', token: null },
    ]);
    const publish = (...tokens: string[]) =>
      admin.post('/channels/operations', {
        operation: 'publishReviewed',
        resources: [one.channel, twin],
        data: { tokens },
      });
    expect([(await publish(resources[0].token)).body.code, await priceOn(one.channel)]).toEqual([
      'review_outdated',
      '3.60',
    ]);
    expect([(await publish(resources[0].token, resources[1].token)).status, await priceOn(twin)]).toEqual([
      200,
      '4.00',
    ]);
  });
});

describe('revisions', () => {
  test('one goes back on the screens, is logged, and leaves the draft alone', async () => {
    const { layout, channel, price } = await menu();
    const screen = await pairedScreen(admin);
    await content.publish(channel, { device_ids: [screen.id] });
    const { digest } = (await screen.sync()).body.publication;
    await price('0.36');
    await content.publish(channel);
    const [wrong, right, ...others] = await revisionsOf(channel);
    expect([wrong.live, right.live, right.user_name, others]).toEqual([true, false, expect.any(String), []]);

    const viewer = await colleague(admin, outbox, ['view_channels', 'edit_channels']);
    expect((await restore(channel, right, viewer)).status).toBe(403);
    expect((await viewer.get(`/channels/${channel}/revisions/${right.id}`)).status).toBe(403);
    expect((await restore((await menu()).channel, right)).status).toBe(404);

    await Promise.all([restore(channel, right), restore(channel, right)]);
    expect((await admin.get(`/channels/${channel}`)).body.resource.draft).toBe(true);
    expect((await screen.sync()).body.publication.digest).toBe(digest);
    expect((await admin.get(`/layouts/${layout}`)).body.resource).toMatchObject(priced('0.36'));
    expect(await revisionsOf(channel)).toMatchObject([{ restored_from: right.published_at }, { id: wrong.id }, right]);
    expect((await admin.get('/audit')).body.resources[0]).toMatchObject({
      verb: 'publish',
      changes: [{ field: 'revision' }],
    });
    expect((await restore(channel, wrong)).body.resource.draft).toBe(false);
  });

  test('the last 20 are kept, and a purged channel keeps none', async () => {
    const parts = await partCount();
    const { channel, price } = await menu();
    for (let cents = 0; cents < 21; cents++) await price(`4.${cents}`).then(() => content.publish(channel));
    const revisions = await revisionsOf(channel);
    expect([revisions.length, await partCount()]).toEqual([20, parts + 40]);
    await restore(channel, revisions.at(-1));
    expect([await priceOn(channel), await partCount()]).toEqual(['4.1', parts + 40]);
    await admin.call('DELETE', `/channels/${channel}`);
    expect((await restore(channel, revisions[0])).status).toBe(404);
    await admin.post('/trash/channels/operations', { operation: 'purge', resources: [channel] });
    expect(await partCount()).toBe(parts);
  });

  test('files that only they hold are counted, and freed by dropping them', async () => {
    const media = await content.image('red');
    const layout_id = await content.fullScreen(media);
    const [one, other] = [
      await content.create('channels', { layout_id }),
      await content.create('channels', { layout_id }),
    ];
    const replace = async (colour: string) =>
      upload(admin, 'new.png', await plainImage(colour), `/media/${media}/upload`);
    const words = await menu();
    await words.price('1.00').then(() => content.publish(words.channel));
    for (const channel of [one, other]) await content.publish(channel);
    await replace('green');
    await content.publish(one);
    const { published: red } = await storage();
    expect([red > 0, (await storage()).revisions]).toEqual([true, 0]);

    await replace('navy');
    for (const channel of [one, other]) await content.publish(channel);
    const [live, green, shared] = await revisionsOf(one);
    expect([live.size, green.size > 0, shared.size]).toEqual([0, true, 0]);
    expect(await storage()).toMatchObject({ published: 0, revisions: red + green.size });

    const used = async () => (await admin.get('/storage')).body.used;
    const drop = ({ id }) => admin.call('DELETE', `/channels/${one}/revisions/${id}`);
    await world.finishTasks();
    const before = await used();
    expect([(await drop(live)).body.code, (await drop(green)).status, await used()]).toEqual([
      'revision_live',
      200,
      before - green.size,
    ]);
    expect([(await admin.call('DELETE', '/storage/revisions')).status, await used()]).toEqual([
      200,
      before - green.size - red,
    ]);
    expect([await revisionsOf(one), (await revisionsOf(words.channel)).length]).toEqual([[live], 2]);
  });

  test("a plugin's item that has been deleted since does not come back", async () => {
    const item_id = await content.create('allergy_info', {});
    const channel = await content.create('channels', {
      layout_id: await content.layout({ ...FULL, kind: 'allergy_info', item_id }),
    });
    const screen = await pairedScreen(admin);
    await content.publish(channel, { device_ids: [screen.id] });
    await content.publish(channel, { layout_id: null });
    const [blank, first] = await revisionsOf(channel);
    const sourcesAfter = async (revision) => {
      expect((await restore(channel, revision)).status).toBe(200);
      return Object.keys((await screen.sync()).body.sources ?? {});
    };
    expect([await sourcesAfter(first), await sourcesAfter(blank)]).toEqual([[`allergy_info/${item_id}`], []]);
    await admin.call('DELETE', `/allergy_info/${item_id}`);
    expect(await sourcesAfter(first)).toEqual([]);
  });
});
