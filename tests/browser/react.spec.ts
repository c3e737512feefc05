import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { bundleWithReact } from '../../src/tooling/real-react.ts';
import { startHostSite } from '../support/host-site.ts';
import { scratchFolder } from '../support/scratch.ts';
import { newScreen } from '../support/screen.ts';
import { expect, expectAccessible, signIn, startDemo, test } from './fixtures.ts';

/** A site that renders the fixture on a server and hydrates it, with React's development checks on. */
async function startHost(workspace: string) {
  const folder = scratchFolder();
  const site = await startHostSite();
  const demo = await startDemo(4, { EMBED_ORIGINS: site.url });
  const fixture = (name: string) => [resolve('tests/fixtures/react', name)];

  const outfile = join(folder.path, 'server.cjs');
  await bundleWithReact(workspace, { entryPoints: fixture('client.tsx'), outdir: folder.path });
  await bundleWithReact(workspace, {
    entryPoints: fixture('server.tsx'),
    outfile,
    platform: 'node',
    format: 'cjs',
    splitting: false,
    logLevel: 'error',
  });
  const rendered = spawnSync(process.execPath, [outfile, demo.url], { encoding: 'utf8', env: {} });
  site.serve('/', rendered.stdout);
  site.serveBundle(folder.path);

  return {
    url: site.url,
    demo,
    rendered,
    async remove() {
      await demo.remove();
      site.close();
      folder.remove();
    },
  };
}

for (const [major, workspace] of [
  [18, 'tests/react-18'],
  [19, 'demo/react'],
] as const) {
  test.describe(`React ${major} in StrictMode`, () => {
    let host: Awaited<ReturnType<typeof startHost>>;
    test.beforeAll(async () => {
      host = await startHost(workspace);
    });
    test.afterAll(() => host.remove());

    test('a server renders the tags with their attributes, and no warning', () => {
      const { stdout, stderr } = host.rendered;
      expect(stderr).toBe('');
      expect(stdout).toContain(`<title>React ${major}.`);
      expect(stdout).toContain(`<signage-login api-url="${host.demo.url}" lang="en" class="login">`);
      expect(stdout).toContain(`<signage-register-devices api-url="${host.demo.url}">`);
    });

    test('after hydration, props steer the widgets and each event is heard once', async ({ page }) => {
      const complaints = [];
      page.on('console', (message) => {
        const failedRequest = message.text().startsWith('Failed to load resource');
        if (['error', 'warning'].includes(message.type()) && !failedRequest) complaints.push(message.text());
      });
      const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
      const table = page.locator('signage-devices');
      await page.goto(host.url);

      await page.getByText(/forgot/i).click();
      await signIn(page);
      await expect(table.getByRole('row', { name: 'Leeds' })).toBeVisible();
      await expect(page.getByRole('dialog')).toHaveCount(0);

      await click('Open');
      const { code } = await newScreen(host.demo.url);
      await page.getByLabel('Device code').fill(code);
      await expect(page.getByText('Device has been added successfully!')).toBeVisible();
      await page.keyboard.press('Escape');

      // Each event draws the host again, which must neither reopen the modal nor restore the search.
      await table.getByRole('searchbox').fill(code);
      await expect(table.getByRole('row', { name: 'Leeds' })).toHaveCount(0);
      await table.getByRole('row', { name: code }).getByRole('checkbox').check();
      await click('Read the ref');
      await expect(page.getByRole('dialog')).toHaveCount(0);

      await click('Leave');
      await click('German');
      await expect(page.getByLabel('Passwort', { exact: true })).toBeVisible();
      await expect(page.getByLabel('Heard')).toHaveText(
        `to remind, in admin@example.com, registered ${code}, selected 1, search ${code}, out`,
      );
      expect(complaints).toEqual([]);
    });

    test("when an element's code cannot be fetched, onError hears it and the host lives on", async ({ page }) => {
      await page.route('**/chunks/login-*', (route) => route.abort());
      await page.goto(host.url);
      await expect(page.getByLabel('Heard')).toHaveText('error network');
    });
  });
}

test("the demo's React host fetches the table only once it shows one", async ({ page, demo }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasTable = async () => (await Promise.all(scripts)).some((script) => script.includes('header-row'));

  await page.goto(`${demo.portal}/react`);
  await expect(page.getByText(/^Built with React 19\./)).toBeVisible();
  await expect(page.getByLabel('Password', { exact: true })).toBeVisible();
  const tableBeforeSignIn = await hasTable();

  await signIn(page);
  await expect(page.getByRole('heading', { name: /^Welcome back, \w+/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Rename Leeds' })).toBeAttached();
  expect([tableBeforeSignIn, await hasTable()]).toEqual([false, true]);
  await expectAccessible(page);

  await page.getByLabel('Read-only').check();
  await expect(page.getByRole('button', { name: 'Rename Leeds' })).toHaveCount(0);
  await page.getByLabel('Read-only').uncheck();
  await expect(page.getByRole('button', { name: 'Rename Leeds' })).toBeAttached();

  await page.route('**/auth/logout?*', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByText('you may still be signed in')).toBeVisible();

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByLabel('Password', { exact: true })).toBeVisible();
});
