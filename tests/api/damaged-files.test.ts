import { createHash } from 'node:crypto';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { MEGABYTE } from '#contract/constants.ts';
import { check } from '#server/kernel/maintenance/check.ts';
import { withInstallation } from '#server/kernel/maintenance/installation.ts';
import { converted } from '../support/converted.ts';
import { outcome } from '../support/guest.ts';
import { noisyPicture, putPiece } from '../support/large-uploads.ts';
import { pdfOf, upload } from '../support/media-files.ts';
import { plainImage, publisher } from '../support/publishing.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();

const faults = async () => (await withInstallation(world.server.platform.settings, world.folder.path, check)).faults;
const pathOf = (key: string) => join(world.folder.path, 'files', key);
const usedFiles = () => world.db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').selectAll('files');

async function firstFileOf(id: number) {
  const { files } = await world.db.selectFrom('media').select('files').where('id', '=', id).executeTakeFirstOrThrow();
  return usedFiles().where('media_id', '=', id).where('hash', '=', JSON.parse(files)[0].hash).executeTakeFirstOrThrow();
}

function flip(path: string) {
  const content = readFileSync(path);
  content[20] ^= 1;
  writeFileSync(path, content);
}

test.each([
  ['a flipped byte', '#101010', flip, 'Damaged'],
  ['a cut', '#202020', (path: string) => truncateSync(path, 10), 'Damaged'],
  ['a loss', '#303030', (path: string) => rmSync(path), 'Missing or unreadable'],
])('%s is found with its account and holders, and the original mends it', async (_, colour, harm, verdict) => {
  const admin = await world.as('admin');
  const [content, picture] = [publisher(admin), await plainImage(colour)];
  const id = await content.upload('offer.png', picture);
  const channel = await content.create('channels', { name: 'Window' });
  await content.publish(channel, { layout_id: await content.fullScreen(id) });
  expect(await faults()).toEqual([]);

  const { key, account_id } = await firstFileOf(id);
  harm(pathOf(key));
  expect(await faults()).toEqual([
    expect.stringMatching(
      `^${verdict}: ${key}, of account ${account_id} ".+", media item ${id} "offer.png", .*channel ${channel} "Window"$`,
    ),
    expect.stringMatching(/^1 of \d+ files/),
  ]);
  await upload(admin, 'again.png', picture, `/media/${id}/upload`);
  expect([await faults(), readFileSync(pathOf(key))]).toEqual([[], picture]);
});

test('the original mends its renditions, also one that an older converter made differently', async () => {
  const admin = await world.as('admin');
  const [content, document] = [publisher(admin), Buffer.from(pdfOf('1 0 0', '0 0 1'))];
  const { id } = await converted(world, admin, document);
  const page = await firstFileOf(id);
  const hash = createHash('sha256').update('as it was drawn then').digest('hex');
  const { files } = await world.db.selectFrom('media').select('files').where('id', '=', id).executeTakeFirstOrThrow();
  await world.db.updateTable('files').set({ hash }).where('id', '=', page.id).execute();
  await world.db
    .updateTable('media')
    .set({ files: files.replace(page.hash, hash) })
    .where('id', '=', id)
    .execute();
  await content.publish(await content.create('channels', {}), { layout_id: await content.fullScreen(id) });
  const all = usedFiles().where((eb) => eb('media_id', '=', id).or('original_of', '=', id));
  for (const { key } of await all.execute()) flip(pathOf(key));
  expect(await faults()).toHaveLength(5);

  await converted(world, admin, document);
  expect([await faults(), (await firstFileOf(id)).hash]).toEqual([[], page.hash]);
});

test('the download of a file that is cut or lost fails at once, and no browser keeps the failure', async () => {
  const admin = await world.as('admin');
  const id = await publisher(admin).upload('noise.png', await noisyPicture(1));
  const { key, hash } = await firstFileOf(id);
  const url = world.url + (await admin.get('/previews', { media: id })).body.urls[hash];
  truncateSync(pathOf(key), MEGABYTE / 2);
  await expect(fetch(url).then((reply) => reply.arrayBuffer())).rejects.toThrow();
  for (const [harm, status] of [
    [truncateSync, 500],
    [rmSync, 404],
  ] as const) {
    harm(pathOf(key));
    const reply = await fetch(url);
    expect([reply.status, reply.headers.get('cache-control'), await reply.json()]).toEqual([
      status,
      'no-store',
      expect.objectContaining({ success: false }),
    ]);
  }
});

test("an account's export names its damaged files, and no others", async () => {
  const admin = await world.as('admin');
  const id = await publisher(admin).upload('harmed.png', await plainImage('#505050'));
  const good = await publisher(admin).upload('good.png', await plainImage('#606060'));
  const path = pathOf((await firstFileOf(id)).key);
  flip(path);
  const { url } = (await admin.post('/account/export/link')).body;
  const files = unzipSync(new Uint8Array(await (await fetch(world.url + url)).arrayBuffer()));
  const note = Buffer.from(files['DAMAGED.txt']).toString();
  expect(note).toContain(`files/media/${id}/harmed.png`);
  expect(note).not.toContain(`files/media/${good}/`);
  expect(Buffer.from(files[`files/media/${id}/harmed.png`])).toEqual(readFileSync(path));
});

test('a damaged piece does not become part of a good file', async () => {
  const [admin, file] = [await world.as('admin'), await noisyPicture(0.5)];
  const { id } = (await admin.post('/media/uploads', { name: 'noise.png', size: file.length })).body.resource;
  await putPiece(admin, id, file, 0);
  flip(pathOf((await usedFiles().where('upload_id', '=', id).executeTakeFirstOrThrow()).key));
  expect(outcome(await admin.post(`/media/uploads/${id}/finish`))).toEqual([410, 'upload_lost']);
});

test('a template says that its file is damaged, and needs neither that nor disk space in an account that has a copy', async () => {
  const theirs = publisher(await world.as('reseller'));
  const picture = await theirs.upload('offer.png', await plainImage('#404040'));
  const layout_id = await theirs.fullScreen(picture);
  const id = await theirs.create('templates', { layout_id, shared: true, share_files: true });
  const start = async (name: string) => (await world.as(name)).post(`/templates/${id}/layouts`, { name: 'Offer' });
  expect((await start('admin')).status).toBe(200);
  flip(pathOf((await firstFileOf(picture)).key));
  expect(outcome(await start('other'))).toEqual([409, 'template_damaged']);

  const { settings } = world.server.platform;
  const { DISK_RESERVE_MB } = settings;
  onTestFinished(() => void Object.assign(settings, { DISK_RESERVE_MB }));
  Object.assign(settings, { DISK_RESERVE_MB: 1e12 });
  expect([(await start('admin')).status, (await start('other')).status]).toEqual([200, 507]);
});
