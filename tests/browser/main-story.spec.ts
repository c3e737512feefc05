import type { Locator, Page } from '@playwright/test';
import { expect, pairingCode, signIn, test } from './fixtures.ts';

async function registerScreen(within: Page | Locator, player: Page) {
  const code = await pairingCode(player);
  await within.getByRole('button', { name: 'Register devices' }).click();
  await within.getByLabel('Device code').pressSequentially(code.toLowerCase());
  await expect(within.getByRole('list', { name: 'Successfully added devices' })).toContainText(code);
  await expect(player.getByRole('heading', { name: `Screen ${code}` })).toBeVisible();
  await within.getByRole('button', { name: 'Done' }).click();
  return code;
}

async function renameOnline(table: Page | Locator, player: Page, code: string) {
  const row = table.getByRole('row', { name: code });
  await expect(row).toContainText('Online');
  await row.getByRole('button', { name: 'Rename' }).click();
  await table.getByRole('textbox', { name: 'Name' }).fill('<img src=x> Foyer');
  await table.getByRole('textbox', { name: 'Name' }).press('Enter');
  await expect(player.getByRole('heading')).toHaveText('<img src=x> Foyer');
  await expect(player.getByRole('img', { name: 'Northlight' })).toBeVisible();
}

function countLoads(...pages: Page[]) {
  const loads: string[] = [];
  for (const page of pages) page.on('load', () => loads.push(page.url()));
  return loads;
}

/** The Cookie header of every request and socket handshake, as Chromium put it on the wire. */
async function recordCookies(page: Page) {
  const sent: (string | undefined)[] = [];
  const cdp = await page.context().newCDPSession(page);
  const note = (headers: Record<string, string>) => headers.Host?.startsWith('127.0.0.1') && sent.push(headers.Cookie);
  cdp.on('Network.requestWillBeSentExtraInfo', ({ headers }) => note(headers));
  cdp.on('Network.webSocketWillSendHandshakeRequest', ({ request }) => note(request.headers));
  await cdp.send('Network.enable');
  return sent;
}

test("on a reseller's site: sign in, register a screen, watch it live", async ({ page, demo, player }) => {
  expect([new URL(demo.portal).hostname, new URL(demo.url).hostname]).toEqual(['localhost', '127.0.0.1']);
  const cookies = await recordCookies(page);
  await page.goto(demo.portal);
  const loads = countLoads(page, player);
  const cards = page.locator('signage-dashboard').first();
  await expect(cards).toHaveText(/Sign in to see this/);

  await signIn(page.locator('signage-login'));
  await expect(cards.getByRole('link', { name: '4 Online' })).toBeVisible();
  const code = await registerScreen(page.locator('signage-register-devices'), player);
  await expect(cards.getByRole('link', { name: '5 Online' })).toBeVisible();
  await expect(cards.getByRole('link', { name: '5 Total' })).toBeVisible();
  await renameOnline(page.locator('signage-devices'), player, code);

  expect([loads, page.url()]).toEqual([[], `${demo.portal}/`]);
  expect(cookies.length).toBeGreaterThan(10);
  expect(cookies.filter(Boolean)).toEqual([]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

  // Only a reload uses the refresh cookie, which also shows that the recording can see one.
  await page.reload();
  await expect(page.getByRole('row', { name: 'Foyer' })).toBeVisible();
  expect(cookies.filter(Boolean)).toEqual([expect.stringMatching(/^signage_refresh_/)]);
});

test('in the console: sign in, register a screen, watch it live', async ({ page, demo, player }) => {
  await page.goto(demo.url);
  const loads = countLoads(page, player);
  await signIn(page);
  await expect(page.getByRole('link', { name: '4 Online' })).toBeVisible();

  await page.getByRole('link', { name: '4 Total' }).click();
  await renameOnline(page, player, await registerScreen(page, player));
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('link', { name: '5 Online' })).toBeVisible();
  expect(loads).toEqual([]);
});

test('a screen outlasts a reload and a restart, and pairs anew once deleted', async ({ page, demo, player }) => {
  await page.goto(`${demo.url}/admin/devices`);
  await signIn(page);
  const first = await pairingCode(player);
  await player.reload();
  const code = await registerScreen(page, player);
  expect(code).toBe(first);
  await player.reload();
  await expect(player.getByRole('heading', { name: code })).toBeVisible();

  await demo.stop();
  await expect(player.getByRole('status')).toContainText('No connection');
  await expect(player.getByRole('heading', { name: code })).toBeVisible();
  await demo.start();
  await expect(player.getByRole('status')).toBeHidden();
  await renameOnline(page, player, code);

  await page.getByRole('button', { name: 'Actions for <img src=x> Foyer' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('row', { name: 'Foyer' })).toBeHidden();
  expect(await pairingCode(player)).not.toBe(code);
});

test('a screen pairs on a network that lets no socket through', async ({ page, demo }) => {
  await page.routeWebSocket(/./, (socket) => socket.close());
  await page.goto(`${demo.url}/player`);
  const code = await pairingCode(page);
  await (await demo.api('admin')).post('/devices/register', { type: 'codes', codes: [code] });
  await expect(page.getByRole('heading', { name: `Screen ${code}` })).toBeVisible();
});
