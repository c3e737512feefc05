import { plainImage } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf } from './watching.ts';

test.use({ devices: 0 });

test('a menu is typed, pasted and given a photo, then fed by a table that it follows, also offline', async ({
  page,
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  const layout_id = await admin.layout();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const shown = player.locator('bdi:visible');
  async function publish() {
    await button('Save').click();
    await expect(button('Save')).toHaveAttribute('disabled');
    await admin.publish({ layout_id });
  }

  await openConsole(page, demo, `/admin/layouts/edit/${layout_id}`);
  await button('Menu').last().click();
  const sheet = page.getByRole('group', { name: 'Items and prices' });
  await expect(field('Section 1: Name')).toBeFocused();
  for (const cells of [
    ['Hot', 'Small', 'Large'],
    ['<b>Tea</b>', '', '£2,5', '1,200'],
  ])
    for (const [place, cell] of cells.entries()) {
      await page.keyboard.type(cell);
      await page.keyboard.press(place < cells.length - 1 ? 'Tab' : 'Enter');
    }
  await field('Item 2: Name').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Flat white\t\t3.60\nMocha\t3\t4\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await sheet.getByLabel('Currency').selectOption('GBP');
  await expect(sheet.getByText('“1,200” is shown just as typed')).toBeVisible();
  await field('Item 3: Sold out').check();
  await button('Item 2: Move').press('ArrowUp');
  await button('Photos').click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('menuitem', { name: 'Upload' }).click();
  await (await chooser).setFiles({ name: 'mocha.png', mimeType: 'image/png', buffer: await plainImage('red') });
  await expect(button('Item 3: Photo').locator('img')).toBeVisible();
  await expectAccessible(page);
  await button('Done').click();
  await field('Columns').selectOption('1');
  await publish();
  await expect(shown).toHaveText([
    'Hot',
    'Small',
    'Large',
    'Flat white',
    '£3.60',
    '<b>Tea</b>',
    '£2.50',
    '1,200',
    'Mocha',
  ]);
  await expect(player.getByText('Sold out')).toBeVisible();
  await expect(player.locator('img[data-src]')).toHaveJSProperty('naturalWidth', 64);
  const endOf = async (text: string) =>
    (
      await player
        .getByText(text)
        .boundingBox()
        .then((box) => box.x + box.width)
    ).toFixed();
  expect([await endOf('£3.60'), await endOf('£2.50')]).toEqual([await endOf('Large'), await endOf('Small')]);

  const rows = [
    ['Soup', '5', 'north'],
    ['Soup', '6', 'south'],
  ];
  const table = await admin.create('dynamic_data', { name: 'Soups', columns: ['Dish', 'Price', 'Price band'], rows });
  await page.getByText('From a table').click();
  await field('Table').first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Soups' }).click();
  await field('Pick rows by').selectOption('Price band');
  await page.getByLabel('Value of').fill('south');
  await publish();
  await expect(shown).toHaveText(['Soup', '£6']);

  await admin.change('dynamic_data', table, {
    columns: ['What', 'How much', 'Where'],
    former_columns: ['Dish', 'Price', 'Price band'],
    rows: [rows[0], ['Soup', '6,50', 'south']],
  });
  await expect(shown).toHaveText(['Soup', '£6.50']);
  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await demo.stop();
  await player.reload();
  await expect(shown).toHaveText(['Soup', '£6.50']);
});
