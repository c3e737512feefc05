import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { PASSWORD } from '../../demo/logins.ts';
import { Agent } from '../support/agent.ts';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

export { expect };

/** The built demo in a process of its own: the server on 127.0.0.1, and the portal on localhost. */
export async function startDemo(devices: number, env: Record<string, string> = {}) {
  const folder = scratchFolder();
  const launch = (port: string, portalPort: string) =>
    runCli(
      ['demo', '--data', folder.path, '--devices', String(devices), '--port', port, '--portal-port', portalPort],
      env,
    );
  let run = await launch('0', '0');
  const [url, portal] = [run.printed('Console'), run.printed('portal')];
  if (!url) throw new Error(run.stderr);
  return {
    url,
    portal,
    folder: folder.path,
    brand: run.printed('Branded console').split('/').pop(),
    api: (name: string) => new Agent(url).signIn(`${name}@example.com`),
    stop: () => run.stop(),
    async start() {
      run = await launch(new URL(url).port, new URL(portal).port);
    },
    async remove() {
      await run.stop();
      folder.remove();
    },
  };
}

export type Demo = Awaited<ReturnType<typeof startDemo>>;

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
    page.on('pageerror', (error) => thrown.push(error));
    await use(page);
    expect(thrown).toEqual([]);
  },
});

export async function signIn(within: Page | Locator, name = 'admin', password = PASSWORD) {
  await within.getByLabel('Email', { exact: true }).fill(name.includes('@') ? name : `${name}@example.com`);
  await within.getByLabel('Password', { exact: true }).fill(password);
  await within.getByRole('button', { name: 'Sign in', exact: true }).click();
}

export async function openConsole(page: Page, demo: Demo, path: string, name = 'admin') {
  await page.goto(demo.url + path);
  await signIn(page, name);
  await expect(page.getByRole('navigation', { name: 'Breadcrumbs' })).toBeAttached();
}

export async function pairingCode(player: Page) {
  return (await player.getByLabel('Pairing code').textContent()) as string;
}

export async function expectAccessible(page: Page, within: Parameters<AxeBuilder['include']>[0] = 'html') {
  // Legacy mode differs only for frames, which no page has, and it spares a new tab for each check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include(within)
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
  ).toEqual([]);
}
