import type { Page } from '@playwright/test';
import { LOOPBACK_ALLOWED, outsideSite } from '../support/outside-site.ts';
import { FULL, LEFT, RIGHT } from '../support/publishing.ts';
import { test as base, expect, expectAccessible, openConsole, startDemo } from './fixtures.ts';
import { adminOf, installClock } from './watching.ts';

type Site = Awaited<ReturnType<typeof outsideSite>>;

const test = base.extend<{ site: Site; offList: Site }>({
  async demo({ devices }, use) {
    const demo = await startDemo(devices, LOOPBACK_ALLOWED);
    await use(demo);
    await demo.remove();
  },
  async site({ demo: _ }, use) {
    const site = await outsideSite();
    await use(site);
    site.close();
  },
  async offList({ demo: _ }, use) {
    const site = await outsideSite();
    await use(site);
    site.close();
  },
});
test.use({ devices: 0 });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const pageOf =
  (body: string, headers = {}): Site['pages'][string] =>
  (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(body);

async function save(page: Page) {
  await button(page, 'Save').click();
  await expect(button(page, 'Save')).toHaveAttribute('disabled');
}

async function createItem(page: Page, action: string, name: string) {
  await button(page, action).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Create').click();
  await page.waitForURL(/edit\/\d+$/);
  return Number(page.url().split('/').pop());
}

/** Puts the player on a clock that the test can move, and lets it start with the server gone. */
async function prepare(player: Page) {
  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await installClock(player);
}

test('a form is filled in offline with no keyboard and on a phone, and is cleared when left', async ({
  page,
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  await openConsole(page, demo, '/admin/plugins/forms');
  const item_id = await createItem(page, 'New form', 'Survey');
  await button(page, 'Add a question').click();
  await page.getByLabel('Question 2', { exact: true }).fill('<b>Name</b>');
  await save(page);
  await expectAccessible(page);

  const interaction = { layout_id: await admin.layout(), key: 'm' };
  const zones = [
    { kind: 'text', ...FULL, text: '', interaction },
    { kind: 'forms', ...FULL, item_id, view: 'both' },
  ];
  await admin.publish({ layout_id: await admin.layout(...zones) });
  await expect(player.getByText('Scan to answer')).toBeVisible();
  await prepare(player);
  const press = async (...names: string[]) => {
    for (const name of names) await button(player, name).click();
  };

  await press('Next');
  await expect(player.getByRole('alert')).toHaveText('Please answer this question.');
  await press('1', 'Next', 'x');
  await player.clock.runFor(46_000);
  await expect(button(player, "I'm still here")).toBeFocused();
  await player.clock.runFor(11_000);
  await expect(button(player, '1')).toHaveAttribute('aria-pressed', 'false');

  const { phone_url } = (await admin.api.get(`/forms/${item_id}`)).body.resource;
  await page.goto(phone_url);
  await expectAccessible(page);
  await page.getByRole('radio', { name: '3' }).check();
  await button(page, 'Send').click();
  await expect(page.getByRole('status')).toHaveText('Thank you for your answer.');
  await page.goBack();
  await page.getByRole('radio', { name: '2' }).check();
  await button(page, 'Send').click();
  await expect(page.getByRole('status')).toContainText('replaces the one that you sent before');

  await demo.stop();
  await press('5', 'Next', 'Capital letter', 'A', 'x', 'Erase');
  await player.keyboard.type('my');
  await expect(player.getByLabel('<b>Name</b>')).toHaveValue('Amy');
  await press('Send');
  await expect(player.getByRole('status')).toHaveText('Thank you for your answer.');
  await demo.start();
  await player.reload();

  await page.goto(`${demo.url}/admin/plugins/forms/edit/${item_id}`);
  await page.getByRole('radio', { name: '2 answers' }).check();
  await expect(page.getByRole('definition')).toHaveText(['5 / 5', 'Amy', '2 / 5']);
  await expectAccessible(page);
});

test('a double tap opens a form and turns one page of it, and a small zone shows all options', async ({
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  const options = Array.from({ length: 12 }, (_, at) => `A rather long option, number ${at + 1}`);
  const questions = [
    { type: 'text', label: 'Name' },
    { type: 'choices', label: 'Which?', options },
    { type: 'phone', label: 'Phone' },
  ];
  const item_id = await admin.create('forms', { title: 'Survey', questions });
  const box = { x: 0, y: 0, width: 960, height: 540 };
  const interaction = { layout_id: await admin.layout({ kind: 'forms', ...box, item_id }) };
  await admin.publish({ layout_id: await admin.layout({ kind: 'text', ...box, text: '', interaction }) });

  await button(player, 'Untitled').dblclick({ delay: 50, position: { x: 320, y: 220 } });
  await expect(button(player, 'Next')).toBeEnabled();
  await expect(player.getByLabel('Name')).toHaveValue('');
  await button(player, 'Next').dblclick();
  await expect(player.getByText('2 of 3')).toBeVisible();
  await expect(button(player, options[11])).toBeInViewport({ ratio: 0.95 });
  await button(player, 'Next').click();
  for (const key of '+44') await button(player, key).click();
  await expect(player.getByLabel('Phone')).toHaveValue('+44');
});

test('a web page plays though its site refuses every request but a frame', async ({ demo, player, site }) => {
  site.pages['/'] = (request, response) => {
    const framed = request.headers['sec-fetch-dest'] === 'iframe';
    const headers = { 'content-type': 'text/html', 'cross-origin-resource-policy': 'same-origin' };
    response.writeHead(framed ? 200 : 403, headers).end(framed ? '<h1>Figures</h1>' : '');
  };
  const admin = await adminOf(player, demo);
  await admin.publish({ layout_id: await admin.fullScreen(await admin.create('media', { url: site.url })) });
  await expect(player.frameLocator('iframe:visible').getByRole('heading')).toHaveText('Figures');
});

test('a restricted browser waits for a site that is down, and forgets each visitor', async ({ demo, player, site }) => {
  const signIn = `document.cookie = 'user=Ann; SameSite=None; Secure'; localStorage.user = 'Ann'; location.reload()`;
  const home = pageOf(
    `<h1></h1><button onclick="${signIn}">Sign in</button>
    <script>document.querySelector('h1').append('Hello ', document.cookie, localStorage.user ?? '')</script>`,
    { 'cross-origin-resource-policy': 'same-origin' },
  );
  site.pages['/'] = (request) => request.socket.destroy();
  const admin = await adminOf(player, demo);
  await prepare(player);
  const item_id = await admin.create('whitelists', { home: site.url });
  await admin.publish({ layout_id: await admin.layout({ kind: 'whitelists', ...FULL, item_id }) });
  await expect(player.getByRole('alert')).toHaveText('Browsing is not available at the moment.');

  site.pages['/'] = home;
  await player.clock.fastForward(61_000);
  const inside = player.frameLocator('iframe[title]').frameLocator('iframe');
  await inside.getByText('Sign in').click();
  await expect(inside.getByRole('heading')).toHaveText('Hello user=AnnAnn');
  await player.clock.runFor(1000);
  await button(player, 'Home').click();
  await expect(inside.getByRole('heading')).toHaveText('Hello user=AnnAnn');

  await player.clock.fastForward(61_000);
  await expect(button(player, "I'm still here")).toBeFocused();
  await player.clock.fastForward(11_000);
  await expect(inside.getByRole('heading')).toHaveText('Hello');
});

test('a restricted browser keeps to its list, and keeps its visitor until they have gone', async ({
  page,
  demo,
  player,
  site,
  offList,
}) => {
  const ways = `<a href="/second">Second</a> <a href="/away">Redirect</a> <a href="/second" target="_blank">Window</a>
    <button onclick="try { top.location = '/second' } catch { this.textContent = 'Stopped' }">Top</button>`;
  site.pages['/'] = pageOf(ways);
  site.pages['/second'] = pageOf('<h1>Second page</h1>');
  site.pages['/away'] = (_, response) => response.writeHead(302, { location: `${offList.url}/secret` }).end();
  offList.pages['/'] = pageOf('Shut', { 'x-frame-options': 'DENY' });

  const admin = await adminOf(player, demo);
  await openConsole(page, demo, '/admin/plugins/restrictedBrowser');
  const item_id = await createItem(page, 'New list', 'Shop');
  await page.getByLabel('Home page').fill(site.url);
  await page.getByLabel('Site', { exact: true }).fill(offList.url);
  await button(page, 'Allow').click();
  await expect(page.getByText('refuses to be shown inside another page (X-Frame-Options)')).toBeVisible();
  await expect(page.getByText('Can be shown')).toBeVisible();
  await expectAccessible(page);
  await button(page, `Remove ${offList.url}`).click();
  await save(page);

  const interaction = { layout_id: await admin.layout({ kind: 'whitelists', ...FULL, item_id }), idle_seconds: 5 };
  await admin.publish({ layout_id: await admin.layout({ kind: 'text', ...FULL, text: 'Start', interaction }) });
  await expect(player.getByText('Start')).toBeVisible();
  await prepare(player);
  await button(player, 'Untitled').click();
  const inside = player.frameLocator('iframe[title]').frameLocator('iframe');
  await expect(button(player, 'Home')).toBeEnabled();
  await inside.getByText('Window').click();
  await inside.getByText('Top').click();
  await expect(inside.getByText('Stopped')).toBeVisible();
  await inside.getByText('Redirect').click();
  await expect(player.getByRole('alert')).toHaveText('This page cannot be opened here.');
  expect([player.context().pages().length, offList.requests.map(({ url }) => url)]).toEqual([1, ['/']]);

  await demo.stop();
  await button(player, 'Home').click();
  await inside.getByText('Second').click();
  // The browser counts each of the test's own calls as a tap, which is use of the page while that has the focus.
  await player.clock.runFor(65_000);
  await expect(inside.getByText('Second page')).toBeVisible();
  await expect(player.getByRole('alertdialog')).toBeHidden();

  await button(player, 'Home').click();
  await player.clock.runFor(61_000);
  await button(player, "I'm still here").click();
  await expect(player.getByRole('alertdialog')).toBeHidden();
  await player.clock.runFor(61_000);
  await expect(button(player, "I'm still here")).toBeFocused();
  await player.clock.runFor(11_000);
  await expect(player.getByText('Start')).toBeVisible();
});

test('a touch on a web page or a key opens a layout offline, which returns and has its plays counted', async ({
  page,
  demo,
  player,
  site,
}) => {
  site.pages['/'] = pageOf('<h1>Outside</h1>');
  const admin = await adminOf(player, demo);
  const zones = [
    { kind: 'playlist', ...LEFT, playlist_id: await admin.playlist([await admin.image('red')], 600) },
    { kind: 'text', ...RIGHT, text: 'Details' },
  ];
  await admin.create('layouts', { name: 'Opened', zones });
  const layout_id = await admin.layout(
    { kind: 'web', ...FULL, url: site.url },
    { kind: 'text', ...LEFT, text: 'Caption' },
  );

  await openConsole(page, demo, `/admin/layouts/edit/${layout_id}`);
  await page.getByRole('button', { name: /^Web page 127/ }).click();
  await page.getByLabel('A touch or a key opens').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Opened' }).click();
  await page.getByLabel('Key', { exact: true }).press('m');
  await save(page);
  await expectAccessible(page);
  await admin.publish({ layout_id });
  const [caption, details] = [player.getByText('Caption'), player.getByText('Details')];
  await expect(caption).toBeVisible();
  await demo.stop();
  await prepare(player);

  const ways = [() => player.mouse.click(1000, 400), () => caption.click(), () => player.keyboard.press('M')];
  for (const open of ways) {
    await expect(button(player, 'Opened')).toBeEnabled();
    await open();
    await expect(caption).toBeHidden();
    await player.clock.fastForward(20_000);
    await details.click();
    await player.clock.fastForward(20_000);
    await expect(details).toBeVisible();
    await player.clock.fastForward(11_000);
    await expect(details).toBeHidden();
  }

  await demo.start();
  await player.reload();
  const day = (offset: number) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
  const report = async () => (await admin.api.get('/reports/layouts', { from: day(-1), to: day(1) })).body.resources;
  await expect.poll(report).toMatchObject([{ name: 'Opened', plays: 3 }]);
});
