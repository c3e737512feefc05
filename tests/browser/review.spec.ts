import { FULL } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf, all, expectShown } from './watching.ts';

test.use({ devices: 0 });

test('a mistake is seen in review, a later edit asks again, and one click goes back', async ({
  page,
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  const menu = (price: string, media_id: number) => ({
    zones: [
      { ...FULL, kind: 'media', media_id, fit: 'fill' },
      { x: 660, y: 440, width: 600, height: 200, kind: 'text', text: `Espresso 2.40\nCappuccino ${price}` },
    ],
  });
  const [blue, red] = [await admin.image('blue'), await admin.image('red')];
  const layout_id = await admin.create('layouts', { name: 'Menu', ...menu('3.60', blue) });
  const { id } = await admin.publish({ name: 'Shop', layout_id });
  await expectShown(player, all('blue'));
  await admin.change('layouts', layout_id, menu('0.36', blue));

  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await openConsole(page, demo, `/admin/channels/edit/${id}`);
  await press('Publish');
  await expect(dialog).toContainText(/1 screen gets this.*Menu.*Changed.*Edited by/);
  await expect(dialog.locator('del, ins')).toHaveText(['3.60', '0.36']);
  await expect(dialog.locator('figure')).toContainText([/Before.*Cappuccino 3.60/s, /After.*Cappuccino 0.36/s]);
  await expectAccessible(page, 'dialog');

  await admin.change('layouts', layout_id, menu('0.36', red));
  await press('Publish now');
  await expect(dialog.getByRole('alert')).toContainText('has changed since it was reviewed');
  await expect(dialog.locator('ins')).toHaveText(['red.png', '0.36']);
  await expectShown(player, all('blue'));
  await press('Publish now');
  await expectShown(player, all('red'));

  await press('History');
  await press('Compare');
  await expect(dialog.locator('ins')).toHaveText(['blue.png', '3.60']);
  await expectAccessible(page, 'dialog');
  await press('Restore');
  await expectShown(player, all('blue'));
  await expect(player.getByText('Cappuccino 3.60')).toBeVisible();
  await expect(page.getByText('Unpublished changes')).toBeVisible();
});
