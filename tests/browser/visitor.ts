import type { Locator, Page } from '@playwright/test';
import { PASSWORD } from '../../demo/logins.ts';
import { outboxOf } from '../support/mailbox.ts';
import { type Demo, expect } from './fixtures.ts';

export const HOSTS = ['the console', 'a widget'] as const;

const MOST_TAB_STOPS = 120;

/** Someone with no mouse, who works within one part of the page. */
export function keyboardIn(scope: Locator) {
  const { keyboard } = scope.page();
  const field = (label: string) => scope.getByLabel(label, { exact: true });
  const control = (name: string) =>
    scope.getByRole('button', { name, exact: true }).or(scope.getByRole('link', { name, exact: true }));

  async function reach(target: Locator) {
    await expect(target).toBeEnabled();
    const element = await target.elementHandle();
    for (let stop = 0; stop < MOST_TAB_STOPS; stop++) {
      if (await element.evaluate((node) => node.matches(':focus'))) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${target}.`);
  }

  const hands = {
    scope,
    field,
    control,
    async fill(values: Record<string, string>) {
      for (const [label, value] of Object.entries(values)) {
        await reach(field(label));
        await keyboard.press('ControlOrMeta+a');
        await keyboard.type(value);
      }
    },
    async submit(values: Record<string, string>) {
      await hands.fill(values);
      await keyboard.press('Enter');
    },
    async press(name: string) {
      await reach(control(name));
      await keyboard.press('Enter');
    },
    async toggle(name: string) {
      await reach(scope.getByRole('checkbox', { name }));
      await keyboard.press('Space');
    },
    signIn: (Email = 'admin@example.com', Password = PASSWORD) => hands.submit({ Email, Password }),
  };
  return hands;
}

/** The same guest in either host, so that a flow is written once. */
export function visitor(host: (typeof HOSTS)[number], page: Page, demo: Demo) {
  const inConsole = host === 'the console';
  const home = inConsole ? `${demo.url}/login/${demo.brand}` : `${demo.portal}/?from=a%20b&tag=1&tag=2#overview`;
  const scope = page.locator(inConsole ? 'body' : 'signage-login');

  return {
    ...keyboardIn(scope),
    inConsole,
    outbox: outboxOf(() => demo.folder),
    open: () => page.goto(home),
    /** The console shows a screen at its own address. A widget leaves its host's alone. */
    async expectScreen(heading: string, path: string) {
      await expect(scope.getByRole('heading', { name: heading, exact: true })).toBeVisible();
      await expect(page).toHaveURL(inConsole ? `${demo.url}${path}/${demo.brand}` : home);
    },
    async expectSignedIn(firstName = 'Demo') {
      const name = inConsole ? `Welcome, ${firstName}` : `Signed in as ${firstName}`;
      await expect(scope.getByRole('heading', { name })).toBeVisible();
      await expect(page).toHaveURL(inConsole ? `${demo.url}/admin` : home);
    },
  };
}
