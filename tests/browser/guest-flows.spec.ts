import type { Page } from '@playwright/test';
import { SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { PASSWORD } from '../../demo/logins.ts';
import { Agent } from '../support/agent.ts';
import { authenticatorCode, enrolAuthenticator, NEW_PASSWORD, otherThan } from '../support/guest.ts';
import { type Demo, expect, openConsole, test } from './fixtures.ts';
import { expireSignIns } from './sign-ins.ts';
import { HOSTS, keyboardIn, visitor } from './visitor.ts';

const ADMIN = 'admin@example.com';
const AGREE = 'I agree to the privacy policy';
const INCORRECT = 'The code you entered is incorrect, please try again.';
const TWOFA = 'Two-factor authentication required';

/** A code works once, and enrolment has used that of the present period. */
const nextCode = (secret: string) => authenticatorCode(secret, Date.now() + 30 * SECOND);

/** Turns a second factor on in the profile, logs out, and gives the recovery codes. */
async function enrol(page: Page, demo: Demo, choice: string, firstCode: () => Promise<string>) {
  const [profile, dialog] = [keyboardIn(page.locator('body')), keyboardIn(page.getByRole('dialog'))];
  await openConsole(page, demo, '/admin/user/profile');
  await profile.press(choice);
  await dialog.submit({ 'Current password': PASSWORD });
  await dialog.fill({ Code: await firstCode() });
  const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  const recoveryCodes = await codes.allTextContents();
  await dialog.press('Done');
  await expect(page.getByText(/^On, /)).toBeVisible();
  await profile.press('Log out');
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  return recoveryCodes;
}

async function answerProvider(page: Page, Address: string, { vouched = true } = {}) {
  const provider = keyboardIn(page.locator('body'));
  await provider.fill({ Address });
  if (!vouched) await provider.toggle('Vouch for this address');
  await provider.press('Continue');
}

for (const host of HOSTS) {
  test.describe(`by keyboard in ${host}`, () => {
    test('a stranger registers, resumes after a reload and a later sign-in, and gets a trial', async ({
      page,
      demo,
    }) => {
      const guest = visitor(host, page, demo);
      await guest.open();
      await guest.press('Create an account');
      await guest.expectScreen('Start your free trial', '/register');
      await guest.submit({ Email: ADMIN });
      await expect(guest.scope.getByRole('alert')).toContainText('The email you entered is already in use');
      await guest.submit({ Email: ' New@Example.COM ' });

      await guest.expectScreen('Verify your email', '/verify');
      await expect(guest.scope.getByText('new@example.com')).toBeVisible();
      await guest.press('Send');
      await expect(guest.field('Code')).toBeFocused();
      await expect(guest.control('Verify')).toBeDisabled();
      const { code } = await guest.outbox.next('new@example.com');
      await guest.submit({ Code: otherThan(code) });
      await expect(guest.scope.getByRole('alert')).toContainText(INCORRECT);
      await guest.submit({ Code: code });

      await guest.expectScreen('About you', '/register/user');
      await page.reload();
      await guest.expectScreen('About you', '/register/user');
      await guest.fill({ 'First name': 'Test', 'Last name': 'Person', Password: 'letters1' });
      await expect(guest.scope.getByRole('listitem').filter({ hasText: 'missing' })).toHaveText([
        /symbol/,
        /Confirmed/,
      ]);
      await guest.submit({ Password: PASSWORD, 'Confirm password': PASSWORD });

      await guest.expectScreen('Your organization', '/register/organisation');
      await guest.press('Log out');
      await guest.expectScreen('Sign in', '/login');
      await guest.signIn('new@example.com');
      await guest.expectScreen('Your organization', '/register/organisation');
      await guest.fill({ 'Organization name': 'Corner Bakery', Sector: 'Pets', Region: 'Europe' });
      await guest.press('Create account');
      await expect(guest.scope.getByRole('checkbox', { name: AGREE })).toHaveAccessibleDescription('Required');
      await guest.toggle(AGREE);
      await guest.press('Create account');
      await guest.expectSignedIn('Test');
      await expect(page.getByText(/^5\s*Active$/)).toBeVisible();
    });

    test('an authenticator is asked for at once, and a recovery code stands in for it', async ({ page, demo }) => {
      let secret: string;
      const [recoveryCode] = await enrol(page, demo, 'Use an authenticator app', async () => {
        await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
        secret = (await page.getByRole('code').textContent()).replaceAll(' ', '');
        return authenticatorCode(secret, Date.now());
      });

      const guest = visitor(host, page, demo);
      await guest.open();
      await guest.signIn();
      await guest.expectScreen(TWOFA, '/twofa/authenticator');
      await expect(guest.field('Code')).toBeFocused();
      await page.keyboard.type(otherThan(nextCode(secret)));
      await expect(guest.scope.getByRole('alert')).toHaveText(INCORRECT);
      await expect(guest.field('Code')).toHaveAttribute('aria-invalid', 'true');
      const code = nextCode(secret);
      await page.keyboard.type(code[0]);
      await expect(guest.scope.getByRole('alert')).toBeHidden();
      await page.keyboard.type(code.slice(1));
      await guest.expectSignedIn();

      await guest.press('Log out');
      await guest.signIn();
      await guest.press('Use a recovery code');
      await guest.submit({ 'Recovery code': recoveryCode.toLowerCase() });
      await guest.expectSignedIn();
    });

    test('a mailed code is sent on request, and read whole when a phone fills it in', async ({ page, demo }) => {
      const guest = visitor(host, page, demo);
      await enrol(page, demo, 'Use email codes', async () => (await guest.outbox.next(ADMIN)).code);

      await guest.open();
      await guest.signIn();
      await guest.expectScreen(TWOFA, '/twofa/email');
      await guest.press('Send');
      await guest.outbox.next(ADMIN);
      await guest.press('Send a new code');
      await expect(guest.scope.getByText('A new code is on its way.')).toBeVisible();
      const { code } = await guest.outbox.next(ADMIN);
      await expect(guest.field('Code')).toBeFocused();
      await page.keyboard.insertText(`${code.slice(0, 3)}-${code.slice(3)}`);
      await guest.expectSignedIn();
    });

    test('a locked user resets the password through the mailed link, and is let in again', async ({ page, demo }) => {
      const guesser = new Agent(demo.url);
      for (let count = 0; count < LIMITS.wrongPasswords; count++) await guesser.login(ADMIN, 'Wrong-pass1!');
      const guest = visitor(host, page, demo);
      await guest.open();
      await guest.signIn();
      await expect(guest.scope.getByRole('alert')).toContainText('Your account is locked');

      await guest.press('Forgot password?');
      await guest.expectScreen('Forgot your password?', '/password/remind');
      await guest.submit({ Email: ADMIN });
      await expect(guest.scope.locator(':focus')).toContainText('Reminder sent!');

      const tab = await page.context().newPage();
      await tab.goto((await guest.outbox.next(ADMIN)).link);
      await expect(tab).toHaveTitle('Reset your password · Northlight');
      const reset = keyboardIn(tab.getByRole('main'));
      await reset.submit({ Email: ADMIN, 'New password': NEW_PASSWORD, 'Confirm password': 'different' });
      await expect(reset.field('Confirm password')).toHaveAccessibleDescription('The passwords do not match.');
      await reset.submit({ 'Confirm password': NEW_PASSWORD });
      await expect(tab.getByText('Password reset successfully, you can now login.')).toBeVisible();
      await tab.close();

      await guest.press('Back to sign-in');
      await guest.expectScreen('Sign in', '/login');
      await guest.signIn(ADMIN, NEW_PASSWORD);
      await guest.expectSignedIn();
    });

    test('new terms must be accepted before anything else, also by someone who is already in', async ({
      page,
      demo,
    }) => {
      const reseller = await demo.api('reseller');
      await reseller.call('PUT', '/brand', { terms_url: 'https://example.com/terms-2' });
      const guest = visitor(host, page, demo);
      await guest.open();
      await guest.signIn('reseller@example.com');
      await guest.expectScreen('Privacy and Terms', '/admin/user/profile/legal');
      await expect(guest.control('Terms of service')).toHaveAttribute('href', 'https://example.com/terms-2');
      await expect(guest.control('Go to Account')).toBeDisabled();
      await guest.toggle(AGREE);
      await guest.press('Go to Account');
      await guest.expectSignedIn();

      await reseller.call('PUT', '/brand', { terms_url: 'https://example.com/terms-3' });
      const modal = keyboardIn(page.getByRole('dialog', { name: 'Privacy and Terms' }));
      await expect(modal.control('Terms of service')).toHaveAttribute('href', 'https://example.com/terms-3');
      await modal.toggle(AGREE);
      await modal.press('Go to Account');
      await expect(modal.scope).toBeHidden();
    });

    test('a provider signs in only an address that it vouches for, and signs a stranger up', async ({ page, demo }) => {
      const guest = visitor(host, page, demo);
      await guest.open();
      await guest.press('Microsoft');
      await answerProvider(page, ADMIN, { vouched: false });
      await expect(guest.scope.getByRole('alert')).toContainText('does not vouch for this email address');

      await guest.press('Google');
      await answerProvider(page, ADMIN);
      await guest.expectSignedIn();
      if (!guest.inConsole) expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);

      await guest.press('Log out');
      await guest.press('Create an account');
      await guest.expectScreen('Start your free trial', '/register');
      await guest.press('Microsoft');
      await answerProvider(page, 'new@example.com');
      await guest.expectScreen('Your organization', '/register/organisation');
    });

    test('unsaved input outlasts the re-login modal and the two-factor modal', async ({ page, demo }) => {
      const guest = visitor(host, page, demo);
      await guest.open();
      await guest.signIn();
      await guest.expectSignedIn();
      if (guest.inConsole) await guest.press('Devices');
      await expect(page.getByRole('row', { name: 'Leeds' })).toBeVisible();
      const work = keyboardIn(page.locator(guest.inConsole ? 'body' : 'signage-register-devices'));
      await work.press('Register devices');
      await work.fill({ 'Device code': 'BK7' });
      const address = page.url();

      await expireSignIns(demo);
      const relogin = keyboardIn(page.getByRole('dialog', { name: 'Your Session has expired.' }));
      await expect(relogin.field('Password')).toBeFocused();
      await page.keyboard.press('Escape');
      await relogin.submit({ Password: PASSWORD });
      await expect(relogin.scope).toBeHidden();
      await expect(work.field('Device code')).toHaveValue('BK7');
      await expect(work.field('Device code')).toBeFocused();

      const { secret } = await enrolAuthenticator(await demo.api('admin'), Date.now());
      const twofa = keyboardIn(page.getByRole('dialog', { name: TWOFA }));
      await twofa.fill({ Code: nextCode(secret) });
      await expect(twofa.scope).toBeHidden();
      await expect(work.field('Device code')).toHaveValue('BK7');
      await expect(page).toHaveURL(address);

      await expireSignIns(demo);
      await relogin.press('Log out');
      await guest.expectScreen('Sign in', '/login');
    });
  });
}
