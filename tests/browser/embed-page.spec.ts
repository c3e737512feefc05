import type { Page } from '@playwright/test';
import { ELEMENTS } from '../../widgets/list.ts';
import { type Demo, expect, expectAccessible, openConsole, signIn, test } from './fixtures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

async function pasteOnPortal(page: Page, demo: Demo, html: string) {
  await page.goto(`${demo.portal}/index.html`);
  await page.setContent(html);
}

test('every element has a preview and its code, and the app comes first with the one call', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/embed', 'reseller');
  const [preview, code, choice] = [
    region(page, 'Preview'),
    region(page, 'Code for your page'),
    field(page, 'What to show'),
  ];
  await expect(code.locator('pre')).toContainText(['<signage-app', '/embed/sessions']);
  await expect(choice.getByRole('option')).toHaveCount(ELEMENTS.length);
  for (const name of ELEMENTS) {
    await choice.selectOption({ value: name });
    await expect(code).toContainText(`</signage-${name}>`);
    await expect(preview.locator('button, h2').filter({ visible: true }).first(), name).toBeVisible();
    await expect(preview.locator('[role=alert]')).toHaveCount(0);
  }
});

test('the preview shows unsaved changes and changes nothing, and saving applies them', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/embed', 'reseller');
  const preview = region(page, 'Preview');
  const save = button(page, 'Save');
  await field(page, 'What to show').selectOption('Sign-in');
  await field(page, 'Primary color').fill('b4232c');
  await field(page, 'Product name').fill('Southlight');
  await expect(preview.getByRole('button', { name: 'Sign in' })).toHaveCSS('background-color', 'rgb(180, 35, 44)');
  await expect(save).toHaveCSS('background-color', 'rgb(15, 111, 122)');

  await field(page, 'Logo').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await expect(field(page, 'Logo')).toHaveAccessibleDescription(/This is not a PNG/);
  await field(page, 'Logo').setInputFiles('demo/portal/site/icon.svg');
  await expect(preview.getByRole('img', { name: 'Southlight' })).toHaveAttribute('src', /^data:/);
  await expectAccessible(page);
  await signIn(preview, 'other');
  await expect(preview.getByRole('alert')).toContainText('This is a preview');

  await field(page, 'What to show').selectOption('Dashboard');
  const cards = region(page, 'Dashboard cards');
  await cards.getByText('Follow us').click();
  await cards.getByRole('button', { name: 'Add link' }).click();
  await page.keyboard.type('Forum');
  await page.keyboard.press('Tab');
  await page.keyboard.type('forum');
  await expect(preview.getByText('Forum')).toBeVisible();
  await cards.getByText('Follow us').click();

  await save.click();
  await expect(page.locator(':focus')).toHaveAccessibleDescription(/starts with http/);
  await expectAccessible(page);
  await page.locator(':focus').fill('forum.example.com');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('Embed · Southlight');
  await expect(save).toBeHidden();
  const { resource } = (await (await demo.api('reseller')).get('/brand')).body;
  expect(resource.primary_colour).toBe('#b4232c');
  expect(resource.cards.social.at(-1)).toEqual({ label: 'Forum', url: 'https://forum.example.com' });
});

test("a customer allows its site, and its copied snippet works there under the reseller's brand", async ({
  page,
  demo,
}) => {
  await (await demo.api('reseller')).call('PUT', '/embed/origins', { origins: [] });
  // As on plain HTTP.
  await page.addInitScript(() => Object.assign(navigator.clipboard, { writeText: undefined }));
  await openConsole(page, demo, '/admin/embed');
  await expect(page.getByRole('link', { name: 'Embed' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Account settings' }).click();
  await page.getByRole('link', { name: 'Embed' }).click();
  await button(page, 'Add origin').click();
  await page.keyboard.type(`${demo.portal}/shop\n`);
  await expect(field(page, 'Origin 1')).toHaveAccessibleDescription(/no path/);
  await field(page, 'Origin 1').fill(demo.portal);
  await button(page, 'Save').click();
  await expect(button(page, 'Save')).toBeHidden();

  await field(page, 'What to show').selectOption('Devices table');
  const rows = region(page, 'Preview').getByRole('row');
  await expect(rows).toHaveCount(5);
  await field(page, 'Filter').fill('name co "Leeds"');
  await expect(rows).toHaveCount(2);
  await expectAccessible(page);
  await expect(field(page, 'Product name').or(page.getByText(/React|placard/i))).toHaveCount(0);
  await region(page, 'Code for your page').getByRole('button', { name: 'Copy' }).click();
  await expect(button(page, 'Copied')).toBeVisible();

  await pasteOnPortal(page, demo, await clipboard(page));
  await expect(page.getByRole('img', { name: 'Northlight' })).toBeVisible();
  await signIn(page);
  await expect(page.getByRole('row', { name: 'Leeds' })).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(2);
});

test('a link, Back, logging out and closing the tab all ask before changes are lost', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin', 'reseller');
  await page.getByRole('link', { name: 'Embed' }).click();
  await field(page, 'Product name').fill('Unsaved');
  const question = page.getByRole('dialog', { name: 'Leave without saving?' });

  for (const leave of [
    () => page.getByRole('link', { name: 'Trash' }).click(),
    () => button(page, 'Log out').click(),
    () => page.evaluate(() => history.back()),
  ]) {
    await leave();
    await question.getByRole('button', { name: 'Cancel' }).click();
    await expect(page).toHaveURL(`${demo.url}/admin/embed`);
    await expect(field(page, 'Product name')).toHaveValue('Unsaved');
  }
  const warning = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await warning).dismiss();

  await page.evaluate(() => history.back());
  await question.getByRole('button', { name: 'Discard and leave' }).click();
  await expect(page.getByRole('heading', { name: 'Welcome, Demo' })).toBeVisible();
  await page.getByRole('link', { name: 'Trash' }).click();
  await expect(page).toHaveURL(`${demo.url}/admin/trash`);
});

test('a token is shown once, signs a customer in by the code on the page, and ends when revoked', async ({
  page,
  context,
  demo,
}) => {
  await openConsole(page, demo, '/admin/embed', 'reseller');
  await button(page, 'Create token').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Shop');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Copy' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Copied')).toBeVisible();
  await expectAccessible(page, 'dialog');
  const secret = await clipboard(page);
  await button(page, 'Done').click();
  await expect(page.getByText(`…${secret.slice(-4)}`)).toBeVisible();
  await expect(page.getByText(secret)).toHaveCount(0);

  const [serverCode, pageCode] = await region(page, 'No second login').locator('pre').allTextContents();
  let handle: (request: object, response: object) => Promise<void>;
  const app = { post: (_: string, handler: typeof handle) => (handle = handler) };
  new Function('app', 'process', serverCode)(app, { env: { SIGNAGE_API_TOKEN: secret } });
  const site = await context.newPage();
  await site.route('**/signage-token', (route) =>
    handle(
      {
        user: { id: 7, email: 'sam@bakery.example', company: { id: 3, name: 'Corner Bakery' } },
        get: () => demo.portal,
      },
      { status: (status: number) => ({ json: (json: object) => route.fulfill({ status, json }) }) },
    ),
  );
  await pasteOnPortal(site, demo, `${pageCode}<signage-app></signage-app>`);
  await expect(site.getByText('Corner Bakery').first()).toBeVisible();

  await button(page, 'Revoke “Shop”').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText(`…${secret.slice(-4)}`)).toBeHidden();
  await expect(site.getByText('Corner Bakery').first()).toBeHidden();
});
