import type { Locator } from '@playwright/test';
import { noisyPicture } from '../support/large-uploads.ts';
import { bmpOf } from '../support/picture-files.ts';
import { publisher } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';

test('a customer sees its quota, what takes the room, why a file is refused, and the room that deleting frees', async ({
  page,
  demo,
}) => {
  const [admin, reseller] = [await demo.api('admin'), await demo.api('reseller')];
  const id = await publisher(admin).upload('Noise.png', await noisyPicture(3));
  await admin.post('/media/operations', { operation: 'delete', resources: [id] });
  const { used } = (await admin.get('/storage')).body;
  const [customer] = (await reseller.get('/childAccounts', { search: 'admin@example.com' })).body.resources;

  await openConsole(page, demo, '/admin/media');
  await expect(page.getByText(/^Storage: .* MB in use$/)).toBeVisible();
  await reseller.call('PUT', `/childAccounts/${customer.id}`, { storage_quota: used });
  await expect(page.getByText('Full', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: /^Storage:/ }).click();
  await expect(page.getByRole('dialog')).toContainText(/Trash3[.\d]* MBEmpty the trash/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Upload', exact: true }).click();
  await (await chooser).setFiles({ name: 'More.png', mimeType: 'image/png', buffer: await noisyPicture(6) });
  await expect(page.getByRole('region', { name: 'Uploads' })).toContainText('There is not enough storage');

  await page.goto(`${demo.url}/admin/account/subscriptions`);
  await expect(page.getByText('Full', { exact: true })).toBeVisible();
  await admin.post('/trash/media/operations', { operation: 'purge', resources: [id] });
  await expect(page.getByText('Full', { exact: true })).toBeHidden();
  await expect(page.getByText(/^Storage: .* of .* MB$/)).toBeVisible();
});

test("the media list gives a failure's whole cause, and its storage line begins under the heading", async ({
  page,
  demo,
}) => {
  const [admin, reseller] = [await demo.api('admin'), await demo.api('reseller')];
  const [[customer], bitmap] = [
    (await reseller.get('/childAccounts', { search: 'admin@example.com' })).body.resources,
    bmpOf({ bits: 24 }),
  ];
  const { used } = (await admin.get('/storage')).body;
  await reseller.call('PUT', `/childAccounts/${customer.id}`, { storage_quota: used + bitmap.length + 10 });
  await publisher(admin).upload('A bitmap.bmp', bitmap);
  await openConsole(page, demo, '/admin/media');
  const leftOf = async (locator: Locator) => (await locator.boundingBox()).x;
  const line = page
    .getByRole('button', { name: /^Storage:/ })
    .locator('span')
    .first();
  expect(Math.abs((await leftOf(line)) - (await leftOf(page.getByRole('heading', { level: 1 }))))).toBeLessThan(2);
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await page.getByRole('button', { name: 'Why?' }).click();
    await expect(page.getByRole('dialog', { name: 'A bitmap.bmp' })).toContainText('ask your provider for more.');
    await page.keyboard.press('Escape');
  }
});

test("a reseller sets a customer's quota, and lifts it", async ({ page, demo }) => {
  const reseller = await demo.api('reseller');
  const [{ id }] = (await reseller.get('/childAccounts', { search: 'admin@example.com' })).body.resources;
  const quota = async () => (await reseller.get(`/childAccounts/${id}`)).body.resource.storage_quota;
  await openConsole(page, demo, `/admin/childAccounts/edit/${id}`, 'reseller');
  const field = page.getByLabel('Storage quota in MB');
  await field.fill('2048');
  await field.press('Enter');
  await expect(page.getByText('of 2 GB')).toBeVisible();
  expect(await quota()).toBe(2 * 1024 ** 3);
  await field.fill('');
  await field.press('Enter');
  await expect.poll(quota).toBe(null);
});
