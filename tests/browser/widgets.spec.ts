import { newScreen } from '../support/screen.ts';
import { expect, signIn, test } from './fixtures.ts';

const NETWORK = "It looks like there's an issue with your network connection.";

test('a wrong or used code gets its message, and the devices already added stay', async ({ page, demo }) => {
  await page.goto(demo.portal);
  await signIn(page);
  const widget = page.locator('signage-register-devices');
  await widget.getByRole('button', { name: 'Register devices' }).click();
  await widget.getByRole('button', { name: 'Save' }).click();
  await expect(widget.getByRole('alert')).toHaveText('Enter all 6 characters of the code.');

  const { code } = await newScreen(demo.url);
  const input = widget.getByLabel('Device code');
  await input.fill(`${code.slice(0, 3)}-${code.slice(3)}`);
  await expect(widget.getByText('Device has been added successfully!')).toBeVisible();
  await input.fill('AAAAAA');
  await expect(widget.getByRole('alert')).toHaveText("Couldn't register device. Please try again.");
  await input.pressSequentially(code);
  await expect(widget.getByRole('alert')).toHaveText('The code is already registered');
  await expect(widget.getByRole('listitem')).toHaveCount(1);

  await page.keyboard.press('Escape');
  await expect(widget.getByRole('button', { name: 'Register devices' })).toBeFocused();
});

test('with the server down each widget says so, and Retry works', async ({ page, demo }) => {
  await page.goto(demo.portal);
  await signIn(page);
  const table = page.locator('signage-devices');
  const cards = page.locator('signage-dashboard').first();
  const register = page.locator('signage-register-devices');
  await expect(table.getByRole('row', { name: 'Leeds' })).toBeVisible();
  const { code } = await newScreen(demo.url);

  await demo.stop();
  for (const widget of [table, cards]) await expect(widget.getByRole('alert')).toContainText(NETWORK);
  await table.getByRole('button', { name: 'Rename Leeds' }).click();
  await page.keyboard.type('Lost\n');
  await expect(table.getByText('Error saving changes.')).toBeVisible();
  await expect(table.getByRole('row', { name: 'Leeds' })).toBeVisible();
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page.locator('signage-login').getByRole('alert')).toContainText(NETWORK);
  await register.getByRole('button', { name: 'Register devices' }).click();
  await register.getByLabel('Device code').fill(code);
  await expect(register.getByRole('alert')).toContainText(NETWORK);

  await demo.start();
  await register.getByRole('button', { name: 'Retry' }).click();
  await register.getByRole('button', { name: 'Done' }).click();
  await expect(table.getByRole('row', { name: code })).toBeVisible();
  await expect(cards.getByRole('alert')).toHaveCount(0);
});

test('widgets that cannot reach the server at first come up on Retry', async ({ page, demo }) => {
  await page.route('**/spa/api/**', (route) => route.abort());
  await page.goto(demo.portal);
  await expect(page.getByRole('alert').filter({ hasText: NETWORK })).toHaveCount(5);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).first().click();
  await expect(page.getByLabel('Email')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a site that is not allowed is told which setting to change', async ({ page, demo }) => {
  const origin = demo.portal.replace('localhost', '127.0.0.1');
  await page.addInitScript(() =>
    addEventListener('signage-error', (event: any) => Object.assign(window, { reported: event.detail })),
  );
  await page.goto(origin);
  await expect(page.locator('signage-login').getByRole('alert')).toContainText(`${origin} may not use these widgets`);
  await expect
    .poll(() => page.evaluate('window.reported'))
    .toEqual({ code: 'origin_not_allowed', message: expect.stringContaining('EMBED_ORIGINS') });
});

test('a count filters the table beside it, the language follows `lang`, and the next user sees nothing of the last', async ({
  page,
  demo,
}) => {
  await page.goto(demo.portal);
  await signIn(page);
  const table = page.locator('signage-devices');
  await page.getByRole('link', { name: '0 Offline' }).click();
  await expect(table).toHaveAttribute('filter', 'status eq offline');
  await table.getByRole('button', { name: 'Show all' }).click();
  await expect(table.getByRole('row', { name: 'Leeds' })).toBeVisible();

  await page.getByRole('button', { name: 'Log out' }).click();
  await signIn(page, 'other');
  await expect(table.getByRole('row', { name: 'Reception' })).toBeVisible();
  await expect(table.getByText('Leeds')).toHaveCount(0);
  await page.getByLabel('Language of the widgets').selectOption('ru');
  await expect(table.getByText('3 устройства')).toBeVisible();
});

test('a password manager that fires no events still signs in', async ({ page, demo }) => {
  await page.goto(demo.portal);
  await page.getByLabel('Email').evaluate((input: HTMLInputElement) => {
    input.value = 'admin@example.com';
    input.form.password.value = 'Demo-pass1!';
    input.form.requestSubmit();
  });
  await expect(page.getByText('Signed in as Demo Admin')).toBeVisible();
});
