import { outboxOf } from '../support/mailbox.ts';
import { accept, named } from '../support/people.ts';
import { FULL } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf, all, expectShown } from './watching.ts';

test.use({ devices: 0 });

test('a mistake is requested, seen in review, sent back, corrected, approved, and rolled back', async ({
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

  const [api, outbox] = [await demo.api('admin'), outboxOf(() => demo.folder)];
  const [{ id: role_id }] = (await api.get('/roles', { search: 'Editor' })).body.resources;
  await api.post('/users', { ...named('editor@example.org'), role_id });
  await accept(demo.url, outbox, 'editor@example.org');

  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const editorPath = `/admin/channels/edit/${id}`;
  await openConsole(page, demo, editorPath, 'editor@example.org');
  await press('Ask for approval');
  await expect(dialog).toContainText(/1 screen gets this.*Menu.*Changed.*Edited by/);
  await dialog.getByLabel('Note for the approver').fill('New price');
  await press('Send request');
  await expect(page.getByText('Waiting for approval')).toBeVisible();

  const { link } = await outbox.next('admin@example.com');
  await openConsole(page, demo, link.replace(demo.url, ''));
  await expect(dialog).toContainText(/Asked by Test Person.*New price/);
  await expect(dialog.locator('del, ins')).toHaveText(['3.60', '0.36']);
  await expect(dialog.locator('figure')).toContainText([/Before.*Cappuccino 3.60/s, /After.*Cappuccino 0.36/s]);
  await expectAccessible(page, 'dialog');
  await press('Send back');
  await dialog.getByLabel('What should change?').fill('It is 3.80');
  await press('Send back');
  await expect(page.getByRole('list', { name: 'Approvals' })).toContainText(/Sent back.*It is 3.80/);

  // An edit during the review asks again.
  await openConsole(page, demo, editorPath, 'editor@example.org');
  await expect(page.getByText('It is 3.80')).toBeVisible();
  await press('Ask for approval');
  await expect(dialog.locator('ins')).toHaveText(['0.36']);
  await admin.change('layouts', layout_id, menu('3.80', red));
  await press('Send request');
  await expect(dialog.getByRole('alert')).toContainText('has changed since it was reviewed');
  await expect(dialog.locator('ins')).toHaveText(['red.png', '3.80']);
  await press('Send request');
  await expect(page.getByText('Waiting for approval')).toBeVisible();
  await expectShown(player, all('blue'));

  await openConsole(page, demo, '/admin/approvals');
  await press('See request');
  await press('Approve and publish');
  await expectShown(player, all('red'));
  await expect(player.getByText('Cappuccino 3.80')).toBeVisible();

  await page.goto(demo.url + editorPath);
  await press('History');
  await press('Compare');
  await expect(dialog.locator('ins')).toHaveText(['blue.png', '3.60']);
  await expectAccessible(page, 'dialog');
  await press('Restore');
  await expectShown(player, all('blue'));
  await expect(player.getByText('Cappuccino 3.60')).toBeVisible();
  await expect(page.getByText('Unpublished changes')).toBeVisible();
});
