import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pictureWorker } from '#server/modules/library/media/formats/pictures/converter.ts';
import { HEAVY_PDF, HEAVY_SVG, scratchFiles, uploader } from '../support/heavy-files.ts';
import { pdfOf, picture, upload } from '../support/media-files.ts';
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

test('an SVG that passes its cap is refused with the cause', async () => {
  const path = join(world.folder.path, 'heavy.svg');
  writeFileSync(path, HEAVY_SVG);
  await expect(pictureWorker.run('prepareImage', [path], { account: 1, seconds: 0.5 })).rejects.toMatchObject({
    status: 413,
    details: { text: 'errors.image_too_heavy' },
  });
});
