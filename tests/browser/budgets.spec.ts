import { gzipSync } from 'node:zlib';
import type { Locator, Page, Request } from '@playwright/test';
import { ELEMENTS } from '../../widgets/list.ts';
import { expect, signIn } from './fixtures.ts';
import { test } from './hosting.ts';

test.use({ fleet: 50 });

const rows = (within: Page | Locator) => within.getByRole('grid').getByRole('link').first();

/** Bytes of gzip up to what is `usable`. A `mark` is a text's key, which only that element's feature has in its code. */
const BUDGETS = {
  login: { bytes: 21_800, lang: 'ru', guest: true, usable: (page: Page) => page.getByLabel('Пароль') },
  signup: { bytes: 49_700, guest: true, usable: (page: Page) => page.getByRole('textbox').first() },
  'register-devices': { bytes: 50_000, usable: (page: Page) => page.getByRole('button', { name: 'Register devices' }) },
  app: { bytes: 68_700, usable: (page: Page) => page.getByText('Live status') },
  dashboard: { bytes: 51_300, usable: (page: Page) => page.getByText('Live status') },
  devices: { bytes: 70_000, usable: rows, mark: 'devices.columns.reboot_schedule' },
  media: { bytes: 87_000, usable: rows, mark: 'media.url_hint' },
  playlists: { bytes: 74_600, usable: rows, mark: 'content.playlists.contents' },
  layouts: { bytes: 135_400, usable: rows, mark: 'layouts.zone_count' },
  channels: { bytes: 77_400, usable: rows, mark: 'channels.default_layout' },
  campaigns: {
    bytes: 76_600,
    usable: (page: Page) => page.getByText('No campaigns yet'),
    mark: 'campaigns.calendar.title',
  },
  analytics: { bytes: 58_800, usable: (page: Page) => page.getByRole('table'), mark: 'analytics.method' },
  users: { bytes: 75_000, usable: rows, mark: 'people.invite_again' },
  profile: { bytes: 65_300, usable: (page: Page) => page.getByLabel('First name'), mark: 'profile.password_changed' },
};

/** Up to a drawn dashboard, by way of the sign-in form. */
const CONSOLE_BYTES = 69_700;

/** What only the gallery, the wall, the map and their texts have in them. */
const VIEW_MARKS = ['views.folder', '/devices/pictures', '/devices/map', 'no_picture'];

/** Notes every script, style and translation that the page fetches from the server. The result reads those since it last did. */
function downloads(page: Page, server: string) {
  const urls: string[] = [];
  page.on('request', (request) => {
    if (request.url().startsWith(server) && !request.url().includes('/spa/api/')) urls.push(request.url());
  });
  return () =>
    Promise.all(
      urls.splice(0).map(async (url) => ({ url, body: Buffer.from(await (await fetch(url)).arrayBuffer()) })),
    );
}

/** The result waits until the page has all that it fetches unasked, so that no figure depends on what came first. */
function settling(page: Page) {
  const open = new Set<Request>();
  let made = 0;
  page.on('request', (request) => open.add(request) && made++);
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  // A page that is left takes its requests with it.
  page.on('framenavigated', (frame) => frame.url() === 'about:blank' && !frame.parentFrame() && open.clear());
  async function isSettled() {
    const [before, idle] = [made, open.size === 0];
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    return idle && (await page.locator('[data-loading]').count()) === 0 && made === before;
  }
  return () => expect.poll(isSettled, { intervals: [0] }).toBe(true);
}

type Files = Awaited<ReturnType<ReturnType<typeof downloads>>>;

const holding = (files: Files, mark: string) => files.filter(({ body }) => body.includes(mark));

function expectWithin(budget: number, name: string, files: Files) {
  const bytes = files.reduce((sum, { body }) => sum + gzipSync(body, { level: 9 }).length, 0);
  console.log(`${name}: ${bytes} bytes gzip in ${files.length} files`);
  expect(files.length).toBeGreaterThan(2);
  expect.soft(bytes, name).toBeLessThanOrEqual(budget);
  return bytes;
}

test('the console and every element keep to their budgets, and no element loads another’s feature', async ({
  page,
  host,
}) => {
  expect(Object.keys(BUDGETS)).toEqual(ELEMENTS);
  const fetched = downloads(page, host.demo.url);
  const settled = settling(page);
  const measured: Record<string, number> = {};
  let signedIn = false;
  for (const name of ELEMENTS) {
    const { bytes, lang = 'en', guest, usable } = BUDGETS[name];
    if (!guest && !signedIn) await host.openSignedIn(page, '');
    signedIn = !guest;
    await page.goto('about:blank');
    await fetched();

    const brand = guest ? host.demo.brand : '';
    await host.open(page, `<signage-${name} brand="${brand}" lang="${lang}"></signage-${name}>`);
    await expect(usable(page)).toBeVisible();
    if (!guest) await settled();
    const files = await fetched();
    measured[name] = expectWithin(bytes, name, files);
    const features = ELEMENTS.filter((other) => BUDGETS[other].mark && holding(files, BUDGETS[other].mark).length > 0);
    expect.soft(features, name).toEqual(BUDGETS[name].mark ? [name] : []);
    for (const mark of VIEW_MARKS) expect.soft(holding(files, mark).length, `${name}: ${mark}`).toBe(0);
  }

  await page.goto('about:blank');
  await page.context().clearCookies();
  await fetched();
  await page.goto(`${host.demo.url}/admin`);
  await signIn(page);
  await expect(page.getByText('Live status')).toBeVisible();
  await settled();
  const ofConsole = expectWithin(CONSOLE_BYTES, 'console', await fetched());
  expect(measured.app, 'app, against the console').toBeLessThanOrEqual(ofConsole);
});

test('several elements fetch what they share once, and an editor when it is opened', async ({ page, host }) => {
  const editors = { devices: 'editing.page.general', layouts: 'layouts.canvas', channels: 'channels.calendar.legend' };
  const fetched = downloads(page, host.demo.url);
  // One of them comes by its own script, which must share with those that the loader brings.
  const script = `<script type="module" src="${host.demo.url}/widgets/layouts.js"></script>`;
  const tags = Object.keys(editors).map((name) => `<signage-${name}></signage-${name}>`);
  await host.openSignedIn(page, script + tags.join(''));
  for (const name of Object.keys(editors)) await expect(rows(page.locator(`signage-${name}`))).toBeVisible();

  const files = await fetched();
  for (const shared of ['attachShadow', 'new WebSocket', 'aria-rowcount'])
    expect(holding(files, shared)).toHaveLength(1);
  for (const mark of Object.values(editors)) expect(holding(files, mark), mark).toEqual([]);

  const devices = page.locator('signage-devices');
  for (const [view, shown] of Object.entries({ Gallery: '[part=tile]', Map: '[part=map]', Table: '[part=row]' })) {
    await devices.getByRole('button', { name: view, exact: true }).click();
    await expect(devices.locator(shown).first()).toBeVisible();
  }
  files.push(...(await fetched()));
  for (const mark of VIEW_MARKS) expect(holding(files, mark).length, mark).toBeGreaterThan(0);

  for (const [name, mark] of Object.entries(editors)) {
    const element = page.locator(`signage-${name}`);
    await rows(element).click();
    await expect(element.locator('[part=editor-header]')).toBeVisible();
    const more = await fetched();
    expect(holding(more, mark), mark).not.toEqual([]);
    files.push(...more);
  }
  expect(new Set(files.map(({ url }) => url)).size).toBe(files.length);
});

test('a menu whose code does not come says so, and that can be closed', async ({ page, host }) => {
  await host.openSignedIn(page, '');
  await page.route('**/chunks/controls-*', (route) => route.abort());
  await host.open(page, '<signage-devices></signage-devices>');
  const grid = page.getByRole('grid');
  await grid
    .getByRole('button', { name: /^Actions for/ })
    .last()
    .click();
  await expect(page.getByRole('alert').getByRole('button', { name: 'Retry' })).toBeVisible();

  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(grid).toBeFocused();
});

test('a click that waits for code shows that it is loading, in an element and in the console', async ({
  page,
  host,
}) => {
  const line = page.locator('[data-loading]');
  /** Holds back every script from before the click until the line has been seen. */
  async function clickAndWait(control: Locator, result: Locator) {
    await expect(control).toBeVisible();
    await expect(line).toHaveCount(0);
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route('**/chunks/*', (route) => released.then(() => route.continue()));
    await control.click();
    await expect(line.first()).toBeInViewport();
    await expect(result).toBeHidden();
    release();
    await expect(result).toBeVisible();
    await expect(line).toHaveCount(0);
    await page.unrouteAll({ behavior: 'wait' });
  }
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await host.openSignedIn(page, '');
  await host.open(page, '<signage-devices></signage-devices>');
  await clickAndWait(
    page
      .getByRole('grid')
      .getByRole('button', { name: /^Actions for/ })
      .last(),
    page.getByRole('menu'),
  );
  await clickAndWait(page.getByRole('menuitem', { name: 'Tags' }), page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await clickAndWait(rows(page), page.locator('[part=editor-header]'));

  await page.context().clearCookies();
  await page.goto(`${host.demo.url}/admin`);
  await signIn(page);
  await clickAndWait(page.locator('[part=sidebar]').getByRole('link', { name: 'Devices' }), rows(page));
  await clickAndWait(button('Gallery'), page.locator('[part=tile]').first());
});
