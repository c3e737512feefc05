import type { Locator, Page } from '@playwright/test';
import { newScreen, register } from '../support/screen.ts';
import { type Demo, expect, expectAccessible, openConsole, pairingCode, signIn, test } from './fixtures.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const headers = (page: Page) =>
  page.getByRole('columnheader').filter({ hasNotText: 'Actions' }).filter({ hasText: /./ });

async function choose(page: Page, row: string, action: string) {
  await page
    .getByRole('button', { name: `Actions for ${row}` })
    .last()
    .click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
}

async function submit(page: Page, label = 'Save') {
  await page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

const HOSTS = {
  'the console': (page: Page, demo: Demo) => openConsole(page, demo, '/admin/devices'),
  async 'a widget'(page: Page, demo: Demo) {
    await page.goto(demo.portal);
    await signIn(page);
  },
};

for (const [host, open] of Object.entries(HOSTS)) {
  test(`in ${host}, a device is edited from its row and on its page, and every dialog meets WCAG AA`, async ({
    page,
    demo,
  }) => {
    await open(page, demo);
    await expect(page.getByRole('row', { name: 'Bristol' })).toBeVisible();
    await button(page, 'Columns').click();
    for (const name of ['Tags', 'Address', 'Media tag rules', 'On/off timer'])
      await page.getByRole('checkbox', { name, exact: true }).check();
    await page.keyboard.press('Escape');
    const dialog = page.getByRole('dialog');
    const row = page.getByRole('row', { name: 'Bristol' });
    const edits: Record<string, () => Promise<unknown>> = {
      async Tags() {
        await page.keyboard.type('Paris, Nord\n');
        await expect(dialog.getByRole('button', { name: 'Paris, Nord', pressed: true })).toBeVisible();
        await page.keyboard.type('sales\n');
        await expect(dialog.getByText('This tag already exists.')).toBeVisible();
      },
      async Channel() {
        await dialog.getByRole('button', { name: 'New channel' }).click();
        await page.keyboard.type('Breakfast\n');
        await expect(dialog.getByRole('option', { name: 'Breakfast', selected: true })).toBeAttached();
      },
      Address: () => dialog.getByLabel('Address').fill('1 Quay Street'),
      'Media tag rules': () => dialog.getByRole('button', { name: 'Dev' }).click(),
      async 'On/off timer'() {
        await dialog.getByRole('button', { name: 'Add time' }).click();
        await dialog.getByRole('checkbox', { name: 'Sunday' }).click();
      },
    };
    for (const [action, edit] of Object.entries(edits)) {
      await choose(page, 'Bristol', action);
      await edit();
      if (host === 'the console') await expectAccessible(page);
      await submit(page);
    }
    await expect(row).toContainText(
      /Paris, Nord.*Breakfast.*1 Quay Street.*1 rule.*On 07:00 \(Mon, Tue, Wed, Thu, Fri, Sat\)/,
    );

    await row.getByText('Bristol · Front desk 1').click();
    await page.getByLabel('Notes', { exact: true }).fill('Behind the till');
    await page.getByLabel('Latitude').fill('51.45371');
    await page.getByLabel('Name', { exact: true }).fill('Till');
    await expectAccessible(page);
    await button(page, 'Save').click();
    await expect(page.getByRole('heading', { name: 'Till' })).toBeVisible();
    const { resources } = (await (await demo.api('admin')).get('/devices', { search: 'till' })).body;
    expect(resources).toMatchObject([{ notes: 'Behind the till', latitude: 51.4537, address: '1 Quay Street' }]);
  });
}

test('columns are sorted, resized, moved and hidden, then saved or reverted', async ({ page, demo }) => {
  await page.setViewportSize({ width: 1600, height: 720 });
  await openConsole(page, demo, '/admin/devices');
  const status = page.getByRole('columnheader', { name: 'Status' });
  await button(page, 'Name').click();
  await expect(page.getByRole('row').nth(1)).toContainText('Berlin');
  const { x, y, width } = await status.boundingBox();
  await page.mouse.move(x + width - 3, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width + 47, y + 10);
  await page.mouse.up();
  await status.dragTo(page.getByRole('columnheader', { name: 'Name' }));
  await button(page, 'Columns').click();
  await page.getByRole('checkbox', { name: 'Tags' }).uncheck();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Save').click();
  await expect(button(page, 'Revert')).toBeHidden();

  await page.reload();
  await expect(page.getByRole('row').nth(1)).toContainText('Berlin');
  await expect(headers(page)).toContainText(['Status', 'Name', 'Channel']);
  await expect(status).toHaveCSS('width', '188px');
  await button(page, 'Name').click();
  await expect(page.getByRole('row').nth(1)).toContainText('Manchester');
  await button(page, 'Revert').click();
  await expect(page.getByRole('row').nth(1)).toContainText('Berlin');
});

test('a filter is built, edited as text, kept in the address and saved as a list', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/devices');
  const dialog = page.getByRole('dialog');
  await button(page, 'Filter').click();
  await page.getByRole('menuitem', { name: 'Tags' }).click();
  await dialog.getByLabel('Value').fill('Sales');
  await dialog.getByRole('button', { name: 'Add group' }).click();
  await dialog.getByLabel('Connector').nth(1).selectOption('or');
  await dialog.getByLabel('Value').nth(1).fill('front desk');
  await expectAccessible(page);
  await submit(page, 'Apply');
  await expect(page.getByText('2 devices')).toBeVisible();
  expect(new URL(page.url()).searchParams.get('filter')).toBe('tags eq Sales or (name co "front desk")');

  await button(page, 'Save as list').click();
  await dialog.getByLabel('Name').fill('Tills');
  await submit(page);
  await button(page, 'Save as list').click();
  await expect(dialog.getByText('Filters already exist in the list: Tills')).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Modify Existing List' }).click();
  await expect(dialog.getByLabel('Name')).toHaveValue('Tills');
  await submit(page);

  await button(page, 'Tags · Equals · Sales').click();
  await dialog.getByRole('radio', { name: 'Filter text' }).check();
  await dialog.getByRole('textbox').fill('name co "front');
  await expect(dialog.getByText('The quote at position 9 is never closed.')).toBeVisible();
  await dialog.getByRole('textbox').fill('name co leeds');
  await submit(page, 'Apply');
  await expect(page.getByText('1 device', { exact: true })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('2 devices')).toBeVisible();
  await button(page, 'Clear filter').click();
  await expect(page.getByText('4 devices')).toBeVisible();
  await button(page, 'Tills').click();
  await expect(page.getByText('2 devices')).toBeVisible();
});

test('a folder is made, filled by dragging, deleted with its contents, and restored from the trash', async ({
  page,
  demo,
}) => {
  await openConsole(page, demo, '/admin/devices');
  await button(page, 'New folder').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('alert')).toHaveText('Name cannot be empty!');
  await page.getByRole('dialog').getByLabel('Name').fill('North');
  await expectAccessible(page);
  await submit(page);
  await expect(page).toHaveURL(/\?folder=\d+$/);
  await expect(page.getByText('This folder is empty')).toBeVisible();
  await button(page, 'Back to parent folder').click();
  await expect(page.getByRole('row', { name: 'North' })).toBeVisible();

  await page.getByRole('row', { name: 'Leeds' }).dragTo(page.getByRole('row', { name: 'North' }), {
    sourcePosition: { x: 420, y: 20 },
    targetPosition: { x: 200, y: 20 },
  });
  await expect(page.getByText('Successfully added 1 item to folder')).toBeVisible();
  await choose(page, 'North', 'Delete folder');
  await page.getByRole('radio', { name: 'Folder and contents' }).check();
  await submit(page, 'Delete');
  await expect(page.getByRole('row', { name: 'North' })).toBeHidden();

  await page.getByRole('link', { name: 'Trash' }).click();
  await expect(page.getByRole('row', { name: 'Leeds' })).toContainText('North');
  await expectAccessible(page);
  await choose(page, 'Leeds', 'Restore');
  await submit(page, 'Restore');
  await expect(page.getByText('The trash is empty')).toBeVisible();
  await page.getByRole('link', { name: 'Devices' }).click();
  await page.getByRole('grid').getByRole('button', { name: 'North', exact: true }).click();
  await expect(page.getByRole('row', { name: 'Leeds' })).toContainText('Online');
});

test('an offline device is handed to another screen', async ({ page, demo, player }) => {
  const admin = await demo.api('admin');
  const { id } = (await register(admin, (await newScreen(demo.url)).code)).body.resources[0];
  await admin.rename(id, 'Replaced');
  await openConsole(page, demo, '/admin/devices');
  await choose(page, 'Replaced', 'Pair a screen');
  await page.getByLabel('Device code').fill(await pairingCode(player));
  await submit(page);
  await expect(player.getByRole('heading', { name: 'Replaced' })).toBeVisible();
});

test('devices get their details as they are registered', async ({ page, demo }) => {
  await page.setViewportSize({ width: 1600, height: 720 });
  await openConsole(page, demo, '/admin/devices');
  await button(page, 'Register devices').click();
  await page.getByLabel('Device code').fill((await newScreen(demo.url)).code);
  await button(page, 'Add details').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Foyer');
  await dialog.getByRole('button', { name: 'Marketing' }).click();
  await dialog.getByRole('combobox', { name: 'Channel' }).selectOption({ label: 'Menus' });
  await expectAccessible(page);
  await submit(page);
  await expect(page.getByRole('row', { name: 'Foyer' })).toContainText(/Marketing.*Menus/);
});

test('a narrow table shows status and sorts without scrolling sideways', async ({ page, demo }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openConsole(page, demo, '/admin/devices');
  await button(page, 'Sort').click();
  await page.getByRole('menuitem', { name: 'Name' }).click();
  await expect(page.getByRole('row').nth(1)).toContainText(/Berlin.*Online/);
  expect(await page.getByRole('grid').evaluate((grid) => grid.scrollWidth - grid.clientWidth)).toBe(0);
  await expectAccessible(page);
});

test.describe('with more rows than are loaded', () => {
  test.use({ devices: 600 });

  test('the keyboard moves, renames, selects and opens the menu, and a range reaches over rows never seen', async ({
    page,
    demo,
  }) => {
    await openConsole(page, demo, '/admin/devices?filter=id+gt+0');
    const grid = page.getByRole('grid');
    const cursorRow = grid.locator('[role=row]:has([data-cursor])');
    await expect(page.getByText('600 devices')).toBeVisible();
    await grid.focus();
    for (const key of ['ArrowDown', 'F2']) await page.keyboard.press(key);
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
    await page.keyboard.type('Second\n');
    await expect(cursorRow).toContainText('Second');
    await expect(grid).toBeFocused();

    await page.keyboard.press('Space');
    await expect(page.getByText('1 selected')).toBeVisible();
    for (const [key, count] of [
      ['Down', 2],
      ['Down', 3],
      ['Up', 2],
      ['Up', 1],
    ]) {
      await page.keyboard.press(`Shift+Arrow${key}`);
      await expect(page.getByText(`${count} selected`)).toBeVisible();
    }
    await page.keyboard.press('Control+End');
    await expect(cursorRow).toHaveAttribute('aria-rowindex', '601');
    await page.keyboard.press('Shift+Space');
    await expect(page.getByText('599 selected')).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Select all 600 matching').click();
    await cursorRow.getByRole('checkbox').click();
    await page.keyboard.press('Shift+F10');
    await expect(page.getByRole('menuitem').first()).toBeFocused();
    await page.keyboard.press('Escape');
    await button(page, 'Actions').click();
    await page.getByRole('menuitem', { name: 'Tags', exact: true }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Dev' }).click();
    await submit(page);
    await expect(page.getByText('Successfully updated tags on 599 items')).toBeVisible();
  });
});

test('nothing out of sight is acted on: a row that leaves loses its tick, and Back closes a dialog', async ({
  page,
  demo,
}) => {
  await openConsole(page, demo, '/admin/devices');
  await page.getByRole('searchbox').fill('ds');
  await expect(page.getByText('1 device', { exact: true })).toBeVisible();
  await page.getByRole('checkbox', { name: 'Select Leeds' }).check();
  await expect(page.getByText('1 selected')).toBeVisible();
  const admin = await demo.api('admin');
  const [{ id }] = (await admin.get('/devices', { search: 'leeds' })).body.resources;
  await admin.call('PUT', `/devices/${id}`, { name: 'Ghost', address: null, tags: [] });
  await expect(page.getByText('No results found')).toBeVisible();
  await expect(page.getByText('1 selected')).toBeHidden();

  await button(page, 'Show all').click();
  await choose(page, 'Ghost', 'Delete');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('saving without a choice does not take the channel from several devices, and edits outlast a detour', async ({
  page,
  demo,
}) => {
  await openConsole(page, demo, '/admin/devices');
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await choose(page, 'Leeds', 'Channel');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('alert')).toContainText('Choose a channel');
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Leeds' }).click();
  await page.getByLabel('Latitude').fill('');
  await page.getByLabel('Latitude').pressSequentially('-1.05');
  await page.getByRole('link', { name: 'Trash' }).click();
  await expect(page.getByText('The trash is empty')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Latitude')).toHaveValue('-1.05');
});

test('a deletion can be undone', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/devices');
  await choose(page, 'Leeds', 'Delete');
  await submit(page, 'Delete');
  await button(page, 'Undo').click();
  await expect(page.getByRole('row', { name: 'Leeds' })).toContainText('Online');
  await expect(page.getByText('4 devices')).toBeVisible();
});

test('an open menu stays where it is once its row has gone, and inside a window that shrinks', async ({
  page,
  demo,
}) => {
  await openConsole(page, demo, '/admin/devices');
  await page.getByRole('button', { name: 'Actions for Bristol' }).click();
  const menu = page.getByRole('menu');
  const opened = await menu.boundingBox();

  const admin = await demo.api('admin');
  const [{ id }] = (await admin.get('/devices?search=Bristol')).body.resources;
  await admin.post('/devices/operations', { operation: 'delete', resources: [id] });
  await expect(page.getByRole('row', { name: 'Bristol' })).toHaveCount(0);
  await menu.evaluate(
    (node) =>
      new Promise((resolve) => {
        node.addEventListener('scroll', resolve);
        node.scrollTop = node.scrollHeight;
      }),
  );
  expect(await menu.boundingBox()).toEqual(opened);

  await page.setViewportSize({ width: 900, height: 500 });
  await expect(menu).toBeInViewport({ ratio: 0.99 });
});

/** Clicks a menu's button, and has `remove` take that button away before the menu's code comes. */
async function expectMenuInPlace(page: Page, button: Locator, remove: () => Promise<unknown>) {
  const asked = await button.boundingBox();
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await button.click();

  await remove();
  await expect(button).toHaveCount(0);
  await expect(page.getByRole('menu')).toHaveCount(0);
  release();
  const opened = await page.getByRole('menu').boundingBox();
  expect(Math.min(Math.abs(opened.x - asked.x), Math.abs(opened.x + opened.width - asked.x))).toBeLessThan(40);
  expect(Math.min(Math.abs(opened.y - asked.y), Math.abs(opened.y + opened.height - asked.y))).toBeLessThan(60);
}

test('a menu opens where it was asked for, though its row went while its code was loading', async ({ page, demo }) => {
  const admin = await demo.api('admin');
  const [{ id }] = (await admin.get('/devices?search=Bristol')).body.resources;
  await openConsole(page, demo, '/admin/devices');
  const inRow = page.getByRole('button', { name: 'Actions for Bristol' });
  await expectMenuInPlace(page, inRow, () => admin.operate('delete', [id]));
});

test('so does the menu of a folder in the tree', async ({ page, demo }) => {
  const admin = await demo.api('admin');
  const { id } = (await admin.post('/folders', { name: 'North', section: 'devices' })).body.resource;
  await openConsole(page, demo, '/admin/devices');
  const inTree = page.getByRole('navigation', { name: 'Folders' }).getByRole('button', { name: 'Actions for North' });
  await expectMenuInPlace(page, inTree, () => admin.call('DELETE', `/folders/${id}`));
});
