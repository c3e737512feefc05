import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf } from './watching.ts';

test.use({ devices: 0 });

test('a table is uploaded and put in a layout, and a changed price reaches the screen and outlives the server', async ({
  page,
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  const layout_id = await admin.layout();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function save() {
    await button('Save').click();
    await expect(button('Save')).toBeDisabled();
  }

  await openConsole(page, demo, '/admin/plugins/dynamicData');
  await button('New table').click();
  await page.getByLabel('Name', { exact: true }).fill('Prices');
  await button('Create').click();
  const chooser = page.waitForEvent('filechooser');
  await button('Upload a sheet').click();
  await (await chooser).setFiles({
    name: 'prices.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Dish;Price;Cost\n<b>Tea</b>;2,00;0,10\n'),
  });
  await expect(page.getByLabel('Price, row 1')).toHaveValue('2,00');
  await save();
  await expectAccessible(page);
  const editor = page.url();

  await page.goto(`${demo.url}/admin/layouts/edit/${layout_id}`);
  await button('Plugins').click();
  await page.getByRole('menuitem', { name: 'Dynamic data' }).click();
  await page.getByLabel('Table', { exact: true }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Prices' }).click();
  await page.getByRole('checkbox', { name: 'Cost' }).uncheck();
  await save();
  await admin.publish({ layout_id });
  await expect(player.locator('td')).toHaveText(['<b>Tea</b>', '2,00']);

  await page.goto(editor);
  await page.getByLabel('Price, row 1').fill('2,20');
  await save();
  await expect(player.locator('td')).toHaveText(['<b>Tea</b>', '2,20']);

  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await demo.stop();
  await player.reload();
  await expect(player.locator('td')).toHaveText(['<b>Tea</b>', '2,20']);
});
