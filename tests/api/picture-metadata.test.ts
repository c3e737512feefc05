import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import * as metadata from '#server/kernel/files/metadata.ts';
import * as formats from '#server/modules/library/media/formats/all.ts';
import { retryDamagedPictures, stripStoredPictures } from '#server/modules/library/media/stored-metadata.ts';
import type { Agent } from '../support/agent.ts';
import { picture, SMALL_MP4, upload } from '../support/media-files.ts';
import { publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();

/** As a phone that was held upright saves it. */
function photo(format: 'jpeg' | 'png' | 'webp' = 'jpeg') {
  const exif = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } };
  return picture('#c00', 90, 60)
    .withMetadata({ orientation: 6, icc: 'p3' })
    .withExifMerge(exif)
    .toFormat(format)
    .toBuffer();
}

async function expectStripped(content: Buffer, format = 'jpeg') {
  const found = await sharp(content).metadata();
  expect([found.exif, found.format, found.width, found.height, found.hasProfile]).toEqual([
    undefined,
    format,
    60,
    90,
    false,
  ]);
}

async function fileOf(admin: Agent, id: number) {
  const { media, urls } = (await admin.get('/previews', { media: id })).body;
  return (await admin.get(world.url + urls[media[0].files[0].hash])).body;
}

async function newLogo() {
  const [reseller, content] = [await world.as('reseller'), await photo()];
  const logo = `data:image/jpeg;base64,${content.toString('base64')}`;
  const { resource } = (await reseller.call('PUT', '/brand', { logo })).body;
  return async () => (await reseller.get(world.url + resource.logo)).body;
}

/** As 1.0.0 did. */
function storeNextAsItIs() {
  vi.spyOn(formats, 'examine').mockImplementationOnce(async ({ path }) => ({
    kind: 'image',
    files: [{ path, type: 'image/jpeg' }],
  }));
}

/** Takes every stored picture for one that has not been looked at, and runs the job to its end. */
async function stripAll() {
  for (const table of ['files', 'brand_images'] as const)
    await world.db.updateTable(table).set({ unchecked: 1 }).execute();
  const left = () => world.db.selectFrom('files').select('id').where('unchecked', '=', 1).execute();
  while ((await left()).length > 0) await stripStoredPictures.run(world.server.platform);
}

test.each(['jpeg', 'png', 'webp'] as const)(
  'a %s loses its position, and keeps its way up and its colours',
  async (format) => {
    const admin = await world.as('admin');
    const { id } = (await upload(admin, 'photo', await photo(format))).body.resource;
    await expectStripped(await fileOf(admin, id), format);
  },
);

test.each([
  ['jpeg', {}],
  ['jpeg', { progressive: true }],
  ['png', {}],
  ['webp', {}],
  ['gif', {}],
] as const)('a %s %j loses what follows its end, and nothing else', async (format, options) => {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  const whole = await sharp({ create: { width: 300, height: 200, channels: 3, background: '#000', noise } })
    .toFormat(format, options)
    .toBuffer();
  const admin = await world.as('admin');
  const { id } = (await upload(admin, 'photo', Buffer.concat([whole, await photo()]))).body.resource;
  expect(whole.equals(await fileOf(admin, id))).toBe(true);
});

test("a brand's logo loses its position", async () => {
  await expectStripped(await (await newLogo())());
});

test('pictures that were stored with a position lose it, also in what is published', async () => {
  const admin = await world.as('admin');
  const [content, screen] = [publisher(admin), await pairedScreen(admin)];
  storeNextAsItIs();
  const [id, logo] = [await content.upload('photo.jpg', await photo()), await newLogo()];
  await world.db
    .updateTable('brand_images')
    .set({ base64: (await photo()).toString('base64'), png: null })
    .where('media_type', '=', 'image/jpeg')
    .execute();
  const channel = await content.create('channels', { device_ids: [screen.id] });
  await content.publish(channel, { layout_id: await content.fullScreen(id) });
  expect((await sharp(await fileOf(admin, id)).metadata()).exif).toBeDefined();

  await stripAll();

  const player = Object.assign(world.agent('null'), { tokens: { token: screen.secret } });
  const { digest } = (await screen.sync()).body.publication;
  const publication = (await player.get(`${world.url}/player/api/publications/${digest}`)).body;
  const [{ hash, size }] = publication.media[0].files;
  const file = (await player.get(`${world.url}/player/api/files/${hash}`)).body;
  const sha256 = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest('hex');
  expect([sha256(JSON.stringify(publication)), sha256(file), file.length]).toEqual([digest, hash, size]);
  for (const served of [file, await fileOf(admin, id), await logo()]) await expectStripped(served);
  expect(await world.db.selectFrom('brand_images').select('id').where('png', 'is', null).execute()).toEqual([]);
  expect((await admin.get(`/channels/${channel}`)).body.resource.draft).toBe(false);
});

test('one that is damaged does not become a good file, and loses its position once it is mended', async () => {
  const [admin, whole] = [await world.as('admin'), Buffer.concat([await photo(), Buffer.from('its own')])];
  storeNextAsItIs();
  const id = await publisher(admin).upload('photo.jpg', whole);
  const held = world.db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').where('media_id', '=', id);
  const { key } = await held.select('key').executeTakeFirstOrThrow();
  const damaged = Buffer.from(whole);
  damaged[damaged.length - 12] ^= 1;
  writeFileSync(join(world.folder.path, 'files', key), damaged);
  await stripAll();
  expect(await held.select('key').execute()).toEqual([{ key }]);

  writeFileSync(join(world.folder.path, 'files', key), whole);
  for (const job of [retryDamagedPictures, stripStoredPictures]) await job.run(world.server.platform);
  await expectStripped(await fileOf(admin, id));
});

test('a template that was shared with such a picture still brings it', async () => {
  const [theirs, customer] = [publisher(await world.as('reseller')), await world.as('other')];
  storeNextAsItIs();
  const layout_id = await theirs.fullScreen(await theirs.upload('photo.jpg', await photo()));
  const id = await theirs.create('templates', { layout_id, shared: true, share_files: true });
  await stripAll();

  const started = await customer.post(`/templates/${id}/layouts`, { name: 'Ours' });
  expect(started.status).toBe(200);
  await expectStripped(await fileOf(customer, started.body.resource.zones[0].media_id));
});

test('a video loses its position', async () => {
  const admin = await world.as('admin');
  const position = Buffer.from('\0\0\0\x1audta+51.5089-000.1283/', 'latin1');
  const { id } = (await upload(admin, 'clip.mp4', Buffer.concat([SMALL_MP4, position]))).body.resource;
  expect(String(await fileOf(admin, id))).toMatch(/moov.*free\0+$/s);
});

test('an animation that names a rotation keeps its frames', async () => {
  const frames = await Promise.all(['#c00', '#00c'].map((colour) => picture(colour, 90, 60).png().toBuffer()));
  const animation = sharp(frames, { join: { animated: true } }).withMetadata({ orientation: 6 });
  const stripped = await metadata.withoutMetadata(await animation.webp().toBuffer());
  const { pages, exif } = await sharp(stripped).metadata();
  expect([pages, exif]).toEqual([2, undefined]);
});
