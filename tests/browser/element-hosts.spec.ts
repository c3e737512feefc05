import type { Locator, Page } from '@playwright/test';
import { expect, signIn } from './fixtures.ts';
import { heard, test } from './hosting.ts';

// What a host may do to an element at any moment, and elements beside each other.

const link = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true });
const nameField = (within: Locator) => within.getByRole('textbox', { name: 'Name', exact: true }).first();
const question = (page: Page) => page.getByRole('dialog', { name: 'Leave without saving?' });
const set = (element: Locator, values: object) =>
  element.evaluate((node, given) => void Object.assign(node, given), values);
const unsaved = (element: Locator) => element.evaluate((node: any) => node.unsaved);

async function change(element: Locator, name: string) {
  await link(element, name).first().click();
  await nameField(element).fill('Changed');
  await expect.poll(() => unsaved(element)).toBe(true);
}

test('unsaved work outlasts new `sections`, and Back followed by Forward', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-app path="/channels" sections="channels"></signage-app>');
  const app = page.locator('signage-app');
  await change(app, 'Menus');
  const path = await app.getAttribute('path');
  await set(app, { path: '/channels' });
  await expect(question(page)).toBeVisible();
  await set(app, { path });
  await expect(question(page)).toBeHidden();
  await page.keyboard.press('Escape');

  await set(app, { sections: 'channels media' });
  await expect(link(app.getByRole('navigation', { name: 'Menu' }), 'Media')).toBeVisible();
  await expect(nameField(app)).toHaveValue('Changed');
});

test('who has agreed to discard is not asked again, until they work on', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-channels></signage-channels>');
  const channels = page.locator('signage-channels');
  await change(channels, 'Menus');
  await channels.evaluate((node: any) =>
    node.addEventListener('signage-navigate', (event) => {
      event.preventDefault();
      const warned = !dispatchEvent(new Event('beforeunload', { cancelable: true }));
      node.title = `unsaved: ${node.unsaved}, warned: ${warned}`;
    }),
  );
  await link(channels, 'Back to Channels').click();
  await question(page).getByRole('button', { name: 'Discard and leave' }).click();
  await expect(channels).toHaveAttribute('title', 'unsaved: false, warned: false');

  await expect(question(page)).toBeHidden();
  await nameField(channels).fill('Changed again');
  await link(channels, 'Back to Channels').click();
  await expect(question(page)).toBeVisible();
});

test('a hidden element keeps its work, and does not block the page with a question', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-channels></signage-channels>');
  const channels = page.locator('signage-channels');
  await change(channels, 'Menus');
  const item = await channels.getAttribute('item');
  await set(channels, { hidden: true, item: '' });
  await expect(channels).toHaveAttribute('item', item);
  await expect(channels.locator('dialog')).toHaveCount(0);
  await set(channels, { hidden: false });
  await expect(nameField(channels)).toHaveValue('Changed');
});

test('a link to an element with unsaved work is told only once the user agrees', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-devices></signage-devices><signage-channels></signage-channels>');
  const [devices, channels] = [page.locator('signage-devices'), page.locator('signage-channels')];
  await change(channels, 'Menus');
  await link(devices, 'Welcome').first().click();
  await expect(question(page)).toBeVisible();
  expect(await heard(page, 'navigate')).toHaveLength(1);
  await question(page).getByRole('button', { name: 'Discard and leave' }).click();
  await expect(nameField(channels)).toHaveValue('Welcome');

  await devices.getByRole('row').nth(1).getByRole('link').first().click();
  await nameField(devices).fill('Changed');
  await expect.poll(() => unsaved(devices)).toBe(true);
});

test('a table that the host reveals on the event is the only one to open', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-dashboard></signage-dashboard><signage-devices hidden></signage-devices>');
  const [dashboard, devices] = [page.locator('signage-dashboard'), page.locator('signage-devices')];
  await devices.getByRole('searchbox', { includeHidden: true }).waitFor({ state: 'attached' });
  await devices.evaluate((node: any) => addEventListener('signage-navigate', () => (node.hidden = false)));
  await dashboard.getByRole('link', { name: /^[\d,]+ Offline$/ }).click();
  await expect(devices).toHaveAttribute('filter', /offline/);
  await expect.poll(() => devices.evaluate((node) => node.matches(':focus-within'))).toBe(true);
  await expect(link(dashboard, 'Back to Dashboard')).toHaveCount(0);
});

test('the app tells only of its own paths, and of the same one as no new step', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-channels></signage-channels><signage-app sections="profile"></signage-app>');
  const app = page.locator('signage-app');
  await expect(app).toHaveAttribute('path', /profile$/);
  await set(app, { sections: 'devices', path: '/devices' });
  await expect(app.getByRole('gridcell', { name: 'Menus' }).first()).toBeVisible();
  await expect(link(app, 'Menus')).toHaveCount(0);
  await link(app.getByRole('navigation', { name: 'Menu' }), 'Devices').click();
  await expect
    .poll(async () => (await heard(page, 'navigate')).at(-1))
    .toMatchObject({ path: '/devices', replace: true });
});

test("the app's sign-in form gives way to a login that comes later, and returns", async ({ page, host }) => {
  await host.open(page, '<signage-app></signage-app>');
  const email = page.locator('signage-app').getByLabel('Email', { exact: true });
  await expect(email).toBeVisible();
  await page.evaluate(() => document.body.append(document.createElement('signage-login')));
  await expect(email).toBeHidden();
  await page.locator('signage-login').evaluate((node) => node.remove());
  await expect(email).toBeVisible();
});

test("an element that was off the page meanwhile shows nothing of the last user's", async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-devices></signage-devices>');
  const devices = page.locator('signage-devices');
  await devices.getByRole('searchbox').fill('private');
  await expect(devices).toHaveAttribute('search', 'private');
  const kept = await devices.elementHandle();
  await kept.evaluate((node) => node.remove());
  await page.getByRole('button', { name: /^(Log|Sign) out/ }).click();
  await signIn(page, 'other');
  await page.getByText('Signed in as').waitFor();
  await kept.evaluate((node) => document.body.append(node));
  await expect(devices.getByRole('searchbox')).toHaveValue('');
});

test('a router that hands `path` back late takes no letters from a search', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-app path="/channels"></signage-app>');
  const app = page.locator('signage-app');
  const search = app.getByRole('searchbox');
  for (const text of ['me', 'menu']) {
    await search.fill(text);
    await expect(app).toHaveAttribute('path', `/channels?search=${text}`);
  }
  await expect(link(app, 'Welcome')).toHaveCount(0);
  await set(app, { path: '/channels?search=me' });
  await expect(link(app, 'Welcome')).toBeVisible();
  await expect(search).toHaveValue('menu');
  await set(app, { path: '/channels' });
  await expect(search).toHaveValue('');
});

test('switching accounts asks about unsaved work, and needs no dashboard', async ({ page, host }) => {
  await host.open(page, '<signage-app sections="devices profile reseller"></signage-app>');
  const app = page.locator('signage-app');
  await signIn(page, 'reseller');
  await app.locator('[part=top-bar]').getByRole('link').last().click();
  await app.getByLabel('First name').fill('Changed');
  await app.getByRole('button', { name: 'Switch account' }).click();
  await app.getByRole('button', { name: 'Copper Kettle' }).click();
  await question(page).getByRole('button', { name: 'Discard and leave' }).click();
  await expect(app.getByText('You are working in Copper Kettle')).toBeVisible();
  await expect(app).toHaveAttribute('path', '/devices');
});

test('a single element says whose account a reseller is in, and leads back to its own page', async ({ page, host }) => {
  await host.open(page, '<signage-app></signage-app><signage-devices></signage-devices>');
  const [app, devices] = [page.locator('signage-app'), page.locator('signage-devices')];
  const banners = page.getByText('You are working in Copper Kettle');
  await signIn(page, 'reseller');
  await app.getByRole('button', { name: 'Switch account' }).click();
  await app.getByRole('button', { name: 'Copper Kettle' }).click();
  await expect(banners).toHaveCount(2);
  await expect(devices.getByRole('grid')).toBeVisible();
  await app.evaluate((element) => element.remove());
  await devices.getByRole('region', { name: 'Switch account' }).getByRole('button').click();
  await expect(devices.getByText('No devices yet')).toBeVisible();
  await expect(banners).toHaveCount(0);
});
