import { expect, expectAccessible, openConsole, test } from './fixtures.ts';

test.use({ devices: 50 });

test('search, notifications, support and an alert, from the top bar on', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/account/alerts');

  await test.step('an alert is made', async () => {
    await page.getByRole('button', { name: 'New alert' }).click();
    const dialog = page.getByRole('dialog', { name: 'New alert' });
    await dialog.getByLabel('Name').fill('Weekdays');
    await dialog.getByLabel('Hours').fill('2');
    await dialog.getByLabel('Sunday').uncheck();
    await dialog.getByLabel('expected to be offline').check();
    await dialog.getByLabel('Until').fill('07:30');
    await dialog.getByLabel('Selected devices').check();
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog.getByRole('alert')).toHaveText('Choose at least one device.');
    await dialog.getByLabel('Select all').check();
    await expectAccessible(page, 'dialog');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('row', { name: 'Weekdays' })).toContainText(
      /2 hrs? 15 mins?Mon–Sat, not 22:00–07:3050 selectedDemo Admin/,
    );
  });

  await test.step('notifications are read and dismissed', async () => {
    await page.getByRole('button', { name: /^Notifications, \d unread/ }).click();
    const panel = page.getByRole('dialog', { name: 'Notifications' });
    await expect(panel.getByRole('link', { name: '2 devices are offline' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Notifications', exact: true })).toBeVisible();
    expect((await panel.boundingBox())?.height).toBe(450);
    await expectAccessible(page);
    await panel.getByRole('button', { name: 'Dismiss: 2 devices are offline' }).click();
    await expect(panel.getByRole('link', { name: '2 devices are offline' })).toBeHidden();
    await panel.getByRole('button', { name: 'Dismiss all' }).click();
    await expect(panel.getByText('No new notifications')).toBeVisible();
    await page.getByRole('button', { name: 'Contact support' }).click();
    await expect(page.getByRole('link', { name: 'support@example.com' })).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('the search works by keyboard, on a phone', async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    const field = page.getByRole('combobox', { name: 'Search everything' });
    const results = page.getByRole('dialog', { name: 'Search everything' });
    await field.fill('no such thing');
    await expect(results.getByText('No results found')).toBeVisible();

    await field.fill('code pairing');
    await field.press('Enter');
    await expect(results.getByRole('tab')).toHaveText(['All', 'Help']);
    await field.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(results.getByText('It shows a pairing code')).toBeVisible();
    await expectAccessible(page, 'header');
    await page.keyboard.press('Escape');
    await expect(results).toBeHidden();
    await expect(field).toBeFocused();

    await field.fill('leeds');
    await field.press('Enter');
    await results.getByRole('tab', { name: 'All' }).press('ArrowRight');
    await expect(results.getByRole('tabpanel', { name: 'Devices' })).toBeVisible();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/\/admin\/devices\/edit\/\d+$/);
    await expect(results).toBeHidden();
  });
});
