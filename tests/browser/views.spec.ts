import type { Page } from '@playwright/test';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { testWithOwnHost } from './hosting.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test.describe('with a furnished fleet', () => {
  test.use({ devices: 50 });

  test('the wall asks only the screens in view for pictures, works by keyboard, and is remembered', async ({
    page,
    demo,
  }) => {
    const admin = await demo.api('admin');
    await openConsole(page, demo, '/admin/devices?filter=id+gt+0');
    const grid = page.getByRole('grid');
    await expect(page.getByRole('columnheader', { name: 'Last connected' })).toBeVisible();
    expect(await grid.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

    const { resources } = (await admin.get('/devices', { filter: 'id gt 0' })).body;
    await expect.poll(async () => (await admin.device(resources[0].id)).status).toBe('online');
    await admin.operate('command', [resources[0].id], { command: 'screen-off' });
    await expect(page.getByRole('row', { name: resources[0].name })).toContainText('Switched off');

    const asking = page.waitForRequest('**/devices/pictures');
    await button(page, 'Gallery').click();
    await expect(page.getByRole('gridcell').first()).toContainText('The screen is switched off');
    const inView = resources.slice(1, 9).map(({ id }) => id);
    expect(inView).toEqual(expect.arrayContaining((await asking).postDataJSON().resources));

    const cursor = grid.locator('[data-cursor]');
    await grid.focus();
    await press(page, 'ArrowRight', 'F2');
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
    await page.keyboard.type('Second\n');
    await expect(cursor).toContainText('Second');
    await press(page, 'Shift+ArrowDown');
    await expect(page.getByText('4 selected')).toBeVisible();
    await press(page, 'Control+End');
    await expect(cursor).toContainText(resources[49].name);
    await press(page, 'Shift+Space');
    await expect(page.getByText('49 selected')).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Escape', 'Shift+F10');
    await expect(page.getByRole('menuitem', { name: 'Edit device' })).toBeFocused();
    await press(page, 'Escape');

    await button(page, 'Save').click();
    await expect(button(page, 'Revert')).toBeHidden();
    await page.goto(`${demo.url}/admin/devices`);
    await expect(button(page, 'Gallery')).toHaveAttribute('aria-pressed', 'true');
    await page.getByRole('gridcell', { name: 'Second' }).dragTo(page.getByRole('gridcell', { name: 'Pop-up stores' }));
    await expect(page.getByText('Successfully added 1 item to folder')).toBeVisible();

    for (const section of ['media', 'layouts']) {
      await page.goto(`${demo.url}/admin/${section}`);
      await button(page, 'Gallery').click();
      await button(page, 'Save').click();
      await expect(button(page, 'Revert')).toBeHidden();
      await page.locator('[part=tile]:has(a)').first().click();
      await expect(page).toHaveURL(new RegExp(`/${section}/edit/`));
    }
  });

  test('the map follows the search, lists a place and those with no position, and calls nobody else', async ({
    page,
    demo,
  }) => {
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await openConsole(page, demo, '/admin/devices');
    await button(page, 'Map').click();
    const map = page.getByRole('application', { name: 'Map' });
    const unplaced = page.getByRole('region', { name: 'No position' });
    await expect(unplaced.getByRole('listitem')).toHaveCount(1);
    await expect(map.locator('svg > path').first()).toHaveAttribute('d', /^M/);
    await expectAccessible(page);

    await page.getByRole('searchbox').fill('leeds');
    const leeds = map.getByRole('button', { name: '8 Briggate, Leeds, 4 devices' });
    await expect(map.getByRole('button')).toHaveCount(1);
    await expect(unplaced).toBeHidden();
    await leeds.press('Enter');
    const here = page.getByRole('region', { name: 'At this place' });
    await expect(here.getByRole('link')).toHaveCount(4);
    await press(page, 'Escape', ...Array(8).fill('ArrowLeft'));
    await expect(leeds).toBeHidden();
    await press(page, 'Home');
    await expect(leeds).toBeVisible();

    const admin = await demo.api('admin');
    const [{ id }] = (await admin.get('/devices', { search: 'leeds' })).body.resources;
    await admin.call('PUT', `/devices/${id}`, { name: 'Leeds kiosk', latitude: 52, longitude: 2 });
    await map.getByRole('link', { name: /^Leeds kiosk, O/ }).click();
    await expect(page.getByRole('heading', { name: 'Leeds kiosk' })).toBeVisible();
    expect([...origins]).toEqual([demo.url]);
  });
});

testWithOwnHost("an element's map leaves the wheel to the page, and takes Ctrl and a drag", async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-devices></signage-devices><div style="height: 200vh"></div>');
  await button(page, 'Map').click();
  const map = page.getByRole('application', { name: 'Map' });
  const berlin = map.getByRole('link', { name: 'Berlin' });
  await berlin.hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate('scrollY')).toBe(40);
  await expect(page.getByText('Hold Ctrl')).toBeVisible();

  await berlin.hover();
  const { x, y } = await berlin.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 13 - 100, y + 13, { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => (await berlin.boundingBox()).x).toBeCloseTo(x - 100, -1);

  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -200);
  await expect(map.getByRole('link', { name: 'Bristol' })).toBeHidden();
  await expect(berlin).toBeVisible();
  expect(await page.evaluate('scrollY')).toBe(40);
});
