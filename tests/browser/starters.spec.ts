import { plainImage } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';

test.use({ devices: 0 });

test('a starter takes an uploaded logo and a colour, which the account remembers', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/layouts');
  await page.getByRole('button', { name: 'New layout' }).first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Window');
  await dialog.getByRole('radio', { name: 'Retail' }).check();
  await expect(dialog.getByRole('radio', { name: 'Sale' })).toBeChecked();
  await dialog.getByLabel('Main color', { exact: true }).fill('#123456');
  const chooser = page.waitForEvent('filechooser');
  await dialog.getByRole('button', { name: 'Upload' }).click();
  await (await chooser).setFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await plainImage('red') });
  await expect(dialog.locator('label', { hasText: 'Opening hours' }).locator('img')).toBeVisible();
  await expectAccessible(page, 'dialog');
  await dialog.getByRole('button', { name: 'Create' }).click();
  await expect(page.getByRole('application', { name: 'Canvas' })).toContainText('THIS WEEK ONLY');

  const api = await demo.api('admin');
  const style = (await api.get('/house-style')).body.resource;
  expect(style).toEqual({ logo_id: expect.any(Number), primary_colour: '#123456', secondary_colour: null });
  const layout = (await api.get(`/layouts/${page.url().split('/').at(-1)}`)).body.resource;
  expect(layout.background).toBe('#123456');
  expect(layout.zones).toContainEqual(expect.objectContaining({ media_id: style.logo_id }));
});
