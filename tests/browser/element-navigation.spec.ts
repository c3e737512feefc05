import type { Locator, Page } from '@playwright/test';
import { expect, signIn } from './fixtures.ts';
import { heard, test } from './hosting.ts';

// Where links lead in elements, and what the host is told of it.

const link = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true });
const nameField = (within: Page | Locator) => within.getByRole('textbox', { name: 'Name', exact: true }).first();
const lastHeard = async (page: Page) => (await heard(page, 'navigate')).filter(({ path }) => path).at(-1);
const set = (element: Locator, values: object) =>
  element.evaluate((node, given) => void Object.assign(node, given), values);
const unsaved = (element: Locator) => element.evaluate((node: any) => node.unsaved);

test('a list opens its editor in place, and the way back finds the search as it was', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-channels search="men"></signage-channels>');
  const channels = page.locator('signage-channels');
  await channels.getByRole('row', { name: 'Menus' }).getByRole('checkbox').check();
  await link(channels, 'Menus').click();
  await expect(nameField(channels)).toHaveValue('Menus');
  const id = Number(await channels.getAttribute('item'));
  expect(await lastHeard(page)).toEqual({
    name: 'page',
    path: `/channels/edit/${id}`,
    section: 'channels',
    id,
    replace: false,
  });
  await expect.poll(async () => (await heard(page, 'selection-change')).map(({ count }) => count)).toEqual([1, 0]);
  await expect.poll(() => channels.evaluate((node) => node.matches(':focus-within'))).toBe(true);

  await link(channels, 'Back to Channels').press('Enter');
  await expect(channels.getByRole('searchbox')).toHaveValue('men');
  await expect(channels).not.toHaveAttribute('item');
  expect(await lastHeard(page)).toMatchObject({ path: '/channels?search=men', section: 'channels' });

  await set(channels, { item: id });
  await expect(nameField(channels)).toHaveValue('Menus');
  await set(channels, { item: 'x/y' });
  await expect(channels.getByRole('heading')).toHaveText('This item does not exist');
  await set(channels, { item: id, readonly: true });
  await expect(channels.getByRole('row', { name: 'Menus' })).toBeVisible();
  await expect(link(channels, 'Menus')).toHaveCount(0);
  await expect(channels.getByRole('button', { name: /^(New|Rename)/ })).toHaveCount(0);
});

test("a link goes to its section's element if one can be seen, and else opens in place", async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-devices></signage-devices><signage-channels></signage-channels>');
  const [devices, channels] = [page.locator('signage-devices'), page.locator('signage-channels')];
  await link(devices, 'Menus').first().click();
  await expect(nameField(channels)).toHaveValue('Menus');
  await expect(devices.getByRole('grid')).toBeVisible();

  await set(channels, { item: '', hidden: true });
  await link(devices, 'Welcome').first().click();
  await expect(nameField(devices)).toHaveValue('Welcome');
  await expect(channels).not.toHaveAttribute('item');
  await link(devices, 'Back to Devices').click();

  await devices.evaluate((node) => node.addEventListener('signage-navigate', (event) => event.preventDefault()));
  await link(devices, 'Menus').first().click();
  await expect.poll(() => lastHeard(page)).toMatchObject({ section: 'channels' });
  await expect(devices.getByRole('grid')).toBeVisible();
});

test('unsaved work asks first, whether the user or the host leaves it', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-channels></signage-channels>');
  const channels = page.locator('signage-channels');
  const answer = (name: string) =>
    page.getByRole('dialog', { name: 'Leave without saving?' }).getByRole('button', { name }).click();
  await link(channels, 'Menus').click();
  await expect(nameField(channels)).toHaveValue('Menus');
  const item = await channels.getAttribute('item');
  expect(await unsaved(channels)).toBe(false);
  await nameField(channels).fill('Changed');
  await expect.poll(() => unsaved(channels)).toBe(true);

  await link(channels, 'Back to Channels').click();
  await answer('Cancel');
  expect(await heard(page, 'navigate')).toHaveLength(1);

  await set(channels, { item: '' });
  await answer('Cancel');
  await expect(channels).toHaveAttribute('item', item);
  await expect.poll(() => heard(page, 'navigate')).toMatchObject([{ id: Number(item) }, { id: Number(item) }]);
  await expect(nameField(channels)).toHaveValue('Changed');

  // A host that routes by itself does not make it ask twice.
  await channels.evaluate((node: any) =>
    node.addEventListener('signage-navigate', (event) => {
      event.preventDefault();
      node.item = event.detail.id;
    }),
  );
  await link(channels, 'Back to Channels').click();
  await answer('Discard and leave');
  await expect(link(channels, 'Menus')).toBeVisible();
  expect(await unsaved(channels)).toBe(false);
});

test('the app signs in by itself, follows the user in `path`, and leaves the address alone', async ({ page, host }) => {
  await host.open(page, '<signage-app path="/media"></signage-app>');
  const app = page.locator('signage-app');
  const address = page.url();
  await signIn(page);
  await app.getByRole('searchbox').fill('so');
  await expect(app).toHaveAttribute('path', '/media?search=so');
  await app.getByRole('searchbox').fill('soup');
  await expect.poll(() => lastHeard(page)).toMatchObject({ path: '/media?search=soup', replace: true });

  await link(app, 'Account settings').click();
  await link(app, 'Roles').click();
  await expect(app).toHaveAttribute('path', '/account/roles');
  await set(app, { path: 'nowhere' });
  await link(app, 'Go to the dashboard').click();
  await expect(app).toHaveAttribute('path', '/');
  await expect(app.getByRole('heading', { name: 'Welcome' })).toBeVisible();
  expect([page.url(), await page.title()]).toEqual([address, 'Host']);
  await expect(app.locator('a[href^="/"]')).toHaveCount(0);
});

test("on a phone, the app's search uncovers the menu once a result is followed", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await host.openSignedIn(page, '<signage-app></signage-app>');
  const app = page.locator('signage-app');
  await app.getByRole('combobox', { name: 'Search' }).fill('menus');
  await link(app.getByRole('tabpanel'), 'Menus').click();
  await expect(nameField(app)).toHaveValue('Menus');
  await app.getByRole('button', { name: 'Menu', exact: true }).click();
  await expect(app.getByRole('navigation', { name: 'Menu' })).toBeVisible();
});

test('`sections` limits the navigation, links, search and paths', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-app sections="devices users"></signage-app>');
  const app = page.locator('signage-app');
  await expect(app).toHaveAttribute('path', '/devices');
  await expect(app.getByRole('navigation', { name: 'Menu' }).getByRole('link')).toHaveText([
    'Devices',
    'Account settings',
  ]);
  await expect(app.getByRole('gridcell', { name: 'Menus' }).first()).toBeVisible();
  await expect(link(app, 'Menus')).toHaveCount(0);
  await app.getByRole('combobox', { name: 'Search' }).fill('menu');
  await expect(app.getByRole('tabpanel').getByRole('heading').first()).toHaveText('Devices');
  await expect(app.getByRole('tab', { name: 'Channels' })).toHaveCount(0);
  await page.keyboard.press('Escape');

  await set(app, { path: '/channels' });
  await expect(app.getByRole('heading', { level: 1 })).toHaveText('Page not found');
  await set(app, { sections: 'channels' });
  await expect(link(app, 'Menus')).toBeVisible();
  await set(app, { sections: 'chanels' });
  await expect
    .poll(() => heard(page, 'error'))
    .toEqual([{ code: 'invalid', message: 'There is no section "chanels".' }]);
});

test("the reports follow the host's dates and the user's, and name a period that makes no sense", async ({
  page,
  host,
}) => {
  await host.openSignedIn(page, '<signage-analytics from="2026-03-01" to="2026-03-07"></signage-analytics>');
  const reports = page.locator('signage-analytics');
  const [from, to] = [reports.locator('[type=date]').first(), reports.locator('[type=date]').last()];
  await expect(from).toHaveValue('2026-03-01');
  await to.fill('2026-03-09');
  await expect(reports).toHaveAttribute('to', '2026-03-09');
  await set(reports, { to: '2026-02-01' });
  await expect(reports.getByRole('alert')).toHaveText('The last day is before the first.');
});
