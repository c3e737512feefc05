import { LEFT, RIGHT } from '../support/publishing.ts';
import { register } from '../support/screen.ts';
import { expect, expectAccessible, openConsole, pairingCode, test } from './fixtures.ts';
import { adminOf } from './watching.ts';

test.use({ devices: 0 });

test('one layout shows different names and prices on two screens', async ({ page, demo, player, browser }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const second = await (await browser.newContext()).newPage();
  await second.goto(`${demo.url}/player`);
  const admin = await adminOf(player, demo);
  const { api } = admin;
  const { id: york } = (await register(api, await pairingCode(second))).body.resources[0];
  await api.call('PUT', `/devices/${york}`, { name: 'York till', channel: (await api.device(admin.id)).channel.id });
  await api.rename(admin.id, 'Leeds till');

  await openConsole(page, demo, `/admin/devices/edit/${admin.id}`);
  await button('Manage fields').click();
  await page.getByLabel('New field').fill('Price band');
  await button('Add field').click();
  await expect(button('Rename “Price band”')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByLabel('Price band', { exact: true }).fill('Town');
  await button('Save').click();
  await expect.poll(async () => (await api.device(admin.id)).fields).toEqual({ price_band: 'Town' });

  const rows = [
    ['Town', '2.00'],
    ['City', '2.60'],
  ];
  const item_id = await admin.create('dynamic_data', { name: 'Prices', columns: ['Band', 'Tea'], rows });
  const table = { item_id, columns: ['Tea'], match_column: 'Band', match_value: '{device.price_band}' };
  const layout_id = await admin.layout(
    { ...LEFT, kind: 'text', text: 'Hello ' },
    { ...RIGHT, kind: 'dynamic_data', ...table },
  );
  await page.goto(`${demo.url}/admin/layouts/edit/${layout_id}`);
  const canvas = page.getByRole('application');
  await canvas.click({ position: { x: 100, y: 100 } });
  await button('Insert a device field').click();
  await page.getByRole('menuitem', { name: "Device's name" }).click();
  await expect(canvas).toContainText('Hello {device.name}');
  await button('Preview as a device').click();
  await button('York till').click();
  await expect(canvas).toContainText('Hello York till');
  await expect(page.getByText('York till has no value for “Price band”')).toContainText('Devices without one: 1');
  await button('Save').click();
  await expect(button('Save')).toHaveAttribute('disabled');

  await admin.publish({ layout_id });
  await expect(player.getByText('Hello Leeds till')).toBeVisible();
  await expect(player.locator('td')).toHaveText(['2.00']);
  await expect(second.getByText('Hello York till')).toBeVisible();
  await expect(second.locator('td')).toHaveCount(0);

  await page.goto(`${demo.url}/admin/devices`);
  await button('Columns').click();
  await page.getByRole('checkbox', { name: 'Price band' }).check();
  await page.keyboard.press('Escape');
  const row = page.getByRole('row', { name: 'York till' });
  await row.locator('[aria-haspopup=menu]').click();
  await page.getByRole('menuitem', { name: 'Device fields' }).click();
  await page.getByLabel('Value', { exact: true }).fill('City');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(row).toContainText('City');
  await expect(second.locator('td')).toHaveText(['2.60']);
  await second.context().close();

  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await demo.stop();
  await player.reload();
  await expect(player.getByText('Hello Leeds till')).toBeVisible();
  await expect(player.locator('td')).toHaveText(['2.00']);
});
