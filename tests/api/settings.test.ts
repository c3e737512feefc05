import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { HOUR } from '#contract/constants.ts';
import { removeUnusedFiles } from '#server/kernel/files/sweep.ts';
import type { Agent } from '../support/agent.ts';
import { squaresFont } from '../support/font-file.ts';
import { upload } from '../support/media-files.ts';
import { FULL, plainImage, publisher } from '../support/publishing.ts';
import { newScreen, pairedScreen } from '../support/screen.ts';
import { upload as importSheet } from '../support/sheets.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
let admin: Agent;
let content: ReturnType<typeof publisher>;

beforeAll(async () => {
  admin = await world.as('admin');
  content = publisher(admin);
});

const addFont = (agent: Agent, name: string, bytes: Buffer = squaresFont(name)) =>
  upload(agent, name, bytes, '/fonts/upload');
const read = async (path: string, agent = admin) => (await agent.get(path)).body.resource;
const lettered = (font: unknown) => ({ kind: 'text', ...FULL, text: 'Open', font });
const newTag = (name: string, group?: string) => content.create('accountTags', { name, group });

describe('fonts', () => {
  test('are told by their content, and anything else is refused by name', async () => {
    expect((await addFont(admin, 'Brand.bin')).body.resource).toMatchObject({ name: 'Brand', type: 'font/ttf' });
    const others = {
      'picture.ttf': await plainImage('red'),
      'cut.otf': squaresFont().subarray(0, 300),
      'empty.ttf': Buffer.alloc(0),
    };
    for (const [name, bytes] of Object.entries(others)) {
      const { status, body } = await addFont(admin, name, bytes);
      expect([status, body.message]).toEqual([415, expect.stringContaining(name)]);
    }
    expect((await addFont(admin, 'Again.ttf', squaresFont('Brand.bin'))).body.code).toBe('font_exists');
  });

  test("another account's cannot be used or previewed", async () => {
    const { id } = (await addFont(await world.as('other'), 'Theirs.ttf')).body.resource;
    expect((await admin.post('/layouts', { name: 'Mine', zones: [lettered(id)] })).status).toBe(404);
    expect((await admin.get('/previews', { fonts: id })).body.urls).toEqual({});
  });

  test('travel with a publication, which keeps one that is deleted', async () => {
    const { id, hash, size } = (await addFont(admin, 'Menu.ttf')).body.resource;
    const layout = await content.layout(lettered(id));
    const screen = await pairedScreen(admin);
    const channel = await content.create('channels', { layout_id: layout, device_ids: [screen.id] });
    await content.publish(channel);
    expect((await read(`/fonts/${id}`)).layouts).toBe(1);

    expect((await admin.call('DELETE', `/fonts/${id}`)).status).toBe(200);
    expect((await read(`/layouts/${layout}`)).zones[0].font).toBe('sans');
    expect((await read(`/channels/${channel}`)).draft).toBe(true);
    await removeUnusedFiles.run({ ...world.server.platform, now: () => world.now() + 2 * HOUR });

    const fetched = (path: string) =>
      fetch(`${world.url}/player/api${path}`, { headers: { authorization: `Bearer ${screen.secret}` } });
    const { digest } = (await screen.sync()).body.publication;
    const publication: any = await (await fetched(`/publications/${digest}`)).json();
    expect(publication.fonts).toEqual([{ id, hash, size, type: 'font/ttf' }]);
    const file = Buffer.from(await (await fetched(`/files/${hash}`)).arrayBuffer());
    expect(createHash('sha256').update(file).digest('hex')).toBe(hash);

    await content.publish(channel);
    await admin.call('DELETE', '/storage/revisions');
    expect((await fetched(`/files/${hash}`)).status).toBe(404);
  });
});

describe('templates', () => {
  test('reach customers once shared, with no file that was not confirmed, and cannot be changed there', async () => {
    const reseller = await world.as('reseller');
    const theirs = publisher(reseller);
    const [media_id, font] = [await theirs.image('red'), (await addFont(reseller, 'House.ttf')).body.resource.id];
    const layout_id = await theirs.layout({ kind: 'media', ...FULL, media_id }, lettered(font));
    const id = await theirs.create('templates', { name: 'House style', layout_id });
    expect((await read(`/templates/${id}`, reseller)).zones).toMatchObject([{ media_id }, { font }]);
    expect((await admin.get(`/templates/${id}`)).status).toBe(404);

    await theirs.change('templates', id, { shared: true });
    const [shared] = (await admin.get('/templates')).body.resources;
    expect(shared).toMatchObject({ inherited: true, zones: [{ media_id: null }, { font: 'sans', text: 'Open' }] });
    expect((await admin.post('/layouts', { name: 'Ours', zones: shared.zones })).status).toBe(200);
    expect((await admin.call('PUT', `/templates/${id}`, { name: 'Mine' })).status).toBe(403);
    expect((await admin.call('DELETE', `/templates/${id}`)).status).toBe(403);

    await reseller.call('DELETE', `/media/${media_id}`);
    expect((await read(`/templates/${id}`, reseller)).zones).toMatchObject([{ media_id: null }, { font }]);
    await reseller.call('DELETE', `/templates/${id}`);
    expect((await admin.get('/templates')).body.total).toBe(0);
  });

  test('arrive as designed once their files are confirmed, whatever their maker deletes, and are copied once', async () => {
    const [reseller, customer] = [await world.as('reseller'), await world.as('other')];
    const theirs = publisher(reseller);
    const [media_id, font] = [await theirs.image('teal'), (await addFont(reseller, 'Gift.ttf')).body.resource.id];
    const playlist_id = await theirs.create('playlists', {
      items: [{ playlist_id: await theirs.playlist([media_id], 5) }],
    });
    const layout_id = await theirs.layout(
      { kind: 'media', ...FULL, media_id },
      { kind: 'playlist', ...FULL, playlist_id },
      lettered(font),
    );
    const id = await theirs.create('templates', { layout_id, shared: true, share_files: true });
    await reseller.call('DELETE', `/fonts/${font}`);
    await reseller.call('DELETE', `/media/${media_id}`);
    await reseller.post('/trash/media/operations', { operation: 'purge', resources: [media_id] });
    const sweep = async () => {
      await world.db
        .updateTable('files')
        .set({ stored_at: world.now() - HOUR })
        .execute();
      await removeUnusedFiles.run(world.server.platform);
    };
    const filesOf = ({ urls, media, fonts }) =>
      Promise.all(
        [media[0].files[0], fonts[0]].map(async ({ hash }) =>
          Buffer.from(await (await fetch(world.url + urls[hash])).arrayBuffer()),
        ),
      );
    await sweep();
    const designed = await filesOf((await customer.get(`/templates/${id}/preview`)).body.preview);
    expect(designed[1]).toEqual(squaresFont('Gift.ttf'));

    const start = async () => (await customer.post(`/templates/${id}/layouts`, { name: 'Ours' })).body.resource;
    const [first, second] = [await start(), await start()];
    expect(second.zones).toEqual(first.zones);
    await theirs.change('templates', id, { shared: false });
    expect((await customer.get(`/templates/${id}/preview`)).status).toBe(404);
    await sweep();
    const copy = (await customer.get('/previews', { layouts: first.id })).body;
    expect([await filesOf(copy), copy.playlists.length]).toEqual([designed, 2]);
  });

  test('are never shared upwards or sideways', async () => {
    const id = await content.create('templates', { layout_id: await content.layout(), shared: true });
    for (const name of ['reseller', 'other'])
      expect((await (await world.as(name)).get(`/templates/${id}`)).status).toBe(404);
  });
});

describe('tags', () => {
  test('are renamed and grouped, and no two have one name', async () => {
    const [north, south] = [await newTag('North', 'Region'), await newTag('Suoth')];
    await content.change('accountTags', south, { name: 'South', group: 'REGION' });
    expect((await admin.get('/tags')).body.resources.filter(({ group }) => group)).toEqual([
      { id: north, name: 'North', group: 'Region' },
      { id: south, name: 'South', group: 'Region' },
    ]);
    expect((await admin.call('PUT', `/accountTags/${south}`, { name: 'north' })).body.errors.name).toHaveLength(1);
    await admin.post('/accountTags/operations', { operation: 'group', resources: [north], data: { group: '' } });
    expect((await admin.get('/accountTags', { search: 'regi' })).body.resources).toMatchObject([{ id: south }]);
  });

  test('leave sound rules behind when deleted, and tell screens and channels', async () => {
    const [gone, kept] = [await newTag('Winter'), await newTag('Drinks')];
    const media = await content.image('blue');
    await content.change('media', media, { tags: [gone] });
    const screen = await pairedScreen(admin);
    const channel = await content.create('channels', { layout_id: await content.fullScreen(media) });
    await content.publish(channel);
    const media_tag_rules = [
      { type: 'onlyshow', connector: 'any', tags: [gone, kept] },
      { type: 'dontshow', connector: 'all', tags: [gone, kept] },
      { type: 'onlyshow', connector: 'all', tags: [gone] },
    ];
    await admin.operate('patchMulti', [screen.id], { tags: [gone], media_tag_rules });
    expect((await read(`/accountTags/${gone}`)).items).toMatchObject({ devices: 1, media: 1, layouts: 0 });

    const socket = await screen.socket();
    const told = socket.next('changed');
    await admin.call('DELETE', `/accountTags/${gone}`);
    await told;
    socket.socket.close();
    expect(await admin.device(screen.id)).toMatchObject({ tags: [], media_tag_rules: [{ tags: [kept] }] });
    expect((await read(`/channels/${channel}`)).draft).toBe(true);
  });
});

describe('default settings', () => {
  test('reach registered and imported devices, where a cell wins, until they are reset', async () => {
    const [channel, tag] = [await content.create('channels', { name: 'Start' }), await newTag('New')];
    const on_off_timer = [{ type: 'off', hour: 22, minute: 0, days: [1] }];
    const plain = { orientation: 'portrait', volume: 30, on_off_timer };
    const chosen = { ...plain, tags: [tag], timezone: 'Asia/Tokyo' };
    await admin.call('PUT', '/defaults', { ...chosen, channel });
    const { id } = await pairedScreen(admin);
    expect(await admin.device(id)).toMatchObject({ ...chosen, channel: { id: channel } });

    const { code } = await newScreen(world.url);
    await importSheet(admin, `Code,Name,Tags,Channel,Timezone\n${code},Imported,Own,,Europe/Paris`);
    const [imported] = (await admin.get('/devices', { search: 'Imported' })).body.resources;
    expect(imported).toMatchObject({ ...plain, timezone: 'Europe/Paris', channel: { id: channel } });
    expect(imported.tags).toHaveLength(1);
    expect(imported.tags).not.toContain(tag);
    await admin.operate('reset-settings', [imported.id]);
    expect(await admin.device(imported.id)).toMatchObject({ ...chosen, name: 'Imported' });

    await admin.call('DELETE', `/channels/${channel}`);
    await admin.call('DELETE', `/accountTags/${tag}`);
    expect(await admin.device((await pairedScreen(admin)).id)).toMatchObject({ ...plain, channel: null, tags: [] });

    await admin.call('DELETE', '/defaults');
    expect(await admin.device((await pairedScreen(admin)).id)).toMatchObject({ volume: 100, on_off_timer: [] });
    expect((await admin.device(id)).volume).toBe(30);
  });

  test("cannot name another account's channel or tag", async () => {
    const other = publisher(await world.as('other'));
    const bodies = [{ channel: await other.create('channels', {}) }, { tags: [await other.create('accountTags', {})] }];
    for (const body of bodies) expect((await admin.call('PUT', '/defaults', body)).status).toBe(404);
  });
});

describe('firewall info', () => {
  const behindProxy = useServer({ env: { PUBLIC_URL: 'https://signs.example.com' } });

  test('comes from the public address', async () => {
    expect((await (await behindProxy.as('admin')).get('/firewall')).body).toEqual({
      host: 'signs.example.com',
      port: 443,
      secure: true,
      web: 'https://signs.example.com',
      socket: 'wss://signs.example.com',
    });
    expect((await admin.get('/firewall')).body).toMatchObject({ port: Number(new URL(world.url).port), secure: false });
  });
});
