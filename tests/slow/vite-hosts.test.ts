import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { signIn } from '../browser/fixtures.ts';
import { startDemo } from '../support/demo.ts';
import { startHostSite } from '../support/host-site.ts';
import { addLayouts, expectRouted } from '../support/routed-app.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openBrowser, run } from './installing.ts';

const scratch = scratchFolder();
const tarball = join(
  scratch.path,
  `placard-widgets-${JSON.parse(readFileSync('widgets/package.json', 'utf8')).version}.tgz`,
);
const shown = expectPage.configure({ timeout: 30_000 });

/** The manual's examples under a heading, each by the file that its first line names. */
function examplesFor(heading: string) {
  const section = readFileSync('docs/packages.md', 'utf8')
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/```\w+\n(?:\/\/|<!--) (\S+).*\n([\s\S]*?)```/g)].map(([, path, code]) => ({
    path,
    code,
  }));
}

// This checkout's build will do: packaging.test.ts packs a fresh one.
beforeAll(() => run('.', 'npm', 'pack', './widgets', '--ignore-scripts', '--pack-destination', scratch.path), 120_000);
afterAll(scratch.remove, 120_000);

test.each(['React', 'Vue'])(
  "the manual's %s app type-checks, builds with Vite, and follows its router",
  async (host) => {
    const site = await startHostSite();
    onTestFinished(site.close);
    const demo = await startDemo(2, { EMBED_ORIGINS: site.url });
    onTestFinished(demo.remove);

    const project = join(scratch.path, host);
    cpSync(`tests/fixtures/vite-${host.toLowerCase()}`, project, { recursive: true });
    for (const { path, code } of examplesFor(host)) writeFileSync(join(project, path), code);
    for (const file of readdirSync(join(project, 'src')).map((name) => join(project, 'src', name)))
      writeFileSync(file, readFileSync(file, 'utf8').replaceAll('https://signage.example.com', demo.url));
    await run(project, 'npm', 'install', '--no-audit', '--prefer-offline', tarball);
    await run(project, 'npm', 'run', 'build');
    site.serveBundle(join(project, 'dist'));
    site.serve('*', readFileSync(join(project, 'dist/index.html')));

    const page = await (await openBrowser()).newPage();
    const thrown: Error[] = [];
    page.on('pageerror', (error) => thrown.push(error));
    const layout = await addLayouts(demo);
    await page.goto(`${site.url}/signage/layouts/edit/${layout.id}`);
    await signIn(page);
    await shown(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue(layout.name);
    await expectRouted(page, `${site.url}/signage`, layout, shown);

    await page.getByRole('link', { name: 'Our schedules' }).click();
    await shown(page.getByRole('heading', { name: 'Channels' })).toBeAttached();
    await page.getByRole('link', { name: 'Our designs' }).click();
    await page.getByRole('row', { name: 'Lobby' }).getByRole('checkbox').check();
    await shown(page.getByRole('heading', { name: 'Ticked: 1' })).toBeVisible();
    await page.goBack();
    await shown(page.getByRole('heading', { name: 'Channels' })).toBeAttached();
    await shown(page).toHaveURL(`${site.url}/signage/channels`);
    expect(thrown).toEqual([]);
  },
);
