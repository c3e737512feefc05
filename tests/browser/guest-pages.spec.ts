import type { Page } from '@playwright/test';
import { PASSWORD } from '../../demo/logins.ts';
import { authenticatorCode, enrolAuthenticator, NEW_PASSWORD } from '../support/guest.ts';
import { startRecaptcha } from '../support/recaptcha.ts';
import { type Demo, expect, expectAccessible, openConsole, signIn, startDemo, test } from './fixtures.ts';
import { keyboardIn } from './visitor.ts';

async function openSignup(page: Page, demo: Demo, lang = 'en') {
  await page.goto(`${demo.portal}/index.html`);
  await page.setContent(`<html lang="${lang}"><script type="module" src="${demo.url}/widgets/signage.js"></script>
    <input aria-label="The host's own" autofocus><signage-signup brand="${demo.brand}"></signage-signup>`);
}

function countCalls(page: Page, path: string) {
  const calls = { count: 0 };
  page.on('request', (request) => {
    if (request.method() === 'POST' && new URL(request.url()).pathname.endsWith(path)) calls.count++;
  });
  return calls;
}

test("signage-signup starts at registration in the page's language, and its host can take a link over", async ({
  page,
  demo,
}) => {
  await openSignup(page, demo, 'ru');
  await expect(page.getByText('28 дней бесплатно')).toBeVisible();
  await expect(page.getByLabel('Эл. почта')).not.toBeFocused();
  await page.locator('signage-signup').evaluate((element: HTMLElement) => element.setAttribute('lang', 'en'));

  await page.evaluate(() => {
    const takeOver = (event: any) => {
      event.preventDefault();
      document.title = JSON.stringify(event.detail);
    };
    document.addEventListener('signage-navigate', takeOver, { once: true });
  });
  await page.getByRole('button', { name: 'Already have an account?' }).click();
  await expect(page).toHaveTitle('{"name":"guest","step":{"name":"login"}}');
  await expect(page.getByRole('heading', { name: 'Start your free trial' })).toBeVisible();

  await page.getByRole('button', { name: 'Already have an account?' }).click();
  await signIn(page);
  await expect(page.getByRole('heading', { name: 'Signed in as Demo Admin' })).toBeVisible();
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([0, 0, '']);
});

test('signage-signup says why a provider let nobody in', async ({ page, demo }) => {
  // The page must come back from the provider with the same element, so the swap is made at each load.
  await page.addInitScript(() =>
    document.addEventListener('readystatechange', () => {
      const login = document.querySelector('signage-login');
      if (!login) return;
      const signup = document.createElement('signage-signup');
      signup.setAttribute('brand', login.getAttribute('brand'));
      login.replaceWith(signup);
    }),
  );
  await page.goto(demo.portal);
  await expect(page.getByRole('heading', { name: 'Start your free trial' })).toBeVisible();
  await page.getByRole('button', { name: 'Google' }).click();
  await page.getByLabel('Vouch for this address').uncheck();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('alert')).toContainText('does not vouch for this email address');
  await expect(page).toHaveURL(demo.portal);
});

test('a double click submits once', async ({ page, demo }) => {
  const [challenges, registrations] = [[] as string[], countCalls(page, '/auth/register')];
  page.on('request', (request) => request.url().includes('/auth/captcha') && challenges.push(request.url()));
  await page.goto(`${demo.url}/register/${demo.brand}`);
  await page.getByLabel('Email').fill('new@example.com');
  await page.getByRole('button', { name: 'Start trial' }).dblclick();
  await expect(page.getByRole('heading', { name: 'Verify your email' })).toBeVisible();
  expect([challenges.length, registrations.count]).toEqual([1, 1]);
});

test('Enter after the sixth digit does not use up a second try', async ({ page, demo }) => {
  await enrolAuthenticator(await demo.api('admin'), Date.now());
  await page.clock.install();
  await page.goto(`${demo.url}/login`);
  await signIn(page);
  await page.getByLabel('Code').fill('00000');
  await page.clock.pauseAt(Date.now() + 60_000);
  const tries = countCalls(page, '/auth/twofa/submit');
  await page.keyboard.type('0');
  await page.clock.runFor(50);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.clock.runFor(1000);
  await page.clock.resume();
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  expect(tries.count).toBe(1);
});

test('a code that a keyboard composes in full-width digits is read whole, and locks once accepted', async ({
  page,
  demo,
}) => {
  const { secret } = await enrolAuthenticator(await demo.api('admin'), Date.now());
  await page.goto(`${demo.url}/login`);
  await signIn(page);
  await expect(page.getByLabel('Code')).toBeFocused();
  // Held, so that the accepted code stays on screen.
  await page.route('**/auth/status/*', () => {});

  const text = authenticatorCode(secret, Date.now() + 30_000).replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: text.slice(0, 3), selectionStart: 3, selectionEnd: 3 });
  await keyboard.send('Input.insertText', { text });
  await expect(page.getByLabel('Code')).not.toBeEditable();
  await expect(page.getByLabel('Code')).toHaveValue(text.normalize('NFKC'));
});

test('a blocked reCAPTCHA script gives a message, and works from a shadow root once it is let through', async ({
  page,
}) => {
  const recaptcha = await startRecaptcha();
  const demo = await startDemo(0, recaptcha.settings);
  try {
    await page.route('**/recaptcha/api.js*', (route) => route.abort('blockedbyclient'), { times: 1 });
    await openSignup(page, demo);
    await keyboardIn(page.locator('signage-signup')).submit({ Email: 'new@example.com' });
    await expect(page.getByRole('alert')).toContainText('If a content blocker is on');
    await page.getByRole('button', { name: 'Start trial' }).click();
    await expect(page.getByRole('heading', { name: 'Verify your email' })).toBeVisible();
  } finally {
    await demo.remove();
    recaptcha.close();
  }
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the language comes from the query, cookie, local and session storage, then the browser', async ({
    page,
    demo,
  }) => {
    const HEADINGS = { en: 'Sign in', de: 'Anmelden', ru: 'Вход' };
    const cases: [query: string, cookie: string, local: string, session: string, expected: string][] = [
      ['', '', '', '', 'de'],
      ['', '', '', 'ru', 'ru'],
      ['', '', 'en', 'ru', 'en'],
      ['', 'ru', 'en', 'en', 'ru'],
      ['en', 'ru', 'ru', 'ru', 'en'],
      ['en"><script>', 'javascript:en', 'fr', 'ru', 'ru'],
    ];
    for (const [query, cookie, local, session, expected] of cases) {
      await page.goto(`${demo.url}/healthz`);
      await page.context().addCookies([{ name: 'i18next', value: cookie, url: demo.url }]);
      await page.evaluate(
        ([local, session]) => {
          localStorage.setItem('i18nextLng', local);
          sessionStorage.setItem('i18nextLng', session);
        },
        [local, session],
      );
      await page.goto(`${demo.url}/login?lng=${encodeURIComponent(query)}`);
      await expect(page).toHaveTitle(`${HEADINGS[expected]} · Placard`);
      await expect(page.getByRole('heading')).toHaveText(HEADINGS[expected]);
      expect(await page.evaluate(() => [localStorage.i18nextLng, document.documentElement.lang])).toEqual([
        expected,
        expected,
      ]);
    }
  });

  test('the switcher keeps what was typed, and its choice outlasts a reload whatever chose the last one', async ({
    page,
    demo,
  }) => {
    await page.context().addCookies([{ name: 'i18next', value: 'de', url: demo.url }]);
    await page.goto(`${demo.url}/password/remind/${demo.brand}?lng=de`);
    await page.getByLabel('E-Mail').fill('typed@example.com');
    await page.getByLabel('Sprache').selectOption('Русский');
    await expect(page.getByLabel('Эл. почта')).toHaveValue('typed@example.com');
    await page.reload();
    await expect(page.getByRole('heading')).toHaveText('Забыли пароль?');
  });
});

test('a full page load shows the teal progress bar, and an unknown path ends at "not found"', async ({
  page,
  demo,
}) => {
  await page.goto(`${demo.url}/login/${demo.brand}`);
  await expect(page.getByRole('button', { name: 'Google' })).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  // With no content in the answer the browser stays on the page, as it does while it waits.
  await page.route('**/no/such/page', (route) => route.fulfill({ status: 204 }), { times: 1 });
  await page.evaluate(() => history.pushState(null, '', '/no/such/page'));
  await expect(page.getByRole('progressbar')).toHaveCSS('background-color', 'rgb(0, 128, 128)');
  await expect(page.getByRole('progressbar')).toHaveCSS('animation-duration', '2.5s');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('a branded page shows nothing of the default look while it loads, and a status with "error" shows one', async ({
  page,
  demo,
}) => {
  let answer: () => void;
  const held = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await page.route('**/auth/status/*', (route) => held.then(() => route.continue()));
  await page.goto(`${demo.url}/twofa/email/${demo.brand}`);
  await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
  await expect(page.getByText('Placard')).toBeHidden();
  answer();
  await expect(page).toHaveURL(`${demo.url}/login/${demo.brand}`);
  await expect(page.getByRole('img', { name: 'Northlight' })).toHaveCSS('width', '250px');
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(18, 50, 74)');
  await expect(page.getByRole('contentinfo')).toContainText(`${new Date().getFullYear()} Northlight`);

  await page.goto(`${demo.url}/unknown-brand?status=some_error&reason=Call+this+number`);
  await expect(page.getByRole('alert')).toHaveText('Your username or password is incorrect, try again.');
  await expect(page).toHaveTitle('Sign in · Northlight');
});

test('the profile changes the password, the name and the language', async ({ page, demo }) => {
  const profile = keyboardIn(page.getByRole('main'));
  await openConsole(page, demo, '/admin/user/profile');
  await profile.submit({ 'Current password': 'wrong', 'New password': NEW_PASSWORD, 'Confirm password': NEW_PASSWORD });
  await expect(profile.field('Current password')).toHaveAccessibleDescription('This is not your current password.');
  await expectAccessible(page);
  await profile.submit({ 'Current password': PASSWORD });
  await expect(page.getByText('Your password is changed.')).toBeVisible();
  await expect(profile.field('New password')).toBeEmpty();

  await profile.fill({ 'First name': 'Renamed', Language: 'Deutsch' });
  await profile.press('Save');
  await expect(page.getByRole('link', { name: 'Renamed Admin' })).toBeVisible();
  await expect(page.getByLabel('Vorname')).toHaveValue('Renamed');
});

test('email preferences are saved on the profile, and outlast the acceptance of new terms', async ({ page, demo }) => {
  const profile = keyboardIn(page.getByRole('main'));
  await openConsole(page, demo, '/admin/user/profile');
  await profile.toggle('News and offers');
  await profile.press('Save');
  await expect(page.getByText('Your profile is saved.')).toBeVisible();

  await (await demo.api('reseller')).call('PUT', '/brand', { terms_url: 'https://example.com/terms-2' });
  const terms = keyboardIn(page.getByRole('dialog', { name: 'Privacy and Terms' }));
  await expect(terms.field('News and offers')).toBeChecked();
  await terms.toggle('Software updates');
  await terms.scope.getByRole('checkbox').first().check();
  await terms.press('Go to Account');
  await expect(terms.scope).toBeHidden();
  await expect(profile.field('Software updates')).toBeChecked();

  await profile.toggle('Software updates');
  const saved = page.waitForResponse('**/profile');
  await profile.press('Save');
  await saved;
  const { body } = await (await demo.api('admin')).get('/auth/status');
  expect(body.email_preferences).toEqual({ software: false, news: true });
});
