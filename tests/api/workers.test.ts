import type { ChildProcess } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '#contract/constants.ts';
import { Pool } from '#server/kernel/workers/pool.ts';
import { pictureWorker } from '#server/modules/library/media/formats/pictures/converter.ts';
import { HEAVY_PDF, HEAVY_SVG, scratchFiles, uploader } from '../support/heavy-files.ts';
import { pdfOf, picture, upload } from '../support/media-files.ts';
import { bmpOf } from '../support/picture-files.ts';
import { PATIENTLY } from '../support/programs.ts';
import { pairedScreen } from '../support/screen.ts';
import { exported, rowsOf } from '../support/sheets.ts';
import { useServer } from '../support/test-server.ts';

const world = useServer();
const uploadsUnderWay = () => scratchFiles(world.folder.path).filter((name) => name === 'file').length;

test.each([
  ['SVGs', HEAVY_SVG],
  ['PDFs', HEAVY_PDF],
])(
  "another account is served during one's six heavy %s, which stop when it hangs up",
  { timeout: 90_000 },
  async (_, file) => {
    const [heavy, other] = [await uploader(await world.as('admin')), await world.as('other')];
    const [screen, photo] = [await pairedScreen(other), await picture().jpeg().toBuffer()];
    onTestFinished(heavy.hangUp);
    for (let count = 0; count < 6; count++) heavy.send(file);
    await expect.poll(uploadsUnderWay).toBe(6);

    const headers = { authorization: `Bearer ${screen.secret}` };
    const [screenshot, sheet, ...uploads] = await Promise.all([
      fetch(`${world.url}/player/api/screenshot`, { method: 'POST', headers, body: photo }),
      exported(other, { format: 'xlsx' }),
      upload(other, 'photo.jpg', photo),
      upload(other, 'page.pdf', pdfOf('1 0 0')),
      world.as('other').then((again) => upload(again, 'second.jpg', photo)),
    ]);
    expect([screenshot.status, ...uploads.map(({ body }) => body.resource.status)]).toEqual([
      200,
      'ready',
      'ready',
      'ready',
    ]);
    expect(rowsOf(sheet).length).toBeGreaterThan(1);
    // On a slow machine, the first may have met its cap by now.
    expect(heavy.answered.length).toBeLessThan(5);

    heavy.hangUp();
    await expect.poll(uploadsUnderWay).toBe(0);
    expect((await upload(await world.as('admin'), 'photo.jpg', photo)).status).toBe(200);
  },
);

test("another account signs in and uploads while one's four camera photos are being decoded", {
  timeout: 90_000,
}, async () => {
  const heavy = await uploader(await world.as('admin'));
  const [large, small] = [await picture('red', 6000, 4000).jpeg().toBuffer(), await picture().jpeg().toBuffer()];
  const { take } = Pool.prototype;
  let first: ChildProcess | undefined;
  // However quick the machine, the first photo stays in its worker.
  const spy = vi.spyOn(Pool.prototype, 'take').mockImplementationOnce(function (this: Pool, ...given) {
    first = take.apply(this, given);
    first.kill('SIGSTOP');
    return first;
  });
  onTestFinished(() => {
    spy.mockRestore();
    first?.kill('SIGCONT');
  });
  for (let count = 0; count < 4; count++) heavy.send(large);
  await expect.poll(() => first, PATIENTLY).toBeDefined();

  const { body } = await upload(await world.as('other'), 'photo.jpg', small);
  expect([body.resource.status, heavy.answered.length < 4]).toEqual(['ready', true]);
  first.kill('SIGCONT');
  await expect.poll(() => heavy.answered, PATIENTLY).toEqual([200, 200, 200, 200]);
});

test('an SVG that passes its cap is refused with the cause', async () => {
  const path = join(world.folder.path, 'heavy.svg');
  writeFileSync(path, HEAVY_SVG);
  await expect(pictureWorker.run('prepareImage', [path], { account: 1, seconds: 0.5 })).rejects.toMatchObject({
    status: 413,
    details: { text: 'errors.image_too_heavy' },
  });
});

test('a conversion outlasts the kill of its worker, and a full disk however long that lasts', async () => {
  const [admin, { settings }] = [await world.as('admin'), world.server.platform];
  const [{ take }, { DISK_RESERVE_MB }] = [Pool.prototype, settings];
  let taken = 0;
  // The first examines the upload, and the second converts it.
  const spy = vi.spyOn(Pool.prototype, 'take').mockImplementation(function (this: Pool, ...given) {
    const child = take.apply(this, given);
    if (given[0] === 'picture-worker' && ++taken === 2) child.kill('SIGKILL');
    return child;
  });
  onTestFinished(() => {
    spy.mockRestore();
    Object.assign(settings, { DISK_RESERVE_MB });
  });
  const { id } = (await upload(admin, 'picture.bmp', bmpOf({ bits: 24 }))).body.resource;
  async function statusAfter(minutes: number) {
    world.pass(minutes * MINUTE);
    await world.finishTasks();
    return (await admin.get(`/media/${id}`)).body.resource.status;
  }
  expect(await statusAfter(0)).toBe('converting');
  expect(world.logs.join()).toContain('A worker ended with SIGKILL');

  Object.assign(settings, { DISK_RESERVE_MB: 1e12 });
  for (let count = 0; count < 6; count++) expect(await statusAfter(1)).toBe('converting');
  Object.assign(settings, { DISK_RESERVE_MB });
  expect(await statusAfter(1)).toBe('ready');
});
