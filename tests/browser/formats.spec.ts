import type { Page } from '@playwright/test';
import { LIBREOFFICE } from '../support/converters.ts';
import { fixture, officeFiles } from '../support/office-files.ts';
import { bmpOf, cameraPhoto, QUARTERS, quarters, quartersNear } from '../support/picture-files.ts';
import { test as base, type Demo, expect, startDemo } from './fixtures.ts';
import { adminOf, expectShown, QUICKLY } from './watching.ts';

// Other tests' servers have no PATH, and so no converters.
const test = base.extend({
  async demo({ devices }, use) {
    const demo = await startDemo(devices, { PATH: process.env.PATH, LIBREOFFICE_PATH: LIBREOFFICE ?? 'none' });
    await use(demo);
    await demo.remove();
  },
});
test.use({ devices: 0 });

/** The colour of each quarter, with its column and its row. */
const SQUARES = QUARTERS.map((colour, quarter) => ({ colour, x: [0, 1, 1, 0][quarter], y: quarter >> 1 }));

function svg() {
  const squares = SQUARES.map(
    ({ colour, x, y }) => `<rect x="${x}" y="${y}" width="1" height="1" fill="rgb(${colour})"/>`,
  );
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="160" height="90" viewBox="0 0 2 2" preserveAspectRatio="none">${squares.join('')}</svg>`,
  );
}

/** Stored on its side, as scanners do. */
function pdf() {
  const drawing = SQUARES.map(
    ({ colour, x, y }) => `${colour.map((value) => value / 255).join(' ')} rg ${y * 45} ${x * 80} 45 80 re f`,
  ).join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 90 160] /Rotate 90 /Contents 4 0 R >>',
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
  ];
  return Buffer.from(
    `%PDF-1.4\n${objects.map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer\n<< /Root 1 0 R >>\n%%EOF`,
  );
}

/** Each file shows `QUARTERS` if it is upright and in its colours. Between two, the screen is black. */
async function expectEachPlays(player: Page, demo: Demo, files: Record<string, Buffer>) {
  await player.setViewportSize({ width: 320, height: 180 });
  const admin = await adminOf(player, demo);
  const black = await admin.fullScreen(await admin.image('black'));
  const ids = new Map<string, number>();
  for (const [format, content] of Object.entries(files)) ids.set(format, await admin.upload(`file.${format}`, content));

  for (const [format, id] of ids)
    await test.step(format, async () => {
      await admin.publish({ layout_id: black });
      await expectShown(player, 'black black black black');
      const item = async () => (await admin.api.get(`/media/${id}`)).body.resource;
      await expect.poll(item, { ...QUICKLY, timeout: 90_000 }).not.toMatchObject({ status: 'converting' });
      expect(await item()).toMatchObject({ status: 'ready', failure: null });
      await admin.publish({ layout_id: await admin.fullScreen(id) });
      await expect.poll(async () => quartersNear(await player.screenshot()), QUICKLY).toEqual(QUARTERS);
    });
}

test('every kind of picture, and a PDF, plays upright and in its colours', async ({ player, demo }) => {
  test.slow();
  await expectEachPlays(player, demo, {
    heic: fixture('grid-turned.heic'),
    bmp: bmpOf({ bits: 8, runLengths: true }),
    jpg: await cameraPhoto('jpeg'),
    png: await cameraPhoto('png'),
    webp: await cameraPhoto('webp'),
    avif: await cameraPhoto('avif'),
    tiff: await cameraPhoto('tiff'),
    gif: await quarters().gif().toBuffer(),
    svg: svg(),
    pdf: pdf(),
  });
});

test('every kind of office file plays upright and in its colours', async ({ player, demo }) => {
  test.skip(!LIBREOFFICE, 'It needs LibreOffice.');
  test.slow();
  await expectEachPlays(player, demo, officeFiles());
});
