import type { Page } from '@playwright/test';
import { outboxOf } from '../support/mailbox.ts';
import { samlProvider } from '../support/saml-provider.ts';
import { expect, expectAccessible, openConsole, signIn, test } from './fixtures.ts';

const button = (within: Pick<Page, 'getByRole'>, name: string) => within.getByRole('button', { name, exact: true });

test('an administrator sets SAML up, and a newcomer signs in from another site with a mapped role', async ({
  page,
  demo,
  browser,
}) => {
  const provider = await samlProvider();
  await (await demo.api('other')).post('/roles', { name: 'Watcher', permissions: ['view_devices'] });
  await openConsole(page, demo, '/admin/account/security', 'other');
  const card = (name: string) => page.getByRole('region', { name });
  const [signOn, mapping, dialog] = [card('Single sign-on'), card('Role mapping'), page.getByRole('dialog')];

  await button(signOn, 'Set up').click();
  await dialog.getByRole('radio', { name: 'SAML 2.0' }).check();
  await dialog.getByLabel('Metadata address or XML').fill('<nonsense/>');
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('not the SAML metadata');
  await expectAccessible(page, 'dialog');
  await dialog.getByLabel('Metadata address or XML').fill(provider.metadataUrl);
  await button(dialog, 'Save').click();

  for (const [signs, verdict] of [
    ['nothing', 'Invalid signature'],
    ['Assertion', 'with these groups: IT'],
  ] as const) {
    provider.visitor = { email: 'other@example.com', groups: ['IT'], signs };
    await button(signOn, 'Test').click();
    await button(page, 'Sign in at the provider').click();
    await expect(signOn.getByText(verdict)).toBeInViewport();
  }

  await mapping.getByLabel('Role', { exact: true }).selectOption('Administrator');
  await button(mapping, 'Add rule').click();
  await mapping.getByLabel("Provider's group").fill('Stores');
  await mapping.getByLabel('Role', { exact: true }).first().selectOption('Watcher');
  await button(mapping, 'Save').click();
  await button(card('User provisioning'), 'Provisioning token').click();
  await dialog.getByLabel('Name').fill('Directory');
  await dialog.getByLabel('Provider').selectOption('Okta');
  await button(dialog, 'Create token').click();
  await button(dialog, 'Done').click();
  await expect(card('API tokens')).toContainText('SCIM · Okta');

  await signOn.getByRole('radio', { name: 'Required' }).check();
  await signOn.getByLabel('Sign-on name').fill('harbour');
  await signOn.getByLabel('Add new users').fill('@example.org');
  await button(signOn, 'Save').click();
  await expect(signOn).toContainText(`${demo.url}/sso/harbour`);
  await expectAccessible(page);

  const newcomer = await (await browser.newContext()).newPage();
  provider.visitor = { email: 'sam@example.org', groups: ['Stores'] };
  await newcomer.goto(demo.portal);
  await button(newcomer, 'Single sign-on').click();
  await newcomer.getByLabel('Sign-on name or link').fill(`${demo.url}/sso/harbour`);
  await button(newcomer, 'Continue').click();
  await button(newcomer, 'Sign in at the provider').click();
  await button(newcomer, 'Send').click();
  await newcomer.getByLabel('Code').fill((await outboxOf(() => demo.folder).next('sam@example.org')).code);
  await newcomer.keyboard.press('Enter');
  await newcomer.getByRole('checkbox', { name: 'I agree' }).check();
  await button(newcomer, 'Go to Account').click();
  await expect(newcomer.getByText('Signed in as Sam')).toBeVisible();
  await expect(newcomer).toHaveURL(`${demo.portal}/`);
  const { resources } = (await (await demo.api('other')).get('/users', { search: 'sam@' })).body;
  expect(resources).toMatchObject([{ status: 'active', role: { name: 'Watcher' } }]);
  await newcomer.context().close();
  provider.close();
});

test('where OpenID Connect is required, the console says so and leads there', async ({ page, demo }) => {
  const admin = await demo.api('admin');
  await admin.call('PUT', '/account/sign-on', { mode: 'required' });
  const atProvider = async (email: string) => {
    await page.getByLabel('Address', { exact: true }).fill(email);
    await button(page, 'Continue').click();
  };
  await page.goto(`${demo.url}/sso/demo`);
  await atProvider('other@example.com');
  await expect(page.getByRole('alert')).toContainText('You are not a user of this account');

  await page.goto(`${demo.url}/login`);
  await signIn(page, 'viewer');
  await expect(page.getByRole('alert')).toContainText('requires single sign-on');
  await page.getByRole('link', { name: 'Single sign-on' }).click();
  const name = page.getByLabel('Sign-on name or link');
  await name.fill('unknown');
  await name.press('Enter');
  await expect(page.getByRole('alert')).toContainText('No organization signs in under this name');
  await expectAccessible(page);
  await name.fill('Demo');
  await name.press('Enter');
  await atProvider('viewer@example.com');
  await expect(page.getByRole('heading', { name: 'Welcome' })).toBeVisible();
});
