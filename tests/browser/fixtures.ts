import { readFileSync } from 'node:fs';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type { ElementContext } from 'axe-core';
import { PASSWORD } from '../../demo/logins.ts';
import { Agent } from '../support/agent.ts';
import type { Demo } from '../support/demo.ts';
import { demos, startSeededDemo as startDemo } from './seeded-demo.ts';

export { type Demo, expect, startDemo };

export const test = base.extend<{ devices: number; demo: Demo; player: Page }>({
  devices: [4, { option: true }],

  async demo({ devices }, use) {
    const demo = await startDemo(devices);
    await use(demo);
    await demo.remove();
  },

  /** `/player` in a browser context of its own. */
  async player({ browser, demo }, use) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    const player = await context.newPage();
    await player.goto(`${demo.url}/player`);
    await use(player);
    await context.close();
  },

  async page({ page }, use) {
    const thrown: Error[] = [];
    const note = (error: Error) => thrown.push(error);
    // A test's demo is removed before its page, which may then lose what it is still fetching.
    const stopNoting = () => page.off('pageerror', note);
    page.on('pageerror', note);
    demos.once('removing', stopNoting);
    await use(page);
    demos.off('removing', stopNoting);
    expect(thrown).toEqual([]);
  },
});

export async function signIn(within: Page | Locator, name = 'admin', password = PASSWORD) {
  await within.getByLabel('Email', { exact: true }).fill(name.includes('@') ? name : `${name}@example.com`);
  await within.getByLabel('Password', { exact: true }).fill(password);
  await within.getByRole('button', { name: 'Sign in', exact: true }).click();
}

/** Signs in by the API, which spares drawing the form. */
export async function openConsole(page: Page, demo: Demo, path: string, name = 'admin') {
  const { cookies } = await new Agent(demo.url).signIn(name.includes('@') ? name : `${name}@example.com`);
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url: demo.url })));
  await page.goto(demo.url + path);
  await expect(page.getByRole('navigation', { name: 'Breadcrumbs' })).toBeAttached();
}

export async function pairingCode(player: Page) {
  return (await player.getByLabel('Pairing code').textContent()) as string;
}

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

export async function expectAccessible(page: Page, within: ElementContext = 'html') {
  // axe does not wait, and a page's styles or a dialog's code may still be on their way.
  const styled = () =>
    [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')].every(({ sheet }) => sheet);
  await expect.poll(() => page.evaluate(styled)).toBe(true);
  if (typeof within === 'string') await page.locator(within).first().waitFor({ state: 'attached' });
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(`${AXE};0`);
  const audit = () =>
    page.evaluate(async (include) => {
      const { violations } = await (window as any).axe.run(
        { include: [include] },
        {
          runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
          resultTypes: ['violations'],
          iframes: false,
        },
      );
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    }, within as any);
  // axe misreads a page that moves during its run, so a fault counts if the next run finds it too.
  const faults: string[] = await audit();
  const confirmed = faults.length > 0 ? (await audit()).filter((fault) => faults.includes(fault)) : [];
  expect(confirmed).toEqual([]);
}
