import type { Page, Route } from '@playwright/test';
import { picture, upload } from '../support/media-files.ts';
import { newScreen, pairedScreen } from '../support/screen.ts';
import { expect, expectAccessible, openConsole, pairingCode, test } from './fixtures.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

async function save(page: Page) {
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await button(page, 'Save').first().click();
  return (await saved).request().postDataJSON();
}

/** Keeps a save from the server, and gives what lets it through. */
async function holdSave(page: Page, url: string) {
  let held: Route | undefined;
  await page.route(url, async (route) => {
    if (route.request().method() === 'PUT') held = route;
    else await route.continue();
  });
  return async () => {
    await expect.poll(() => held).toBeDefined();
    await held.continue();
  };
}

test('a form sends only what its user changed, also from a page that hears of nothing', async ({ page, demo }) => {
  const colleague = await demo.api('admin');
  await colleague.call('PUT', '/profile', { language: 'de' });
  const { license } = await colleague.device(1);
  await page.routeWebSocket(/live/, () => {});
  await openConsole(page, demo, `/admin/account/subscriptions/edit/${license.id}?lng=en`);

  await page.getByLabel('Tags').fill('Typed only');
  await colleague.operate('license', [2], { license: license.id });
  expect(Object.keys(await save(page))).toEqual(['tags']);
  await expect(button(page, 'Typed only')).toHaveAttribute('aria-pressed', 'true');
  expect((await colleague.device(2)).license.id).toBe(license.id);

  await page.getByRole('link', { name: 'Demo Admin' }).click();
  await page.getByLabel('First name').fill('Dana');
  expect(await save(page)).toEqual({ first_name: 'Dana' });
});

test("saving one of a page's forms leaves the other one guarded", async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/account/security');
  for (const index of [0, 1]) await page.getByRole('checkbox').nth(index).click();
  const letThrough = await holdSave(page, '**/account/security');
  await button(page, 'Save').nth(1).click();
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await letThrough();
  await expect(page.getByText('Saved').first()).toBeVisible();
  await confirm(page, 'Cancel');
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await confirm(page, 'Discard and leave');
  await expect(page.getByRole('heading', { name: 'Welcome, Demo' })).toBeVisible();
});

test('a link that is followed during a save opens once the save has ended', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/user/profile');
  await page.getByLabel('First name').fill('Dana');
  const letThrough = await holdSave(page, '**/api/profile');
  await button(page, 'Save').first().click();
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('dialog', { name: 'Leave without saving?' })).toBeVisible();
  await letThrough();
  await expect(page.getByRole('heading', { name: 'Welcome, Dana' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('two tabs that change the same field get the choice, and pending input counts as a change', async ({
  page,
  demo,
  context,
}) => {
  await openConsole(page, demo, '/admin/devices/edit/1');
  const second = await context.newPage();
  await second.goto(page.url());
  await page.getByLabel('Name', { exact: true }).fill('Mine');
  await second.getByLabel('Tags', { exact: true }).fill('Typed only');
  await save(second);
  await expect(button(page, 'Typed only')).toHaveAttribute('aria-pressed', 'true');

  await second.getByLabel('Name', { exact: true }).fill('Theirs');
  await save(second);
  await expect(page.getByText('Someone else has saved this')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Longitude').focus();
  await expect(button(page, 'Save mine over theirs')).not.toBeInViewport();
  await button(page, 'Save').click();
  await expect(button(page, 'Save mine over theirs')).toBeInViewport();
  await button(page, 'Save mine over theirs').click();
  await expect(second.getByLabel('Name', { exact: true })).toHaveValue('Mine');
});

test('a site that is typed but not yet allowed is saved with its list, or stops the save', async ({ page, demo }) => {
  const admin = await demo.api('admin');
  const { id } = (await admin.post('/whitelists', { name: 'Shop' })).body.resource;
  await openConsole(page, demo, `/admin/plugins/restrictedBrowser/edit/${id}`);
  await page.getByLabel('Site', { exact: true }).fill('no site');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert').first()).toContainText('“no site” is no site.');

  await page.getByLabel('Site', { exact: true }).fill(demo.portal);
  expect((await save(page)).sites).toEqual([demo.portal]);
});

test('an editor is never in conflict with its own user', async ({ page, demo }) => {
  const admin = await demo.api('admin');
  const { id } = (await upload(admin, 'Poster.png', await picture().png().toBuffer())).body.resource;
  await openConsole(page, demo, `/admin/media/edit/${id}`);
  await page.getByLabel('Valid until').fill('2099-01-01');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Replace the file').click();
  await (await chooser).setFiles({
    name: 'New.jpg',
    mimeType: 'image/jpeg',
    buffer: await picture().jpeg().toBuffer(),
  });
  await expect(page.getByText(/· New\.jpg/)).toBeVisible();

  await page.route(`**/media/${id}`, async (route) => {
    if (route.request().method() !== 'PUT') return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Save').click();
  await expect(page.getByText('Changes saved!')).toBeVisible();
  expect((await admin.get(`/media/${id}`)).body.resource.valid_until).toBe('2099-01-01');
});

test('a bulk action touches what its dialog showed, however another user moves the list', async ({ page, demo }) => {
  const colleague = await demo.api('reseller');
  await colleague.post(`/reseller/login/${(await (await demo.api('admin')).get('/auth/status')).body.account.id}`);
  const tag = (type: string, ...ids: number[]) => colleague.operate('tags', ids, { type, tags: ['Old'] });
  await tag('add', 1, 2);
  await openConsole(page, demo, '/admin/devices?filter=tags+eq+Old');
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Actions').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toContainText('2 devices');

  await tag('add', 3, 4);
  await expect(page.getByText('4 selected')).toBeVisible();
  await confirm(page, 'Delete');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await colleague.get('/devices/ids')).body.ids).toEqual([4, 3]);
});

test.describe('in a list longer than its view', () => {
  test.use({ devices: 50 });

  test('a tick stays on a row that moves away, and goes with one that is deleted', async ({ page, demo }) => {
    const colleague = await demo.api('admin');
    const filter = 'id gt 0';
    const [moved, deleted] = (await colleague.get('/devices', { filter, sort: 'name' })).body.resources;
    await page.setViewportSize({ width: 1280, height: 600 });
    await openConsole(page, demo, '/admin/devices?filter=id+gt+0');
    await page.getByRole('columnheader', { name: 'Name' }).getByRole('button').first().click();
    for (const { name } of [moved, deleted]) await page.getByRole('checkbox', { name: `Select ${name}` }).check();

    await colleague.rename(moved.id, 'Zzz');
    await expect(page.getByRole('row', { name: moved.name })).toBeHidden();
    await colleague.operate('delete', [deleted.id]);
    await expect(page.getByText('49 devices')).toBeAttached();
    await expect(page.getByText('1 selected')).toBeVisible();

    await page.getByRole('link', { name: 'Trash' }).click();
    await page.getByRole('row', { name: deleted.name }).waitFor();
    await page.goBack();
    await expect(page.getByText('The view, columns or sorting have changed.')).toBeVisible();
  });
});

test("a folder counts, lists and registers for itself, and details start from the account's defaults", async ({
  page,
  demo,
}) => {
  const admin = await demo.api('admin');
  const folder = async (name: string, parent_folder = 0) =>
    (await admin.post('/folders', { name, section: 'devices', parent_folder })).body.resource.id;
  const north = await folder('North');
  await admin.operate('patchMulti', [1, 2], { folder: await folder('Leeds', north) });
  const [channel, tag] = [
    (await admin.get('/channels')).body.resources[0],
    (await admin.get('/tags')).body.resources[0],
  ];
  const rule = { type: 'dontshow', connector: 'any', tags: [tag.id] };
  await admin.call('PUT', '/defaults', { channel: channel.id, media_tag_rules: [rule] });
  await openConsole(page, demo, `/admin/devices?folder=${north}`);
  const dialog = page.getByRole('dialog');
  await expect(page.getByText('0 devices here, 2 in folders')).toBeVisible();
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Export' }).click();
  await expect(dialog.getByText('2 devices')).toBeVisible();
  await confirm(page, 'Cancel');

  await button(page, 'Register devices').click();
  await page.getByLabel('Device code').fill((await newScreen(demo.url)).code);
  await button(page, 'Add details').click();
  await expect(dialog.getByLabel('Name')).toBeFocused();
  await expect(dialog.getByRole('combobox', { name: 'Channel' })).toHaveValue(String(channel.id));
  await button(page, 'Add rule').click();
  await expect(dialog.getByLabel('Kind of rule').nth(1)).toBeFocused();
  await dialog.getByRole('textbox', { name: 'Media tags' }).nth(1).fill('Breakfast');
  await confirm(page, 'Save');
  await expect(dialog).toBeHidden();
  const added = (await admin.get('/devices', { folder: north })).body.resources.at(-1);
  expect(added.media_tag_rules).toMatchObject([rule, { tags: [expect.any(Number)] }]);

  await page.goto(`${demo.url}/admin/devices?folder=${north}&search=Leeds&filter=id+gt+0`);
  await page.getByTitle('Edit filter').click();
  await button(page, 'Add condition').click();
  await expect(dialog.getByLabel('Connector').nth(1)).toBeFocused();
  await confirm(page, 'Cancel');
  await button(page, 'Save as list').click();
  await dialog.getByLabel('Name').fill('Mine');
  await confirm(page, 'Save');
  await page.getByRole('link', { name: 'Devices' }).first().click();
  await button(page, 'Mine').click();
  await expect(page).toHaveURL(
    ({ searchParams }) => searchParams.get('search') === 'Leeds' && searchParams.get('folder') === String(north),
  );

  await page.getByRole('link', { name: 'Devices' }).first().click();
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Actions').click();
  await page.getByRole('menuitem', { name: 'Address' }).click();
  await expect(dialog.getByText('those that the devices have will be cleared')).toBeVisible();
});

test('Undo gives a deleted device its screen back as it was, and another account inherits nothing', async ({
  page,
  demo,
  player,
}) => {
  const [admin, other] = [await demo.api('admin'), await demo.api('other')];
  const pair = async (agent) =>
    (await agent.post('/devices/register', { type: 'codes', codes: [await pairingCode(player)] })).body.resources[0];
  const spare = await pairedScreen(admin);
  const { id, name, license } = await pair(admin);
  await admin.operate('delete', [spare.id]);
  await expect.poll(async () => (await admin.device(id)).status).toBe('online');
  await admin.operate('command', [id], { command: 'mute-on' });
  await expect.poll(async () => (await admin.device(id)).muted).toBe(true);

  await openConsole(page, demo, '/admin/devices');
  await button(page, `Actions for ${name}`).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await confirm(page, 'Delete');
  await pairingCode(player);
  await button(page, 'Undo').click();
  await expect(player.getByRole('heading', { name })).toBeVisible();
  expect(await admin.device(id)).toMatchObject({ paired: true, muted: true, license });

  await admin.operate('delete', [id]);
  const taken = await pair(other);
  await expect(player.getByRole('heading', { name: taken.name })).toBeVisible();
  expect((await other.device(taken.id)).muted).toBe(false);
});
