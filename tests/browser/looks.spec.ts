import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { corners } from '../support/colours.ts';
import { FULL } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf, all, expectShown, storedKeys } from './watching.ts';

test.use({ devices: 0, viewport: { width: 1280, height: 900 } });

const at = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

/** The size of an element's letters, its number of lines, and where they lie in the player's window. */
const measure = (text: Locator) =>
  text.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const { left, right } = range.getBoundingClientRect();
    const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
    return { size: Number.parseFloat(getComputedStyle(element).fontSize), lines, left, right };
  });

test('text fits its zone, and what fitted keeps its size', async ({ player, demo }) => {
  await player.setViewportSize({ width: 1920, height: 1080 });
  const admin = await adminOf(player, demo);
  const rows = [['Chicken tikka masala with rice', 'With naan and mint yoghurt', '£12.50', '£114.90']];
  const item_id = await admin.create('dynamic_data', { name: 'Menu', columns: ['Dish', 'Side', 'One', 'Ten'], rows });
  const left = { kind: 'text', align: 'start', padding: 16 };
  await admin.publish({
    layout_id: await admin.layout(
      { kind: 'clock', ...at(0, 0, 270, 355), hour12: true, size: 150 },
      { kind: 'text', ...at(300, 0, 400, 300), text: 'Donaudampfschiff', size: 150, font: 'lora' },
      { kind: 'text', ...at(800, 0, 600, 96), text: 'SNUG', size: 100 },
      { kind: 'text', ...at(1000, 720, 400, 340), text: `example.com/${'a1'.repeat(30)}`, size: 40 },
      { ...left, ...at(1000, 300, 900, 200), text: 'Large', size: 130 },
      { ...left, ...at(1000, 500, 900, 200), text: 'Small', size: 50, background: '#00000080' },
      { kind: 'dynamic_data', ...at(0, 500, 960, 540), item_id, size: 48 },
    ),
  });
  const shown = (text: string | RegExp) => measure(player.getByText(text, { exact: true }));

  await expect.poll(() => player.evaluate(() => document.fonts.size)).toBe(1);
  await expect(player.getByText('£114.90')).toBeVisible();
  const [clock, word] = [await shown(/^\d+:\d\d\s[AP]M$/), await shown('Donaudampfschiff')];
  expect([clock.lines, word.lines]).toEqual([1, 1]);
  expect(clock.right).toBeLessThan(270);
  expect(word.right).toBeLessThan(700);
  expect(word.right - word.left).toBeGreaterThan(350);
  expect([(await shown('SNUG')).size, (await shown(/^example/)).size]).toEqual([100, 40]);
  expect([(await shown('Large')).left, (await shown('Small')).left]).toEqual([1016, 1016]);
  await expect(player.getByText('Small').locator('../..')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0.5)');

  const isCut = (cell: Element) => cell.scrollWidth > cell.clientWidth || cell.scrollHeight > cell.clientHeight + 3;
  for (const cell of await player.locator('td').all()) expect(await cell.evaluate(isCut)).toBe(false);
  const price = await shown('£114.90');
  expect(price.right).toBeLessThan(960);
  expect(price.size).toBeGreaterThan(24);
});

test('a shape and a built-in font are set in the editor, and a screen waits for the font and keeps it', async ({
  page,
  player,
  demo,
}) => {
  const admin = await adminOf(player, demo);
  const layout_id = await admin.layout(
    { kind: 'shape', ...FULL, fill: '#00ff00' },
    { kind: 'text', ...at(760, 490, 400, 100), text: 'Чай' },
  );
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/[\w-]+(?=\.woff2)/) ?? [])));
  await openConsole(page, demo, `/admin/layouts/edit/${layout_id}`);
  await page.getByRole('button', { name: /^Text.*Чай/ }).click();
  expect(fetched).toEqual([]);
  await page.getByLabel('Font', { exact: true }).click();
  await expect(page.getByRole('option').getByText('Lora')).toHaveCSS('font-family', /^font-lora/);
  await expectAccessible(page);
  await page.getByRole('option', { name: 'Lora' }).click();
  await expect
    .poll(() => fetched.filter((name) => !name.includes('-latin-wght')))
    .toEqual(['lora-cyrillic-wght-normal']);

  // The text in the old font stays until the new one is ready.
  await expect(page.locator('[inert]').getByText('Чай')).toHaveCount(1);
  const drawn = await page.locator('[inert]').getByText('Чай').elementHandle();
  await page.getByLabel('Background', { exact: true }).fill('#00000080');
  await page.getByLabel('Rotation').fill('-8');
  await page.getByLabel('Round corners').fill('20');
  await expect(page.locator('[inert]').getByText('Чай').locator('../..')).toHaveCSS('border-radius', '20px');
  expect(await drawn.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect
    .poll(async () => (await admin.api.get(`/layouts/${layout_id}`)).body.resource.zones[1])
    .toMatchObject({ font: 'lora', background: '#00000080', rotation: -8, radius: 20 });

  await player.context().route('**/*.woff2', (route) => route.fulfill({ body: '<h1>Log in to our Wi-Fi</h1>' }));
  await admin.publish({ layout_id });
  await admin.expectDevice({ content_fault: 'download_failed' });
  await expect(player.getByText('Чай')).toHaveCount(0);
  await player.context().unrouteAll();
  await expectShown(player, all('lime'));
  const screenshot = await admin.screenshot();
  expect(await corners(screenshot)).toBe(all('lime'));
  const [red] = (await sharp(screenshot).stats()).channels;
  expect(red.max, 'the white letters are in the screenshot').toBeGreaterThan(200);
  expect((await storedKeys(player)).filter((key) => key.startsWith('font/'))).toEqual([
    'font/lora-cyrillic-wght-normal',
    'font/lora-latin-wght-normal',
  ]);
  expect(String((await admin.api.get(`${demo.url}/spa/fonts/lora-LICENSE.txt`)).body)).toContain('Open Font License');

  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await demo.stop();
  await player.reload();
  await expectShown(player, all('lime'));
  await expect.poll(() => player.evaluate(() => document.fonts.size)).toBe(2);
});
