import type { Page } from '@playwright/test';
import { outsideSite } from '../support/outside-site.ts';
import { test as base, expect, expectAccessible, pairingCode, startDemo } from './fixtures.ts';

const test = base.extend({
  async demo({ devices }, use) {
    // As `npm run demo` has it.
    const demo = await startDemo(devices, { FETCH_ALLOWED_RANGES: '' });
    await use(demo);
    await demo.remove();
  },
});

const COMPANY = '<b>Bean</b> & Leaf';
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const visit = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

async function fillPerson(page: Page, first: string) {
  await page.getByLabel('First name').fill(first);
  await page.getByLabel('Last name').fill('Lee');
  await page.getByLabel('Email').fill(`${first}@example.org`);
}

async function signUp(page: Page, portal: string) {
  await page.goto(`${portal}/signup`);
  await page.getByLabel('Company').fill(COMPANY);
  await fillPerson(page, 'Sam');
  await press(page, 'Create account');
}

test('a stranger signs up, is signed in with no error, pairs a screen, and is billed', async ({
  page,
  demo,
  player,
}) => {
  const faults: string[] = [];
  page.on('response', (reply) => reply.status() >= 400 && faults.push(reply.url()));
  await page.exposeFunction('noteFault', (fault: string) => faults.push(fault));
  await page.addInitScript("addEventListener('signage-error', ({ detail }) => noteFault(JSON.stringify(detail)))");

  await signUp(page, demo.portal);
  await expect(page.getByText(`Sam Lee · ${COMPANY}`)).toBeVisible();
  const code = await pairingCode(player);
  await page.locator('signage-register-devices').getByRole('button', { name: 'Register devices' }).click();
  await page.getByLabel('Device code').pressSequentially(code);
  await expect(player.getByRole('heading', { name: `Screen ${code}` })).toBeVisible();
  await press(page, 'Done');
  await expect(page.getByRole('row', { name: code })).toContainText('Online');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await visit(page, 'Billing');
  await expect(async () => {
    await page.reload();
    expect(await page.getByRole('cell').allTextContents()).toEqual(
      expect.arrayContaining(['Account opened', `Screen “Screen ${code}” added`]),
    );
  }).toPass();
  // Two days, should midnight have passed.
  await expect(page.getByRole('definition')).toHaveText(['1', /^[12]$/, /^£0\.[48]0$/]);
  await expectAccessible(page);
  expect(faults).toEqual([]);

  await test.step('the portal takes no unsigned event, and the server may reach no other port', async () => {
    const forged = await page.request.post(`${demo.portal}/signage-webhook`, { data: { type: 'device.deleted' } });
    expect(forged.status()).toBe(400);
    const other = await outsideSite();
    const refused = await (await demo.api('reseller')).post('/webhooks', { url: other.url, events: ['user.created'] });
    other.close();
    expect(Object.keys(refused.body.errors)).toEqual(['url']);
  });
});

test("the portal's own list of users decides who may do what in the widgets", async ({ page, demo }) => {
  const registering = page.locator('signage-devices').getByRole('button', { name: 'Register devices' });
  const setRole = async (name: string, role: string) => {
    await page.getByRole('combobox', { name: `Role of ${name}` }).selectOption(role);
    await press(page, `Save the role of ${name}`);
  };
  await signUp(page, demo.portal);
  await visit(page, 'Team');
  await fillPerson(page, 'Kim');
  await press(page, 'Add colleague');
  await setRole('Sam Lee', 'Viewer');
  await expect(page.getByRole('alert')).toContainText('administrator');
  await expect(page.getByRole('combobox', { name: 'Role of Sam Lee' })).toHaveValue('Administrator');
  await expectAccessible(page);

  await press(page, 'Sign in as Kim Lee');
  await expect(page.getByRole('link', { name: '0 Total' })).toBeVisible();
  await expect(page.getByText('No devices yet')).toBeVisible();
  await expect(registering).toHaveCount(0);
  const called = page.waitForRequest(/spa\/api\/devices/);
  await page.goto(`${demo.portal}/billing`);
  await expect(page).toHaveURL(/members$/);

  const headers = { authorization: (await called).headers().authorization, origin: demo.portal };
  const statusOfToken = async () => (await fetch(`${demo.url}/spa/api/devices`, { headers })).status;
  expect(await statusOfToken()).toBe(200);
  await press(page, 'Sign out');
  await expect.poll(statusOfToken).toBe(401);
  await press(page, 'Sign in as Sam Lee');
  await visit(page, 'Team');
  await setRole('Kim Lee', 'Administrator');
  await press(page, 'Sign in as Kim Lee');
  await expect(registering.first()).toBeVisible();

  await signUp(page, demo.portal);
  await expect(page.getByRole('alert')).toHaveText('This address has an account already. Sign in instead.');
});
