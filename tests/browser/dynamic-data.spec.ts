import { outsideSite } from '../support/outside-site.ts';
import { FULL, publisher } from '../support/publishing.ts';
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
    await expect(button('Save')).toHaveAttribute('disabled');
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
    buffer: Buffer.from('Dish;Price;Cost\n<b>Tea</b>;2,00;0,10 £\n', 'latin1'),
  });
  await expect(page.getByLabel('Cost, row 1')).toHaveValue('0,10 £');
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await expect(page.getByLabel('Cost, row 1')).toHaveValue('0,10 Ł');
  await expect(page.getByLabel('Price, row 1')).toHaveValue('2,00');
  await save();
  await expectAccessible(page);
  const editor = page.url();

  await page.goto(`${demo.url}/admin/layouts/edit/${layout_id}`);
  await button('More').click();
  await page.getByRole('menuitem', { name: 'Dynamic data' }).click();
  await page.getByLabel('Table', { exact: true }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Prices' }).click();
  await page.getByRole('checkbox', { name: 'Cost' }).uncheck();
  await save();
  await admin.publish({ layout_id });
  await expect(player.locator('td')).toHaveText(['<b>Tea</b>', '2,00']);

  await page.goto(editor);
  await page.getByLabel('Price, row 1').fill('2,20');
  await page.getByLabel('Column 2').fill('Small');
  await save();
  await expect(player.locator('td')).toHaveText(['<b>Tea</b>', '2,20']);

  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await demo.stop();
  await player.reload();
  await expect(player.locator('td')).toHaveText(['<b>Tea</b>', '2,20']);
});

test('a feed asks for its encoding, and its new columns are seen before the board shows them', async ({
  page,
  demo,
  player,
}) => {
  const [admin, site] = [await adminOf(player, demo), await outsideSite()];
  site.pages['/menu'] = '[{"dish":"Tea","price":2.00}]';
  const service_id = await admin.create('services', { name: 'Till', type: 'feed', url: `${site.url}/menu` });
  const item_id = await admin.create('dynamic_data', { name: 'Prices', service_id });
  await admin.publish({
    layout_id: await admin.layout({ ...FULL, kind: 'dynamic_data', item_id, columns: ['dish', 'price'] }),
  });
  await expect(player.locator('td')).toHaveText(['Tea', '2.00']);
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  site.pages['/menu'] = Buffer.from('[{"dish":"Café","amount":2.50}]', 'latin1');
  await openConsole(page, demo, `/admin/plugins/dynamicData/edit/${item_id}`);
  await button('Fetch now').click();
  await expect(button('Choose the encoding')).toBeVisible();
  await button('Choose the encoding').click();
  await expect(page.getByLabel('Encoding')).toHaveValue('windows-1252');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await button("Review the feed's new data").click();
  await expect(page.getByRole('dialog').getByRole('cell')).toContainText(['Café', '2.50']);
  await page.getByLabel('“price” is gone').selectOption('amount');
  await expectAccessible(page);
  await expect(player.locator('td')).toHaveText(['Tea', '2.00']);
  await button('Take new columns').click();
  await expect(player.locator('td')).toHaveText(['Café', '2.50']);
  site.close();
});

test('"Update values" offers a choice once someone else has saved, even if they added a column', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  const { create, change } = publisher(api);
  const id = await create('dynamic_data', { name: 'Prices', columns: ['Dish', 'Price'], rows: [['Tea', '2.00']] });
  await openConsole(page, demo, '/admin/plugins/dynamicData');
  await page.getByRole('row', { name: 'Prices' }).locator('[aria-haspopup=menu]').click();
  await page.getByRole('menuitem', { name: 'Update values' }).click();
  const dialog = page.getByRole('dialog');
  const price = dialog.getByLabel('Price, row 1');
  const choice = (name: string) => dialog.getByRole('button', { name });

  await price.fill('2.10');
  await change('dynamic_data', id, { rows: [['Tea', '2.20']] });
  await choice('Discard mine').click();
  await expect(price).toHaveValue('2.20');

  await price.fill('2.30');
  await change('dynamic_data', id, { columns: ['Dish', 'Size', 'Price'], rows: [['Tea', 'Large', '2.40']] });
  await expect(choice('Save mine over theirs')).toBeVisible();
  await choice('Save mine over theirs').click();
  await expect(dialog).toBeHidden();
  expect((await api.get(`/dynamic_data/${id}`)).body.resource.rows).toEqual([['Tea', 'Large', '2.30']]);
});
