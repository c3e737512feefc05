import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { onTestFinished, test } from 'vitest';
import { readSettings } from '#server/kernel/platform/settings.ts';
import { startServer } from '#server/server.ts';
import { seed } from '../../demo/seed.ts';
import { signIn } from '../browser/fixtures.ts';
import { launchOptions } from '../support/chromium.ts';
import { startHostSite } from '../support/host-site.ts';
import { scratchFolder } from '../support/scratch.ts';
import { renameChunks } from './next-build.ts';

test('a page that is left open across an upgrade goes on, and loads what it had not needed before', async () => {
  const [folder, site, browser] = [scratchFolder(), await startHostSite(), await chromium.launch(launchOptions)];
  const settings = readSettings({ EMBED_ORIGINS: site.url, LOG_LEVEL: 'warn' });
  const options = { host: '127.0.0.1', port: 0, dataFolder: join(folder.path, 'data'), settings };
  let server = await startServer({ ...options, prepare: async (platform) => void (await seed(platform, 4)) });
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    site.close();
    folder.remove();
  });

  const page = await browser.newPage({ locale: 'en-GB' });
  await page.goto(
    site.serve(
      '/',
      `<script type="module" src="${server.url}/widgets/signage.js"></script><signage-login></signage-login>`,
    ),
  );
  await signIn(page);
  await page.getByText('Signed in as').waitFor();

  const publicFolder = join(folder.path, 'next');
  cpSync('dist/public', publicFolder, { recursive: true });
  renameChunks(join(publicFolder, 'widgets'));
  await server.close();
  server = await startServer({ ...options, port: Number(new URL(server.url).port), publicFolder });

  await page.evaluate(`document.body.append(document.createElement('signage-devices'))`);
  await page.getByRole('link', { name: /^Leeds/ }).click();
  await expect(page.getByLabel('Notes')).toBeVisible({ timeout: 15_000 });

  const fetched = page.waitForRequest(/-next\.js$/);
  await page.reload();
  await fetched;
  await page.getByText('Signed in as').waitFor();
});
