import { expect, test } from 'vitest';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();

test('a screen whose tag rule hides the picture is named first, and left alone', async () => {
  const admin = await world.as('admin');
  const content = publisher(admin);
  const [bar, school] = [await pairedScreen(admin, 'Bar'), await pairedScreen(admin, 'School')];
  const { id, tags } = await content.change('media', await content.image('red'), { tags: ['Alcohol'] });
  const channel = await content.create('channels', { device_ids: [school.id] });
  const media_tag_rules = [{ type: 'dontshow', connector: 'any', tags }];
  await admin.operate('patchMulti', [school.id], { media_tags_enabled: true, media_tag_rules });
  const show = (...resources: number[]) =>
    admin.post('/media/operations', { operation: 'show', resources: [id], data: { devices: { resources } } });

  expect((await show(school.id)).body.message).toContain('None of these screens may play this');
  const question = { resources: [id], devices: { resources: [bar.id, school.id] } };
  expect((await admin.post('/media/show/check', question)).body).toEqual({
    count: 1,
    converting: false,
    left_alone: [{ id: school.id, name: 'School', cause: 'tag_rules' }],
  });
  await show(bar.id, school.id);
  expect([(await admin.device(bar.id)).channel.name, (await admin.device(school.id)).channel.id]).toEqual([
    'red.png',
    channel,
  ]);
});

test('landscape and portrait screens each get a layout of their own shape', async () => {
  const admin = await world.as('admin');
  const screens = [await pairedScreen(admin), await pairedScreen(admin, 'Totem', { width: 1080, height: 1920 })];
  const data = { devices: { resources: screens.map(({ id }) => id) } };
  await admin.post('/media/operations', { operation: 'show', resources: [await publisher(admin).image('blue')], data });
  const shown = screens.map(async (screen) => {
    const { layout_id } = (await admin.get(`/channels/${(await screen.sync()).body.publication.channel_id}`)).body
      .resource;
    return (await admin.get(`/layouts/${layout_id}`)).body.resource;
  });
  expect(await Promise.all(shown)).toMatchObject([
    { name: 'blue.png (landscape)', width: 1920, height: 1080 },
    { name: 'blue.png (portrait)', width: 1080, height: 1920 },
  ]);
});

test('a layout goes onto screens in one step, and a second time changes no screen that was not ticked', async () => {
  const admin = await world.as('admin');
  const content = publisher(admin);
  const [bar, door] = [await pairedScreen(admin, 'Bar'), await pairedScreen(admin, 'Door')];
  const [menu, other] = [await content.create('layouts', { name: 'Menu' }), await content.create('layouts', {})];
  const show = (resources: number[], screens: number[]) =>
    admin.post('/layouts/operations', { operation: 'show', resources, data: { devices: { resources: screens } } });
  const channels = () => Promise.all([bar, door].map(async (one) => (await one.sync()).body.publication?.channel_id));

  expect([(await show([menu, other], [bar.id])).status, (await show([menu], [])).status]).toEqual([400, 400]);
  await show([menu], [bar.id]);
  const [first] = await channels();
  expect((await admin.get(`/channels/${first}`)).body.resource).toMatchObject({
    name: 'Menu',
    layout_id: menu,
    draft: false,
    device_ids: [bar.id],
  });
  await show([menu], [bar.id, door.id]);
  expect(await channels()).toEqual([first, first]);
  await show([menu], [door.id]);
  const [kept, own] = await channels();
  expect(kept).toBe(first);
  expect(own).toBeGreaterThan(first);
});

test('a layout that would leave a screen with nothing to show is refused, and every screen plays on', async () => {
  const admin = await world.as('admin');
  const content = publisher(admin);
  const [pub, nursery] = [await pairedScreen(admin, 'Pub'), await pairedScreen(admin, 'Nursery')];
  const show = async (layout: number, resources = [pub.id, nursery.id]) =>
    (
      await admin.post('/layouts/operations', {
        operation: 'show',
        resources: [layout],
        data: { devices: { resources } },
      })
    ).body;
  const state = async () => [(await admin.get('/channels')).body.total, (await nursery.sync()).body.publication];
  await show(await content.fullScreen(await content.image('lime')));
  const before = await state();

  const expired = await content.change('media', await content.image('gray'), { valid_until: '2020-01-01' });
  for (const layout of [await content.layout({ kind: 'playlist', ...FULL }), await content.fullScreen(expired.id)])
    expect((await show(layout)).message).toContain('has nothing that screens can show today');

  const { id, tags } = await content.change('media', await content.image('gold'), { tags: ['Beer'] });
  await content.change('devices', nursery.id, {
    media_tags_enabled: true,
    media_tag_rules: [{ type: 'dontshow', tags }],
  });
  const beer = await content.fullScreen(id);
  expect((await show(beer)).message).toContain('nothing to show: Nursery.');
  expect(await state()).toEqual(before);
  expect((await show(beer, [pub.id])).success).toBe(true);
});
