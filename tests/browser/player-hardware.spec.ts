import { expect, expectAccessible, openConsole, pairingCode, test } from './fixtures.ts';
import { adminOf } from './watching.ts';

test.use({ devices: 0 });

const READY = 'This screen is connected and ready.';

test('a browser that is too old says so in three languages, and asks for no code', async ({ page, demo }) => {
  const calls: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await page.addInitScript(`CSS.supports = (_, value) => !value.includes('min(')`);
  await page.goto(`${demo.url}/player`, { waitUntil: 'networkidle' });
  await expect(page.getByRole('alert')).toHaveText(/too old.*Chromium 79.*zu alt.*Chromium 79.*устарел.*Chromium 79/);
  expect(calls).toEqual([]);
});

test('a page whose script cannot be had starts once it can, and asks the browser to keep its storage', async ({
  page,
  demo,
}) => {
  await page.clock.install();
  await page.addInitScript('navigator.storage.persist = async () => (window.asked = true)');
  await page.route('**/main-*.js', (route) => route.abort(), { times: 1 });
  await page.goto(`${demo.url}/player`);
  await page.clock.fastForward(5000);
  await expect(page.getByLabel('Pairing code')).toBeVisible();
  expect(await page.evaluate('window.asked')).toBe(true);
});

test('a copy of a paired screen is found, and is given a pairing code', async ({ player, browser, demo, page }) => {
  const admin = await adminOf(player, demo);
  await expect(player.getByText(READY)).toBeVisible();
  const box = await browser.newContext({ storageState: await player.context().storageState() });
  const copy = await box.newPage();
  await copy.goto(`${demo.url}/player`);
  await expect(copy.getByText(READY)).toBeVisible();

  await openConsole(page, demo, `/admin/devices/edit/${admin.id}`);
  const warning = page.getByText('More than one screen is running as this device');
  await expect(warning).toBeVisible({ timeout: 40_000 });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Unpair the copy' }).click();
  await page.getByRole('button', { name: 'Give it a pairing code' }).click();

  expect(await pairingCode(copy)).toHaveLength(6);
  await expect(warning).toBeHidden();
  await expect(player.getByText(READY)).toBeVisible();
  expect((await adminOf(copy, demo)).id).not.toBe(admin.id);
  await box.close();
});
