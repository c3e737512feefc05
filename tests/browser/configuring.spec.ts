import type { Page } from '@playwright/test';
import { expect, expectAccessible, signIn } from './fixtures.ts';
import { heard, test } from './hosting.ts';
import { expireSignIns, vouch } from './sign-ins.ts';

const TABLE = '<signage-devices></signage-devices>';
const FIVE = `<signage-login></signage-login>${TABLE}${TABLE}<signage-dashboard></signage-dashboard><signage-register-devices></signage-register-devices>`;
const leeds = { name: 'Leeds' };

test("the portal's members see their screens with no second login", async ({ page, host }) => {
  await page.goto(`${host.demo.portal}/members`);
  await page.getByRole('button', { name: 'Sign in as Demo Admin' }).click();
  await expect(page.getByRole('row', leeds)).toBeVisible();
  await expect(page.getByRole('columnheader')).toContainText(['Name', 'Status', 'Tags', 'Channel', 'Address']);
  await expect(page.getByRole('columnheader', { name: 'Licence' })).toHaveCount(0);
  await expectAccessible(page);
});

test('a token that ends under five widgets is renewed once, unnoticed', async ({ page, host }) => {
  const site = await vouch(page.context(), host);
  await host.open(page, FIVE);
  await site.configure(page);
  await expect(page.getByRole('row', leeds)).toHaveCount(2);

  const reconnected = page.waitForEvent('websocket');
  await expireSignIns(host.demo);
  await page.evaluate(() =>
    document
      .querySelectorAll<any>('signage-devices')
      .forEach((table, index) => void table.setAttribute('search', ['Leeds', 'none'][index])),
  );
  await expect(page.getByText('1 device')).toBeVisible();
  await expect(page.getByText('No results found')).toBeVisible();
  await reconnected;
  expect(site.minted).toHaveLength(2);
  expect(await page.evaluate('heard.map(({ name }) => name)')).toEqual(['signed-in']);
});

test('after a change of user or a sign-out, nothing of the last user is left', async ({ page, host }) => {
  const site = await vouch(page.context(), host);
  await host.open(page, `<signage-devices filter="id gt 0"></signage-devices>`);
  await site.configure(page);
  await page.getByRole('searchbox').fill('Leeds');
  await expect(page.getByText('1 device')).toBeVisible();
  await page.getByRole('link', { name: /^Leeds/ }).click();
  await expect(page.getByLabel('Notes')).toBeVisible();
  const everything = () =>
    page.locator('signage-devices').evaluate((table) => table.outerHTML + table.shadowRoot.innerHTML);

  // The user changed on a page with no widget, which this page learns only when its token ends.
  site.user = 'other';
  await expireSignIns(host.demo);
  await expect(page.getByRole('row', { name: 'Reception' })).toBeVisible();
  expect(await everything()).toMatch(/^<signage-devices filter="id gt 0">/);
  expect(await everything()).not.toContain('Leeds');
  expect((await heard(page, 'signed-in')).map(({ user }) => user.email)).toEqual([
    'admin@example.com',
    'other@example.com',
  ]);

  site.user = '';
  await site.configure(page);
  await expect(page.getByText('Sign in to see this.')).toBeVisible();
  site.user = 'admin';
  await site.configure(page);
  await expect(page.getByRole('row', leeds)).toBeVisible();
  await page.evaluate(`import('${host.script}').then(({ signOut }) => signOut())`);
  await expect(page.getByText('Sign in to see this.')).toBeVisible();
  expect(await everything()).not.toMatch(/Leeds|Reception/);
});

test('a fetchToken that throws, or gives something else, shows an error that Retry mends', async ({ page, host }) => {
  const site = await vouch(page.context(), host);
  await host.open(page, TABLE);
  await page.evaluate(
    `import('${host.script}').then(({ configure }) => configure({ fetchToken: async () => 'stale' }))`,
  );
  await expect(page.getByRole('alert')).toContainText('This site could not sign you in.');
  await expect.poll(() => heard(page, 'error')).toHaveLength(1);
  site.user = 'nobody';
  await site.configure(page);
  await expect
    .poll(() => heard(page, 'error'))
    .toEqual([
      { code: 'token_refused', message: expect.any(String) },
      { code: 'fetch_token_failed', message: expect.stringContaining('fetchToken: This does not exist') },
    ]);
  site.user = 'broken';
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect.poll(async () => (await heard(page, 'error')).at(-1).message).toContain('Down');
  site.user = 'admin';
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('row', leeds)).toBeVisible();
});

test("the host's word beats a sign-in by the form, and a page with no widget can sign out", async ({ page, host }) => {
  const widgets = `<signage-login></signage-login>${TABLE}`;
  const call = (code: string) => page.evaluate(`import('${host.script}').then(({ configure, signOut }) => ${code})`);
  await host.openSignedIn(page, TABLE);
  await expect(page.getByRole('row', leeds)).toBeVisible();
  await page.clock.install();
  await call('void configure({ fetchToken: () => new Promise(() => {}) })');
  await expect(page.getByRole('row', leeds)).toHaveCount(0);
  await page.clock.fastForward(20_000);
  await expect(page.getByRole('alert').first()).toContainText('This site could not sign you in.');
  await call('configure({ fetchToken: async () => null })');
  await expect(page.getByText('Sign in to see this.')).toBeVisible();

  await host.open(page, widgets);
  await expect(page.getByRole('row', leeds)).toBeVisible();
  await host.open(page, '');
  await call('signOut()');
  await host.open(page, widgets);
  await expect(page.getByText('Sign in to see this.')).toBeVisible();
});

test('two brands keep two users, on one page and in two tabs, across a reload', async ({ page, host, context }) => {
  const brands = [host.demo.brand, '00000000-0000-4000-8000-000000000000'];
  await host.open(
    page,
    brands
      .map(
        (brand) =>
          `<section><signage-login brand="${brand}"></signage-login><signage-devices brand="${brand}"></signage-devices></section>`,
      )
      .join(''),
  );
  await signIn(page.locator('section').first(), 'admin');
  await expect(page.locator('section').last().getByText('Sign in to see this.')).toBeVisible();
  await signIn(page.locator('section').last(), 'other');
  async function expectBoth(tab: Page) {
    await expect(tab.locator('section').first().getByRole('row', leeds)).toBeVisible();
    await expect(tab.locator('section').last().getByRole('row', { name: 'Reception' })).toBeVisible();
  }
  await expectBoth(page);

  const second = await context.newPage();
  await Promise.all([second.goto(page.url()), page.reload()]);
  await Promise.all([second, page].map(expectBoth));
  await second.reload();
  await expectBoth(second);
});

test("variables, parts, slots and messages apply live, and a brand's customer never reads our name", async ({
  page,
  host,
}) => {
  const { brand } = host.demo;
  await host.open(
    page,
    `<signage-login brand="${brand}"><a slot="footer" href="/help">Help desk</a></signage-login>
    <signage-devices brand="${brand}"><p slot="signed-out">Members only</p><button slot="toolbar">Order more</button></signage-devices>
    <signage-dashboard brand="${brand}"></signage-dashboard>`,
  );
  const submit = page.getByRole('button', { name: 'Sign in', exact: true });
  await expect(submit).toHaveCSS('background-color', 'rgb(15, 111, 122)');
  await page.addStyleTag({ content: 'body { --signage-primary: #fc0 } signage-login::part(card) { padding: 3px }' });
  await expect(submit).toHaveCSS('background-color', 'rgb(255, 204, 0)');
  await expect(page.locator('signage-login [part=card]')).toHaveCSS('padding', '3px');
  for (const text of ['Help desk', 'Members only']) await expect(page.getByText(text)).toBeVisible();

  const say = (en: object) =>
    page.evaluate(
      `import('${host.script}').then(({ configure }) => configure({ messages: ${JSON.stringify({ en })} }))`,
    );
  await say({ 'auth.login.title': 'Hello <b>', 'devices.count_other': '{{count}} displays' });
  await expect(page.getByRole('heading', { name: 'Hello <b>' })).toBeVisible();
  await signIn(page);
  await expect(page.getByText('4 displays')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Order more' })).toBeVisible();
  await expect(page.getByText('Members only')).toBeHidden();
  await say({});
  await expect(page.getByText('4 devices')).toBeVisible();

  await expect(page.getByText('Live status')).toBeVisible();
  const markup = await page
    .locator('[brand]')
    .evaluateAll((widgets) => widgets.map(({ shadowRoot }) => shadowRoot.innerHTML).join());
  expect(markup).not.toMatch(/placard/i);
});

test('a read-only table reports its selection and offers only the export', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-devices readonly></signage-devices>');
  const row = page.getByRole('row', leeds);
  await row.getByRole('checkbox').check();
  expect(await heard(page, 'selection-change')).toEqual([{ count: 1, resources: [expect.any(Number)] }]);
  await row.getByRole('button', { name: 'Actions for' }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Export']);
  await page.keyboard.press('Escape');
  const changing = page.getByRole('button', { name: /Rename|Register|screenshot|Add folder/ });
  await expect(changing).toHaveCount(0);

  await page.locator('signage-devices').evaluate((table: any) => Object.assign(table, { readonly: false }));
  await expect(changing.first()).toBeAttached();
});
