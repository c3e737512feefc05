import { createHash } from 'node:crypto';
import { existsSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, test, vi } from 'vitest';
import type { Agent } from '../support/agent.ts';
import { countFiles } from '../support/converted.ts';
import { pdfOf, picture, SMALL_MP4, upload } from '../support/media-files.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
let admin: Agent;
beforeAll(async () => {
  admin = await world.as('admin');
});

const state = async () => [countFiles(world), (await admin.get('/media')).body.total];

async function filesOf(id: number) {
  const { media, urls } = (await admin.get('/previews', { media: id })).body;
  return Promise.all(
    media[0].files.map(async (file) => ({
      ...file,
      url: world.url + urls[file.hash],
      content: Buffer.from(await (await fetch(world.url + urls[file.hash])).arrayBuffer()),
    })),
  );
}

test('an image keeps its name and its bytes, and gets a thumbnail', async () => {
  const content = await picture('#c00', 600, 900).jpeg().toBuffer();
  const { resource } = (await upload(admin, 'Café’s æøå.jpg'.normalize('NFD'), content)).body;
  expect(resource).toMatchObject({
    name: 'Café’s æøå.jpg',
    kind: 'image',
    width: 600,
    height: 900,
    size: content.length,
  });

  const thumbnail = await fetch(world.url + resource.thumbnail);
  expect(await sharp(await thumbnail.arrayBuffer()).metadata()).toMatchObject({ width: 213, height: 320 });
  expect(await filesOf(resource.id)).toMatchObject([
    { content, type: 'image/jpeg', hash: createHash('sha256').update(content).digest('hex') },
  ]);
});

test('the type is told by content, and screens get what they can show', async () => {
  const kinds = [];
  for (const [name, content] of [
    ['film.mp4', await picture().png().toBuffer()],
    ['photo.jpg', SMALL_MP4],
    ['scan.tif', await picture().tiff().toBuffer()],
    ['wall.png', await picture('#000', 5000, 50).png().toBuffer()],
  ] as const) {
    const { resource } = (await upload(admin, name, content)).body;
    kinds.push(`${resource.kind} ${(await filesOf(resource.id))[0].type}`);
  }
  expect(kinds).toEqual(['image image/png', 'video video/mp4', 'image image/webp', 'image image/webp']);
});

test("a video takes the uploader's frame, has the facts that the server finds, and is served in ranges", async () => {
  const path = '/media/upload?duration=12.5&width=1280&height=720';
  const { resource } = (await upload(admin, 'clip.mp4', SMALL_MP4, path, await picture().jpeg().toBuffer())).body;
  expect(resource).toMatchObject({ status: 'ready', duration: 1, width: 64, height: 36 });
  const { dominant } = await sharp(await (await fetch(world.url + resource.thumbnail)).arrayBuffer()).stats();
  expect(dominant.r).toBeGreaterThan(150);

  const [{ url, size }] = await filesOf(resource.id);
  const part = await fetch(url, { headers: { range: 'bytes=4-7' } });
  expect([part.status, part.headers.get('content-range'), await part.text()]).toEqual([
    206,
    `bytes 4-7/${size}`,
    'ftyp',
  ]);
  expect((await fetch(url, { headers: { range: `bytes=${size}-` } })).status).toBe(416);
  expect((await fetch(url.replace(/files\/\d+/, `files/${await world.accountOf('other')}`))).status).toBe(404);
});

test('a PDF becomes an image for each page', async () => {
  const { resource } = (await upload(admin, 'menu.pdf', pdfOf('1 0 0', '0 0 1'))).body;
  expect(resource).toMatchObject({ kind: 'pdf', pages: 2, width: 2560, height: 1440 });
  const strongest = async ({ content }) => (await sharp(content).stats()).channels.findIndex(({ mean }) => mean > 240);
  expect(await Promise.all((await filesOf(resource.id)).map(strongest))).toEqual([0, 2]);
});

test('an SVG is served so that it can run no script, with or without a prologue', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><script>alert(1)</script></svg>';
  for (const content of [svg, `\uFEFF<?xml version="1.0"?>\r\n${svg}`]) {
    const [{ url, type }] = await filesOf((await upload(admin, 'logo.svg', content)).body.resource.id);
    expect([type, (await fetch(url)).headers.get('content-security-policy')]).toEqual([
      'image/svg+xml',
      expect.stringMatching(/default-src 'none'.*sandbox/),
    ]);
  }
});

test('what screens cannot show is refused by its cause, and leaves nothing', async () => {
  const before = await state();
  const whole = await picture('#123', 800, 800)
    .composite([{ input: await picture().png().toBuffer() }])
    .jpeg()
    .toBuffer();
  const messages = [];
  for (const content of [
    '',
    '<html><script>alert(1)</script>',
    'PK\x03\x04'.padEnd(80, '\0'),
    whole.subarray(0, whole.length / 2),
    '%PDF-1.4 and nothing',
    pdfOf(...Array(201).fill('0 0 0')),
  ])
    messages.push((await upload(admin, 'photo.jpg', content)).body.message);
  expect(messages).toEqual(
    [/empty/, /not an image/, /cannot show ZIP/, /cut short/, /damaged/, /more than 200 pages/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  expect(await state()).toEqual(before);
});

function beginUpload(length: number) {
  const cookie = [...admin.cookies].map((pair) => pair.join('=')).join('; ');
  const headers = {
    cookie,
    'x-xsrf-token': admin.cookies.get('XSRF-TOKEN'),
    'content-type': 'multipart/form-data; boundary=b',
    'content-length': length,
  };
  const sending = request(`${world.url}/spa/api/media/upload`, { method: 'POST', headers }).on('error', () => {});
  sending.write('--b\r\ncontent-disposition: form-data; name="file"; filename="a.mp4"\r\n\r\n');
  sending.write(Buffer.concat([SMALL_MP4, Buffer.alloc(200_000)]));
  return sending;
}

test('an upload that is cut leaves nothing, and one past the limit is refused at once', async () => {
  const before = await state();
  const cut = beginUpload(1_000_000);
  await expect.poll(() => countFiles(world, ['incoming'])).toBe(1);
  cut.destroy();
  await expect.poll(state).toEqual(before);

  const huge = beginUpload(3 * 1024 ** 3);
  expect(await new Promise((resolve) => huge.on('response', ({ statusCode }) => resolve(statusCode)))).toBe(413);
  huge.destroy();
});

test.runIf(existsSync('/dev/full'))('a full disk gives a message, and the old file stays', async () => {
  const content = await picture().png().toBuffer();
  const { id } = (await upload(admin, 'old.png', content)).body.resource;
  const { storage } = world.server.platform;
  const { withScratch } = storage;
  vi.spyOn(storage, 'withScratch').mockImplementationOnce((work) =>
    withScratch((folder) => {
      symlinkSync('/dev/full', join(folder, 'file'));
      return work(folder);
    }),
  );
  expect(await upload(admin, 'new.mp4', SMALL_MP4, `/media/${id}/upload`)).toMatchObject({
    status: 507,
    body: { code: 'disk_full' },
  });
  expect(await filesOf(id)).toMatchObject([{ content }]);
});

test('replacing a file keeps the item, and the old file goes once nothing uses it', async () => {
  const { id } = (await upload(admin, 'offer.png', await picture('#0a0').png().toBuffer())).body.resource;
  const used = world.db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').select('key');
  const old = (await used.where('media_id', '=', id).execute()).map(({ key }) => key);
  await admin.call('PUT', `/media/${id}`, { name: 'Offer', tags: ['Sales'], valid_until: '2027-01-31' });
  const { resource } = (await upload(admin, 'offer.mp4', SMALL_MP4, `/media/${id}/upload`)).body;
  expect(resource).toMatchObject({
    id,
    name: 'Offer',
    file_name: 'offer.mp4',
    kind: 'video',
    tags: [expect.any(Number)],
    valid_until: '2027-01-31',
  });

  const kept = await world.db.selectFrom('files').select('key').execute();
  expect(kept.filter(({ key }) => old.includes(key))).toEqual([]);
  expect(old.map((key) => existsSync(join(world.folder.path, 'files', key)))).toEqual([false, false]);
  expect(await filesOf(id)).toMatchObject([{ type: 'video/mp4', size: SMALL_MP4.length }]);
});

test('a web page needs an http address, and a validity that runs forwards', async () => {
  const add = async (fields: object) =>
    (await admin.post('/media', { name: 'News', url: 'https://example.com/', ...fields })).body;
  expect((await add({})).resource).toMatchObject({ kind: 'web', url: 'https://example.com/' });
  expect(Object.keys((await add({ url: 'javascript:alert(1)' })).errors)).toEqual(['url']);
  expect(Object.keys((await add({ valid_from: '2027-02-01', valid_until: '2027-01-01' })).errors)).toEqual([
    'valid_until',
  ]);
});
