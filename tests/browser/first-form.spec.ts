import type { Page } from '@playwright/test';
import { expect, signIn } from './fixtures.ts';
import { heard, test } from './hosting.ts';

// A login by itself is drawn before the code and the texts that using it needs.

const LOGIN = '<signage-login></signage-login>';
const NETWORK = "It looks like there's an issue with your network connection.";
const spinner = (page: Page) => page.getByRole('button', { name: 'Sign in', exact: true }).locator('span');

/** Holds back every further script, until the result is called. */
async function holdScripts(page: Page) {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/chunks/**', (route) => held.then(() => route.continue()));
  return release;
}

test('submitting shows that it is waiting for its code, and then signs in with what was typed', async ({
  page,
  host,
}) => {
  await host.open(page, LOGIN);
  await expect(page.getByLabel('Email')).toBeVisible();
  const release = await holdScripts(page);
  const asked = page.waitForRequest('**/chunks/deferred-*');
  await page.getByLabel('Email').focus();
  await asked;

  await signIn(page);
  await expect(spinner(page)).toBeVisible();
  release();
  await expect(page.getByText('Signed in as Demo Admin')).toBeVisible();
  expect(await heard(page, 'signed-in')).toHaveLength(1);

  await page.reload();
  await expect(page.getByText('Signed in as Demo Admin')).toBeVisible();
});

test('a link shows within 100 ms that its screen is loading', async ({ page, host }) => {
  for (const [link, heading] of [
    ['Forgot password?', /password/],
    ['Create an account', /trial|account/i],
  ] as const) {
    await host.open(page, `<signage-login brand="${host.demo.brand}"></signage-login>`);
    await expect(page.getByLabel('Email')).toBeVisible();
    const release = await holdScripts(page);
    await page.getByRole('button', { name: link }).click();
    const delay = await page
      .getByRole('status', { name: 'Loading' })
      .evaluate((status) => Number.parseFloat(getComputedStyle(status).animationDelay));
    expect(delay).toBeLessThan(0.1);
    release();
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await page.unrouteAll({ behavior: 'wait' });
  }
});

test('when that code cannot be fetched, the form says so, and Retry works', async ({ page, host }) => {
  await host.open(page, LOGIN);
  await expect(page.getByLabel('Email')).toBeVisible();
  await page.route('**/chunks/**', (route) => route.abort());
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText(NETWORK);
  await signIn(page, 'admin', 'Wrong-pass1!');
  await expect(page.getByRole('alert')).toContainText(NETWORK);

  await page.unrouteAll({ behavior: 'wait' });
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('alert')).toHaveText('Your username or password is incorrect, try again.');
  await page.getByLabel('Email').clear();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Required');
});

test('with the server down just after the first code, the login says so, and Retry works', async ({ page, host }) => {
  await page.route(/\/spa\/api\/|\/chunks\/(?!core-|guest-)/, (route) => route.abort());
  await host.open(page, '<signage-login lang="de"></signage-login>');
  await expect(page.getByRole('alert')).toContainText('Bitte prüfen Sie Ihre Verbindung');
  await expect
    .poll(() => heard(page, 'error'))
    .toEqual([{ code: 'network', message: expect.stringContaining('Netzwerk') }]);
  await page.unrouteAll({ behavior: 'wait' });
  await page.getByRole('button', { name: 'Erneut versuchen' }).click();
  await expect(page.getByLabel('Passwort', { exact: true })).toBeVisible();
});
