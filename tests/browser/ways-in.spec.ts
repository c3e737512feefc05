import type { Page } from '@playwright/test';
import { PASSWORD } from '../../demo/logins.ts';
import { outboxOf } from '../support/mailbox.ts';
import { colleague, named } from '../support/people.ts';
import { expect, expectAccessible, openConsole, signIn, test } from './fixtures.ts';
import { expireSignIns } from './sign-ins.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });

async function setPassword(page: Page, email: string) {
  await page.getByLabel('Email', { exact: true }).fill(email);
  for (const label of ['New password', 'Confirm password']) await page.getByLabel(label).fill(PASSWORD);
  await button(page, 'Set password').click();
  await expect(page.getByText('Your password is set.')).toBeVisible();
}

test('a signed-in browser shows an invitation and a refusal, and keeps its brand for a bookmark', async ({
  page,
  demo,
}) => {
  const admin = await demo.api('admin');
  const { role, branding } = (await admin.get('/auth/status')).body;
  await admin.post('/users', { ...named('new@example.org'), role_id: role.id });
  await openConsole(page, demo, '/admin');

  await page.goto(`${demo.url}/sso/unknown`);
  await expect(page.getByRole('alert')).toContainText('not available under this name');
  await expectAccessible(page);

  await page.goto((await outboxOf(() => demo.folder).next('new@example.org')).link);
  await expect(page.getByText('A symbol: !=@#$%^&*()_+{}[]:;<>,.?~\\/-')).toBeVisible();
  await setPassword(page, 'new@example.org');
  await expect(page.getByText('This browser is signed in as admin@example.com.')).toBeVisible();
  await button(page, 'Log out').click();
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();

  for (const path of ['/admin', '/', '/no/such/page']) {
    await page.goto(demo.url + path);
    await expect(page).toHaveTitle(new RegExp(`· ${branding.product_name}$`));
  }
});

test('someone invited signs up, reloads after the code was mailed, and joins the account that invited them', async ({
  page,
  demo,
}) => {
  const [email, outbox] = ['new@example.org', outboxOf(() => demo.folder)];
  const admin = await demo.api('admin');
  const { role, account } = (await admin.get('/auth/status')).body;
  await admin.post('/users', { ...named(email), role_id: role.id });
  await outbox.next(email);
  await (await demo.api('reseller')).call('PUT', '/brand', {
    terms_url: 'https://example.com/terms',
    privacy_url: null,
  });

  await page.goto(`${demo.url}/register/${demo.brand}`);
  await page.getByLabel('Email', { exact: true }).fill(email);
  await button(page, 'Start trial').click();
  await button(page, 'Send').click();
  const { code } = await outbox.next(email);
  await page.reload();
  await page.getByLabel('Code').fill(code);
  await button(page, 'Verify').click();

  await expect(page.getByText(`${account.company_name} has invited you`)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Accept the invitation').click();
  await setPassword(page, email);
  await page.getByRole('link', { name: 'Sign in' }).click();
  await signIn(page, email);
  await page.getByLabel('I agree to the terms of service').check();
  await button(page, 'Go to Account').click();
  await expect(page.getByText(account.company_name).first()).toBeVisible();
});

test('single sign-on is offered after an expiry, which keeps the input, and once it is required', async ({
  page,
  context,
  demo,
}) => {
  const atProvider = async (tab: Page) => {
    await tab.getByLabel('Address', { exact: true }).fill('viewer@example.com');
    await button(tab, 'Continue').click();
    await expect(heading(tab, 'Welcome')).toBeVisible();
  };
  const setMode = async (mode: string) => (await demo.api('admin')).call('PUT', '/account/sign-on', { mode });
  await setMode('off');
  await openConsole(page, demo, '/admin/user/profile', 'viewer');
  await page.getByLabel('First name').fill('Unsaved');
  await setMode('optional');
  await expireSignIns(demo);
  const opened = context.waitForEvent('page');
  await button(page, 'Single sign-on').click();
  await atProvider(await opened);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByLabel('First name')).toHaveValue('Unsaved');
  await page.close();

  const tab = await opened;
  await button(tab, 'Log out').click();
  await signIn(tab, 'viewer');
  await expect(tab.getByText('Live status')).toBeVisible();
  await setMode('required');
  await expect(tab.getByRole('dialog')).toContainText('Your organization requires single sign-on.');
  await expect(tab.getByLabel('Password')).toHaveCount(0);
  await button(tab, 'Single sign-on').click();
  await atProvider(tab);
});

test('each permission by itself leads to its page', async ({ page, demo }) => {
  const admin = await demo.api('admin');
  const user = await colleague(
    admin,
    outboxOf(() => demo.folder),
    [],
  );
  await openConsole(page, demo, '/admin', user.email);
  for (const [permission, link, control] of [
    ['manage_tokens', 'Account settings', 'New webhook'],
    ['reset_security', 'Account settings', 'Actions for'],
    ['reset_settings', 'Account settings', 'Reset'],
    ['edit_settings', 'Account settings', 'Save'],
  ]) {
    await admin.call('PUT', `/roles/${user.role.id}`, { permissions: [permission] });
    await page.goto(`${demo.url}/admin`);
    await page.getByRole('link', { name: link }).click();
    await expect(page.getByRole('button', { name: control }).first()).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('Escape leaves the recovery codes and a new token, which are shown once, on screen', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/user/profile');
  await page.getByRole('button', { name: /email/i }).click();
  await page.getByRole('dialog').getByLabel('Current password').fill(PASSWORD);
  await button(page, 'Continue').click();
  await page
    .getByLabel('Code', { exact: true })
    .fill((await outboxOf(() => demo.folder).next('admin@example.com')).code);
  const codes = page.getByRole('dialog').getByRole('listitem');
  await expect(codes).toHaveCount(10);
  for (let press = 0; press < 2; press++) await page.keyboard.press('Escape');
  await expect(codes).toHaveCount(10);
  await button(page, 'Done').click();
  await expect(codes).toHaveCount(0);

  await page.goto(`${demo.url}/admin/account/security`);
  await button(page, 'Create token').last().click();
  await page.getByRole('dialog').getByLabel('Name').fill('Export');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/^sgn_/)).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Done').click();
});
