import type { Page } from '@playwright/test';
import { corners } from '../support/colours.ts';
import { squaresFont } from '../support/font-file.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf, all, expectShown } from './watching.ts';

test.use({ devices: 0 });

async function chooseFont(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Upload fonts' }).first().click();
  await (await chooser).setFiles({ name, mimeType: 'font/ttf', buffer });
}

test('an uploaded font is set in a layout, and a screen draws it in screenshots and offline', async ({
  page,
  player,
  demo,
}) => {
  const admin = await adminOf(player, demo);
  // Only in a font of squares do two full stops cover the screen.
  const layout_id = await admin.layout({
    kind: 'text',
    ...FULL,
    text: '..',
    size: 720,
    colour: '#00ff00',
  });
  await openConsole(page, demo, '/admin/account/fonts');
  await chooseFont(page, 'Letter.ttf', Buffer.from('Dear Sir'));
  await expect(page.getByText('“Letter.ttf” is not a TrueType')).toBeVisible();
  await chooseFont(page, 'Squares.ttf', squaresFont());
  await expect(page.getByText('The quick brown fox')).toHaveCSS('font-family', /^font-/);
  await expectAccessible(page);

  await page.goto(`${demo.url}/admin/layouts/edit/${layout_id}`);
  await page.getByRole('button', { name: /^Text.*\.\./ }).click();
  await page.getByLabel('Font', { exact: true }).click();
  await page.getByRole('option', { name: 'Squares' }).click();
  await expect.poll(() => page.evaluate(() => document.fonts.size)).toBe(1);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(async () => (await admin.api.get('/fonts')).body.resources[0].layouts).toBe(1);

  await admin.publish({ layout_id });
  await expectShown(player, all('lime'));
  expect(await corners(await admin.screenshot())).toBe(all('lime'));
  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await demo.stop();
  await player.reload();
  await expectShown(player, all('lime'));
});

test('templates, tags, defaults and firewall info work from their pages', async ({ page, demo }) => {
  const api = await demo.api('admin');
  await publisher(api).create('layouts', { name: 'Lobby', zones: [{ kind: 'text', ...FULL, text: 'Good morning' }] });
  const dialog = page.getByRole('dialog');
  const press = (name: string | RegExp, within: Pick<Page, 'getByRole'> = page) =>
    within.getByRole('button', { name, exact: true }).first().click();

  await openConsole(page, demo, '/admin/layouts');
  await page
    .getByRole('row', { name: /Lobby/ })
    .getByRole('button', { name: /Actions/ })
    .click();
  await page.getByRole('menuitem', { name: 'Save as template' }).click();
  await dialog.getByLabel('Name').fill('Greeting');
  await press('Save', dialog);
  await press('New layout');
  await dialog.getByLabel('Name').fill('Second lobby');
  await dialog.getByRole('radio', { name: 'Greeting' }).check();
  await press('Create', dialog);
  await expect(page.getByRole('button', { name: /Good morning/ })).toBeVisible();
  await page.goto(`${demo.url}/admin/account/templates`);
  await expect(page.getByRole('row', { name: /Greeting/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${demo.url}/admin/account/tags`);
  await press('New tag');
  await dialog.getByLabel('Name').fill('North');
  await dialog.getByLabel('Group').fill('Region');
  await press('Save', dialog);
  await expect(page.getByRole('row', { name: /North.*Region/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${demo.url}/admin/account/defaults`);
  await press('North', page.getByRole('group', { name: 'Region' }));
  await expectAccessible(page);
  await press('Save');
  const defaultTags = async () => (await api.get('/defaults')).body.resource.tags.length;
  await expect.poll(defaultTags).toBe(1);
  await press('Reset settings');
  await press('Reset settings', dialog);
  await expect.poll(defaultTags).toBe(0);

  await page.goto(`${demo.url}/admin/account/firewall`);
  await expect(page.getByText(demo.url.replace('http', 'ws'))).toBeVisible();
  await expectAccessible(page);
});
