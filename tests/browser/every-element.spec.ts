import type { Page } from '@playwright/test';
import {
  everyElement,
  expectLoaded,
  GUEST_ELEMENTS,
  stillLoading,
  strictHeaders,
  tag,
  watchPolicyAndGlobals,
} from './every-element.ts';
import { expect, expectAccessible, signIn } from './fixtures.ts';
import { testWithOwnHost as test } from './hosting.ts';

// Each test covers all that `widgets/list.ts` names, with the editors open too.

const GUESTS = GUEST_ELEMENTS.map((name) => tag(name)).join('');

async function expectUnmovedByStyles(page: Page) {
  const look = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('body > *')].flatMap(({ localName, shadowRoot }) =>
        [...shadowRoot.querySelectorAll<HTMLElement>('h1, h2, label, input, button, [role=columnheader]')].map(
          (node) => {
            const { textTransform, color, fontStyle } = getComputedStyle(node);
            return [localName, node.offsetWidth, node.offsetHeight, textTransform, color, fontStyle].join();
          },
        ),
      ),
    );
  const hostile = await page.addStyleTag({
    content: `html { font-size: 10px } * { margin: 0; padding: 0; box-sizing: content-box; line-height: 3; color: red }
      body { text-transform: uppercase; letter-spacing: 4px; word-spacing: 9px; font: italic 30px serif; text-indent: 2em; white-space: pre }`,
  });
  const lookWith = async (applied: boolean) => {
    await hostile.evaluate((style: HTMLStyleElement, applied) => Object.assign(style, { disabled: !applied }), applied);
    return look();
  };
  // Live data may change a view between the two looks.
  await expect(async () => expect(await lookWith(true)).toEqual(await lookWith(false))).toPass({ timeout: 20_000 });
  expect((await look()).length).toBeGreaterThan(8);
}

test("the host's font size, reset and text styles change no box and no text", async ({ page, host }) => {
  const markup = await everyElement(host.demo);
  await host.open(page, GUESTS);
  await page.addStyleTag({ content: 'body { margin: 0 }' });
  await expectLoaded(page);
  await expectUnmovedByStyles(page);

  await signIn(page.locator('signage-login'));
  await page.getByText('Signed in as').first().waitFor();
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), markup.join(''));
  await expectLoaded(page);
  await expectUnmovedByStyles(page);
});

test('under the strict policy, none touches a global, a style, the focus or the scroll position', async ({
  page,
  host,
}) => {
  await watchPolicyAndGlobals(page);
  const markup = await everyElement(host.demo);
  await host.open(page, `<input aria-label="Own">${GUESTS}`, strictHeaders(host.demo));
  await expectLoaded(page);
  expect(await page.evaluate('document.activeElement.localName')).toBe('body');
  await signIn(page.locator('signage-login'));
  await page.getByText('Signed in as').first().waitFor();

  await page.getByLabel('Own').click();
  await page.evaluate((html) => {
    scrollTo(0, 0);
    // The policy allows no markup from a string.
    for (const [, name, item] of html.matchAll(/<([\w-]+) (?:item="(\d+)")?/g))
      document.body.append(Object.assign(document.createElement(name), item && { item }));
  }, markup.join(''));
  await expect(page.locator('body > [item]')).toHaveCount(markup.filter((one) => one.includes('item=')).length);
  await expectLoaded(page);

  await expect(page.getByLabel('Own', { exact: true })).toBeFocused();
  expect(await page.evaluate('audit()')).toEqual({ violations: [], changed: [] });
  const traces = await page.evaluate(() => ({
    scrolled: scrollY,
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    nodes: [...document.querySelectorAll('[style], [class], link, body > :not(input)')]
      .filter((node) => !node.shadowRoot || node.matches('[style], [class]'))
      .map(({ outerHTML }) => outerHTML),
  }));
  expect(traces).toEqual({ scrolled: 0, overflow: 0, sheets: 0, nodes: [] });
});

test("side by side they pass axe, and lie below the host's own menu", async ({ page, host }) => {
  const markup = await everyElement(host.demo);
  await host.open(page, GUESTS);
  await expectLoaded(page);
  await expectAccessible(page);
  await signIn(page.locator('signage-login'));
  await page.getByText('Signed in as').first().waitFor();
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), markup.join(''));
  await expectLoaded(page);
  await expectAccessible(page);

  const above = await page.evaluate(() => {
    const menu = document.createElement('nav');
    Object.assign(menu.style, { position: 'fixed', inset: 0, zIndex: 1 });
    document.body.prepend(menu);
    const found = new Set<string>();
    for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
      scrollTo(0, top);
      for (let y = 10; y < innerHeight; y += 30)
        for (const x of [40, innerWidth / 2]) found.add(document.elementFromPoint(x, y).localName);
    }
    return [...found];
  });
  expect(above).toEqual(['nav']);
});

test('mounted and removed again and again, they leave no node, listener, timer or socket', async ({ page, host }) => {
  test.slow();
  await page.addInitScript(() => {
    const live = new Map();
    const { setTimeout, setInterval, clearTimeout, WebSocket } = window;
    const keep = (thing, what) => live.set(thing, String(what)) && thing;
    const clear = (id) => live.delete(id) && clearTimeout(id);
    Object.assign(window, {
      live,
      clearTimeout: clear,
      clearInterval: clear,
      setInterval: (run, delay) => keep(setInterval(run, delay), `every ${delay}: ${run}`),
      setTimeout(run, delay, ...rest) {
        const id = setTimeout(() => live.delete(id) && run(...rest), delay);
        return keep(id, `after ${delay}: ${run}`);
      },
      WebSocket: class extends WebSocket {
        constructor(url) {
          super(url);
          keep(this, url).addEventListener('close', () => live.delete(this));
        }
      },
    });
  });
  const markup = GUESTS + (await everyElement(host.demo)).join('');
  await host.openSignedIn(page, '<main></main>');
  await page.evaluate(`window.stillLoading = ${stillLoading}; 0`);
  const cdp = await page.context().newCDPSession(page);
  const cycle = (times: number) =>
    page.evaluate(
      async ([times, html]: [number, string]) => {
        const main = document.querySelector('main');
        for (let time = 0; time < times; time++) {
          main.innerHTML = html;
          while ((window as any).stillLoading().length > 0) await new Promise(requestAnimationFrame);
          main.innerHTML = '';
          await undefined;
        }
      },
      [times, markup],
    );
  async function counts() {
    await expect.poll(() => page.evaluate('[...live.values()]')).toEqual([]);
    await cdp.send('HeapProfiler.collectGarbage');
    return cdp.send('Memory.getDOMCounters');
  }

  // The first rounds load the code and its styles, which stay.
  await cycle(2);
  const before = await counts();
  // V8 keeps one closure for each object literal that has a getter, and those in query-core can hold an emptied
  // element each. That share falls as the rounds go on, whereas a leak in one element leaves 1 or more in every round.
  let rounds = 0;
  async function leftPerRound() {
    await cycle(12);
    rounds += 12;
    const after = await counts();
    return Math.max(after.nodes - before.nodes, after.jsEventListeners - before.jsEventListeners) / rounds;
  }
  await expect.poll(leftPerRound, { timeout: 180_000 }).toBeLessThan(0.8);
});
