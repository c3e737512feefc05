import { beforeAll, expect, test } from 'vitest';
import { PERMISSIONS } from '#contract/permissions.ts';
import type { Agent } from '../support/agent.ts';
import { squaresFont } from '../support/font-file.ts';
import { outboxOf } from '../support/mailbox.ts';
import { upload } from '../support/media-files.ts';
import { colleague } from '../support/people.ts';
import { FULL, publisher } from '../support/publishing.ts';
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

const idsOf = (items: { id: number }[]) => items.map(({ id }) => id).sort((one, other) => one - other);
const playing = (playlist_id: number) => ({ ...FULL, kind: 'playlist', playlist_id });
const opening = (layout_id: number) => ({ ...FULL, kind: 'clock', interaction: { layout_id, touch: true } });
const read = async (path: string, agent = admin) => (await agent.get(path)).body.resource;
const faultsOf = async (path: string, fields: object, agent = admin) =>
  (await agent.call('PUT', path, fields)).body.errors;

test('an item is of one kind, has both times or neither, and comes back with only what was set', async () => {
  const [media_id, layout_id] = [await content.image('red'), await content.layout()];
  const hours = { days: [1, 5], start_time: '22:00', end_time: '02:00' };
  const path = `/playlists/${await content.create('playlists', { items: [{ media_id }, { layout_id, ...hours }] })}`;
  const plain = { media_id, playlist_id: null, duration: null, transition: 'fade' };
  const { items } = await read(path);
  expect(JSON.stringify(items[0])).toBe(JSON.stringify(plain));
  expect(items[1]).toEqual({ ...plain, media_id: null, layout_id, ...hours });

  const bad = [{}, { media_id, layout_id }, { media_id, start_time: '08:00' }, { media_id, days: [] }];
  expect(Object.keys(await faultsOf(path, { items: bad }))).toEqual([
    'items.0',
    'items.1',
    'items.2.end_time',
    'items.3.days',
  ]);
  const foreign = await publisher(await world.as('other')).layout();
  expect((await admin.call('PUT', path, { items: [{ layout_id: foreign }] })).status).toBe(404);
});

test('a circle is refused from either side and by name, also through the trash and with two saves at once', async () => {
  const inner = await content.create('playlists', { name: 'Inner' });
  const outer = await content.create('playlists', { name: 'Outer', items: [{ playlist_id: inner }] });
  const lobby = await content.create('layouts', { name: 'Lobby', zones: [playing(outer)] });
  const close = (agent = admin) => faultsOf(`/playlists/${inner}`, { items: [{ layout_id: lobby }] }, agent);
  expect(await close()).toEqual({ items: ['“Inner” cannot contain itself: Inner → Lobby → Outer → Inner.'] });
  const editor = await colleague(admin, outbox, ['view_playlists', 'edit_playlists']);
  expect((await close(editor)).items[0]).toContain('Inner → … → Outer → Inner');
  await admin.call('DELETE', `/playlists/${outer}`);
  expect((await close()).items[0]).toContain('“Outer” is in the trash');
  await admin.post('/trash/playlists/operations', { operation: 'purge', resources: [outer] });
  expect(await close()).toBeUndefined();
  expect(await faultsOf(`/layouts/${lobby}`, { zones: [playing(inner)] })).toEqual({
    zones: ['“Lobby” cannot contain itself: Lobby → Inner → Lobby.'],
  });

  const [playlist, layout] = [await content.create('playlists', {}), await content.layout()];
  const faults = await Promise.all([
    faultsOf(`/playlists/${playlist}`, { items: [{ layout_id: layout }] }),
    faultsOf(`/layouts/${layout}`, { zones: [playing(playlist)] }),
  ]);
  expect(faults.filter(Boolean)).toHaveLength(1);
});

test('layouts nest three deep, whichever of them is saved last', async () => {
  const around = async (layout_id: number) => playing(await content.create('playlists', { items: [{ layout_id }] }));
  const innermost = await content.layout();
  const outermost = await content.layout(await around(await content.layout(await around(innermost))));
  const tooDeep = { zones: ['Layouts would be nested more than 3 levels deep.'] };
  expect((await admin.post('/layouts', { name: 'Fourth', zones: [await around(outermost)] })).body.errors).toEqual(
    tooDeep,
  );
  expect(await faultsOf(`/layouts/${innermost}`, { zones: [await around(await content.layout())] })).toEqual(tooDeep);
});

test('a layout in a playlist is previewed, published and marked as a draft with all that it uses', async () => {
  const screen = await pairedScreen(admin);
  const font = (await upload(admin, 'Nested.ttf', squaresFont('Nested'), '/fonts/upload')).body.resource.id;
  const [media, form] = [await content.image('blue'), await content.create('forms', {})];
  const [slides, main, opened] = [await content.playlist([media], 5), await content.layout(), await content.layout()];
  const nested = await content.layout(
    playing(slides),
    { ...FULL, kind: 'forms', item_id: form, font },
    opening(opened),
    opening(main),
  );
  const loop = await content.create('playlists', { items: [{ layout_id: nested }] });
  await content.change('layouts', main, { zones: [playing(loop)] });
  const channel = await content.create('channels', { layout_id: main, device_ids: [screen.id] });
  await content.publish(channel);

  const published = await storedPublication(world.db, channel);
  for (const found of [published, (await admin.get('/previews', { playlists: loop })).body])
    expect([found.layouts, found.playlists, found.media, found.fonts].map(idsOf)).toEqual([
      [main, opened, nested],
      [slides, loop],
      [media],
      [font],
    ]);
  expect(Object.keys(published.origins).sort()).toEqual([`playlists/${slides}`, `playlists/${loop}`].sort());
  expect(Object.keys((await screen.sync()).body.sources)).toEqual([`forms/${form}`]);

  // A change inside the layout does not start the playlist around it anew.
  world.pass(1000);
  await content.change('playlists', slides, { items: [{ media_id: media, duration: 6 }] });
  expect((await read(`/channels/${channel}`)).draft).toBe(true);
  await content.publish(channel);
  expect((await storedPublication(world.db, channel)).origins).toEqual({
    ...published.origins,
    [`playlists/${slides}`]: world.now(),
  });

  expect((await admin.post('/layouts/usage', { resources: [nested] })).body.resources).toContainEqual(
    expect.objectContaining({ section: 'playlists', id: loop, direct: true }),
  );
  await admin.call('DELETE', `/layouts/${nested}`);
  await content.publish(channel);
  expect(idsOf((await storedPublication(world.db, channel)).layouts)).toEqual([main]);
});

test("a group's member neither adds nor previews a layout outside their folders", async () => {
  const layout_id = await content.layout();
  const playlist = await content.create('playlists', { items: [{ layout_id }] });
  const group_id = await content.create('groups', { folders: { playlists: [0] } });
  const member = await colleague(admin, outbox, PERMISSIONS, { group_id });
  expect((await member.post('/playlists', { name: 'Mine', items: [{ layout_id }] })).status).toBe(404);
  expect((await member.get('/previews', { playlists: playlist })).body).toMatchObject({
    playlists: [{ id: playlist }],
    layouts: [],
  });
});

test('a template that is shared with its files brings copies of the layouts in its playlists, once', async () => {
  const theirs = publisher(await world.as('reseller'));
  const zones = [playing(await theirs.playlist([await theirs.image('green')], 5)), opening(await theirs.layout())];
  const nested = await theirs.create('layouts', { name: 'Weather', zones });
  const loop = await theirs.create('playlists', { items: [{ layout_id: nested, days: [6] }] });
  const layout_id = await theirs.layout(playing(loop));
  const template = await theirs.create('templates', { layout_id, shared: true, share_files: true });
  expect(idsOf((await admin.get(`/templates/${template}/preview`)).body.preview.layouts)).toEqual([nested]);

  const start = async () => (await admin.post(`/templates/${template}/layouts`, { name: 'Ours' })).body.resource;
  const [first, second] = [await start(), await start()];
  expect(second.zones).toEqual(first.zones);
  const { layouts, playlists, media } = (await admin.get('/previews', { layouts: first.id })).body;
  expect([layouts, media].map((items) => items.map(({ name }) => name))).toEqual([['Ours', 'Weather'], ['green.png']]);
  expect(playlists.flatMap(({ items }) => items)).toContainEqual(
    expect.objectContaining({ layout_id: layouts[1].id, days: [6] }),
  );
});
