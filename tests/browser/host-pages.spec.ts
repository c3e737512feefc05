import { chromium, type Locator } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { outboxOf } from '../support/mailbox.ts';
import { expect, signIn } from './fixtures.ts';
import { apiCalls, heard, test } from './hosting.ts';

// What host pages do to widgets, and what widgets must not do to them.

const ALL = ['login', 'signup', 'register-devices', 'devices', 'dashboard'].map(
  (name) => `<signage-${name}></signage-${name}>`,
);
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
  await host.openSignedIn(page, ALL.slice(2).join(''));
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
  await host.openSignedIn(page, again.map((src) => `<script type="module" src="${src}"></script>`).join('') + TABLE);
  await expect(page.getByRole('row', leeds)).toBeVisible();
  expect(await heard(page, 'signed-in')).toHaveLength(1);
  expect(calls.filter((path) => path.endsWith('/refresh'))).toHaveLength(1);
});

test("the host's font size, reset and text styles change no box and no text", async ({ page, host }) => {
  await host.openSignedIn(page, `<signage-signup brand="${host.demo.brand}"></signage-signup>${TABLE}`);
  await expect(page.getByRole('row', leeds)).toContainText('Online');
  await expect(page.getByRole('link', { name: 'Terms' })).toBeVisible();
  await page.addStyleTag({ content: 'body { margin: 0 }' });
  const look = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('signage-signup, signage-devices')].flatMap(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll<HTMLElement>('h1, label, input, button, [role=columnheader]')].map((node) =>
          [
            node.offsetWidth,
            node.offsetHeight,
            getComputedStyle(node).textTransform,
            getComputedStyle(node).color,
          ].join(),
        ),
      ),
    );
  const before = await look();
  await page.addStyleTag({
    content: `html { font-size: 10px } * { margin: 0; padding: 0; box-sizing: content-box; line-height: 3; color: red }
      body { text-transform: uppercase; letter-spacing: 4px; word-spacing: 9px; font: italic 30px serif; text-indent: 2em; white-space: pre }`,
  });
  expect(before.length).toBeGreaterThan(20);
  expect(await look()).toEqual(before);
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
    `<style>@font-face { font-family: Brand; src: local(Missing) } body { --signage-font: Brand }</style>${ALL[0]}`,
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

test('mounted and removed 200 times, the widgets leave no node, listener, timer or socket', async ({ page, host }) => {
  await page.addInitScript(() => {
    const live = new Set();
    const { setTimeout, setInterval, clearTimeout, WebSocket } = window;
    const keep = (thing) => live.add(thing) && thing;
    const clear = (id) => live.delete(id) && clearTimeout(id);
    Object.assign(window, {
      live,
      clearTimeout: clear,
      clearInterval: clear,
      setInterval: (run, delay) => keep(setInterval(run, delay)),
      setTimeout(run, delay, ...rest) {
        const id = setTimeout(() => live.delete(id) && run(...rest), delay);
        return keep(id);
      },
      WebSocket: class extends WebSocket {
        constructor(url) {
          super(url);
          keep(this).addEventListener('close', () => live.delete(this));
        }
      },
    });
  });
  await host.openSignedIn(page, '<main></main>');
  const cdp = await page.context().newCDPSession(page);
  const cycle = (times: number) =>
    page.evaluate(
      async ([times, html]: [number, string]) => {
        const main = document.querySelector('main');
        for (let time = 0; time < times; time++) {
          main.innerHTML = html;
          while (!main.querySelector('signage-devices').shadowRoot?.querySelector('[part=cell]'))
            await new Promise(requestAnimationFrame);
          main.innerHTML = '';
          await undefined;
        }
      },
      [times, ALL.join('')],
    );
  async function counts() {
    await cdp.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
    return { nodes, jsEventListeners, live: await page.evaluate('live.size') };
  }

  // The first round loads the code and its styles, which stay.
  await cycle(1);
  await expect.poll(async () => (await counts()).live).toBe(0);
  const before = await counts();
  await cycle(200);
  await expect.poll(async () => (await counts()).live).toBe(0);
  // V8 keeps one closure for each object literal that has a getter, and those in query-core can hold an emptied table
  // element each. That does not grow, whereas a leak in one round of ten would leave 40 of both.
  const after = await counts();
  expect(after.nodes - before.nodes).toBeLessThan(10);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(10);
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

test('after a click in a modal, Tab stays inside and Escape returns to the opener', async ({ page, host }) => {
  await host.openSignedIn(page, `<input>${ALL[2]}<a href="/">Home</a>`);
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

test('a strict policy with Trusted Types is never violated, and no global or host style is touched', async ({
  page,
  host,
}) => {
  const { url, brand, folder } = host.demo;
  const policy = `default-src 'none'; script-src ${url}; connect-src ${url} ${url.replace('http', 'ws')}; img-src ${url}; require-trusted-types-for 'script'; trusted-types 'none'`;
  await page.addInitScript(() => {
    const violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      violations.push(`${event.violatedDirective} ${event.blockedURI}`),
    );
    const watched = [
      window,
      document,
      history,
      ...[Node, Element, HTMLElement, EventTarget, History, Object, Array, Promise].map((type) => type.prototype),
    ];
    const snapshot = () =>
      watched.flatMap((object, index) =>
        Object.entries(Object.getOwnPropertyDescriptors(object)).map(
          ([name, { value, get }]) => [`${index}.${name}`, get ?? value] as const,
        ),
      );
    const before = new Map(snapshot());
    const changed = () =>
      snapshot()
        .filter(([name, value]) => !Object.is(before.get(name), value))
        .map(([name]) => name);
    Object.assign(window, {
      audit: () => ({ violations, changed: changed().filter((name) => !/audit|heard|playwright|__pw/.test(name)) }),
    });
  });
  const branded = ALL.slice(1).map((element) => element.replace('>', ` brand="${brand}">`));
  await host.open(page, branded.join(''), { 'content-security-policy': policy });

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

test('a wrong api-url or filter shows inside the widget and is reported', async ({ page, host }) => {
  host.serve('/spa/api/auth/status/', '<p>Any address gives this page.');
  host.serve('/spa/api/auth/refresh', '<p>Any address gives this page.');
  await host.openSignedIn(
    page,
    `<signage-dashboard api-url="${host.url}"></signage-dashboard><signage-dashboard api-url="http://[bad"></signage-dashboard>
    <signage-dashboard api-url="${host.demo.url}/spa/api"></signage-dashboard>
    <signage-devices filter="name xx 1"></signage-devices><signage-devices columns="status colour"></signage-devices>`,
  );
  await expect(page.getByRole('alert')).toHaveText([
    /network connection/,
    /network connection/,
    /network connection/,
    /position 6/,
    /no column "colour"/,
  ]);
  await expect
    .poll(async () => (await heard(page, 'error')).map(({ code }) => code).sort())
    .toEqual(['invalid', 'invalid', 'network', 'network', 'network']);
});
