import { chromium, type Locator } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { outboxOf } from '../support/mailbox.ts';
import { strictHeaders, tag, watchPolicyAndGlobals } from './every-element.ts';
import { expect, signIn } from './fixtures.ts';
import { apiCalls, heard, test } from './hosting.ts';

// What host pages do to widgets, and what widgets must not do to them.

const TABLE = '<signage-devices></signage-devices>';
const leeds = { name: 'Leeds' };

test('with every cookie refused, sign-in and the widgets work until a reload', async ({ host }) => {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ locale: 'en-GB' });
  // Chromium keeps partitioned cookies even when it blocks the others, so they are taken off the wire.
  await page.route('**/spa/api/**', async (route) => {
    const { cookie: _, ...headers } = await route.request().allHeaders();
    const reply = await fetch(route.request().url(), {
      method: route.request().method(),
      headers,
      body: route.request().postData(),
    });
    const kept = [...reply.headers].filter(([name]) => name !== 'set-cookie');
    await route.fulfill({
      status: reply.status,
      headers: Object.fromEntries(kept),
      body: Buffer.from(await reply.arrayBuffer()),
    });
  });
  await host.openSignedIn(page, TABLE + tag('dashboard'));
  await expect(page.getByRole('row', leeds)).toBeVisible();
  await expect(page.getByRole('link', { name: '4 Total' })).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);

  await page.reload();
  await expect(page.getByLabel('Password')).toBeVisible();
  await browser.close();
});

test('a script that is loaded twice, and in two ways, gives one sign-in', async ({ page, host }) => {
  const calls = apiCalls(page);
  const again = [`${host.script}?v=2`, host.script.replace('signage', 'login')];
  await host.openSignedIn(page, again.map((src) => `<script type="module" src="${src}"></script>`).join(''));
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), TABLE);
  await expect(page.getByRole('row', leeds)).toBeVisible();
  expect(await heard(page, 'signed-in')).toHaveLength(1);
  expect(calls.filter((path) => path.endsWith('/refresh'))).toHaveLength(1);
});

test('under a transform, a clip and a huge z-index, menus and dialogs are on top', async ({ page, host }) => {
  await host.openSignedIn(
    page,
    `<header style="position: fixed; inset: 0 0 auto 50%; height: 60px; z-index: 2147483647; background: #000"></header>
     <div style="transform: scale(1); overflow: hidden; height: 170px; contain: paint">${TABLE}</div>`,
  );
  const uncovered = (target: Locator) =>
    target.evaluate((node) => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      const corners = [
        [left + 12, top + 12],
        [right - 12, top + 12],
        [left + 12, bottom - 12],
        [right - 12, bottom - 12],
      ];
      return corners.every(([x, y]) => node.contains((node.getRootNode() as ShadowRoot).elementFromPoint(x, y)));
    });
  await page.getByRole('button', { name: 'Actions for' }).first().click();
  expect(await uncovered(page.getByRole('menu'))).toBe(true);
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Delete' })).toBeVisible();
  expect(await uncovered(page.getByRole('dialog'))).toBe(true);
});

test('a font that the host declares reaches the widgets, which declare none in their roots', async ({ page, host }) => {
  await host.open(
    page,
    `<style>@font-face { font-family: Brand; src: local(Missing) } body { --signage-font: Brand }</style>${tag('login')}`,
  );
  await expect(page.getByRole('heading')).toHaveCSS('font-family', 'Brand');
  // A face stays "unloaded" until text asks for it.
  await expect.poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['error']);
  const rules = await page
    .locator('signage-login')
    .evaluate(({ shadowRoot }) =>
      shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
    );
  expect(rules.join()).not.toContain('@font-face');
});

test('properties set before the upgrade hold, and a move keeps what was typed and fetches nothing', async ({
  page,
  host,
}) => {
  await host.openSignedIn(page, '<aside></aside>');
  await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('signage-devices'), { search: 'Leeds', readonly: true, theme: 'dark' }),
    );
  });
  const table = page.locator('signage-devices');
  await expect(table.getByText('1 device')).toBeVisible();
  expect(await table.evaluate((element) => element.getAttributeNames().sort())).toEqual([
    'readonly',
    'search',
    'theme',
  ]);

  await page.getByRole('button', { name: 'Log out' }).click();
  await page.getByLabel('Email').pressSequentially('half@exa');
  const calls = apiCalls(page);
  await page.evaluate(() => document.querySelector('aside').append(document.querySelector('signage-login')));
  await page.keyboard.type('mple.com');
  await expect(page.locator('aside').getByLabel('Email')).toHaveValue('half@example.com');
  expect(calls).toEqual([]);
});

test('a widget that is moved with its modal open keeps it modal', async ({ page, host }) => {
  await host.openSignedIn(page, '<aside></aside><signage-register-devices open></signage-register-devices>');
  await page.getByLabel('Device code').pressSequentially('BC');
  await page.evaluate(() => document.querySelector('aside').append(document.querySelector('signage-register-devices')));
  await page.keyboard.type('D');
  await expect(page.getByLabel('Device code')).toHaveValue('BCD');
  await expect(page.locator('dialog:modal')).toBeVisible();
});

test("with Cross-Origin-Opener-Policy, Google sign-in returns to the host's query and hash", async ({ page, host }) => {
  await host.open(page, `<signage-login brand="${host.demo.brand}"></signage-login>`, {
    'cross-origin-opener-policy': 'same-origin',
  });
  const address = `${host.url}/?tab=a%20b&x=1#screens`;
  await page.goto(address);
  await page.getByRole('button', { name: 'Google' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByText('Signed in as Demo Admin')).toBeVisible();
  expect(page.url()).toBe(address);
});

test("a provider's button tells of the network when its code does not come, and works once that is back", async ({
  page,
  host,
}) => {
  await host.open(page, `<signage-login brand="${host.demo.brand}"></signage-login>`);
  await page.route('**/chunks/handoff-*', (route) => route.abort());
  await page.getByRole('button', { name: 'Google' }).click();
  await expect(page.getByRole('alert')).toContainText(/network/i);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Google' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByText('Signed in as Demo Admin')).toBeVisible();
});

test('after a click in a modal, Tab stays inside and Escape returns to the opener', async ({ page, host }) => {
  await host.openSignedIn(page, `<input>${tag('register-devices')}<a href="/">Home</a>`);
  const opener = page.getByRole('button', { name: 'Register devices' });
  await opener.click();
  await page.getByRole('heading', { name: 'Register devices' }).click();
  const visited = new Set();
  for (let press = 0; press < 12; press++) {
    await page.keyboard.press('Tab');
    visited.add(await page.evaluate(() => document.activeElement.localName));
  }
  // Past the last control, a modal hands the focus to the browser's own bars, never to the page.
  expect([...visited].filter((name) => name !== 'body')).toEqual(['signage-register-devices']);
  await page.getByLabel('Device code').focus();
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
});

test('signing up and editing never violate the strict policy, and touch no global or host style', async ({
  page,
  host,
}) => {
  const { brand, folder } = host.demo;
  await watchPolicyAndGlobals(page);
  const branded = ['signup', 'register-devices', 'devices', 'dashboard'].map((name) => tag(name, `brand="${brand}"`));
  await host.open(page, branded.join(''), strictHeaders(host.demo));

  await page.getByLabel('Email', { exact: true }).fill('strict@example.org');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Send' }).click();

  await page.getByLabel('Code').fill((await outboxOf(() => folder).next('strict@example.org')).code);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('First name')).toBeVisible();
  await page.getByRole('button', { name: 'Log out' }).click();
  await signIn(page);
  await expect(page.getByRole('row', leeds)).toBeVisible();
  await page.getByRole('link', { name: 'Leeds' }).first().click();
  await expect(page.getByLabel('Notes')).toBeVisible();

  expect(await page.evaluate('audit()')).toEqual({ violations: [], changed: [] });
  const styles = () => [
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
    document.querySelectorAll('[style], [class], link').length,
  ];
  expect(await page.evaluate(styles)).toEqual([0, 0, 0]);
});

test('a wrong api-url, filter or card shows inside the widget and is reported', async ({ page, host }) => {
  host.serve('/spa/api/auth/status/', '<p>Any address gives this page.');
  host.serve('/spa/api/auth/refresh', '<p>Any address gives this page.');
  await host.openSignedIn(
    page,
    `<signage-dashboard api-url="${host.url}"></signage-dashboard><signage-dashboard api-url="http://[bad"></signage-dashboard>
    <signage-dashboard api-url="${host.demo.url}/spa/api"></signage-dashboard>
    <signage-devices filter="name xx 1"></signage-devices><signage-devices columns="status colour"></signage-devices>
    <signage-dashboard cards="contact atention"></signage-dashboard>`,
  );
  await expect(page.getByRole('alert')).toHaveText([
    /network connection/,
    /network connection/,
    /network connection/,
    /position 6/,
    /no column "colour"/,
    /no card “atention”/,
  ]);
  await expect
    .poll(async () => (await heard(page, 'error')).map(({ code }) => code).sort())
    .toEqual(['invalid', 'invalid', 'invalid', 'network', 'network', 'network']);
});
