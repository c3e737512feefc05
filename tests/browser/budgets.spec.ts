import { gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { ELEMENTS } from '../../widgets/list.ts';
import { expect, signIn } from './fixtures.ts';
import { test } from './hosting.ts';

test.use({ fleet: 50 });

const rows = (within: Page | Locator) => within.getByRole('grid').getByRole('link').first();

/** Bytes of gzip up to what is `usable`. A `mark` is a text's key, which only that element's feature has in its code. */
const BUDGETS = {
  login: { bytes: 21_800, lang: 'ru', guest: true, usable: (page: Page) => page.getByLabel('Пароль') },
  signup: { bytes: 52_000, guest: true, usable: (page: Page) => page.getByRole('textbox').first() },
  'register-devices': { bytes: 55_000, usable: (page: Page) => page.getByRole('button', { name: 'Register devices' }) },
  app: { bytes: 80_000, usable: (page: Page) => page.getByText('Live status') },
  dashboard: { bytes: 55_000, usable: (page: Page) => page.getByText('Live status') },
  devices: { bytes: 80_000, usable: rows, mark: 'devices.columns.reboot_schedule' },
  media: { bytes: 93_000, usable: rows, mark: 'media.url_hint' },
  playlists: { bytes: 80_000, usable: rows, mark: 'content.playlists.contents' },
  layouts: { bytes: 140_000, usable: rows, mark: 'layouts.zone_count' },
  channels: { bytes: 85_000, usable: rows, mark: 'channels.default_layout' },
  campaigns: {
    bytes: 85_000,
    usable: (page: Page) => page.getByText('No campaigns yet'),
    mark: 'campaigns.calendar.title',
  },
  analytics: { bytes: 65_000, usable: (page: Page) => page.getByRole('table'), mark: 'analytics.method' },
  users: { bytes: 85_000, usable: rows, mark: 'people.invite_again' },
  profile: { bytes: 70_000, usable: (page: Page) => page.getByLabel('First name'), mark: 'profile.password_changed' },
};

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

type Files = Awaited<ReturnType<ReturnType<typeof downloads>>>;

const holding = (files: Files, mark: string) => files.filter(({ body }) => body.includes(mark));

function expectWithin(budget: number, name: string, files: Files) {
  const bytes = files.reduce((sum, { body }) => sum + gzipSync(body, { level: 9 }).length, 0);
  console.log(`${name}: ${bytes} bytes gzip in ${files.length} files`);
  expect(files.length).toBeGreaterThan(2);
  expect.soft(bytes, name).toBeLessThanOrEqual(budget);
}

test('every element keeps to its budget, and loads no feature but its own', async ({ page, host }) => {
  expect(Object.keys(BUDGETS)).toEqual(ELEMENTS);
  const fetched = downloads(page, host.demo.url);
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
    const files = await fetched();
    expectWithin(bytes, name, files);
    const features = ELEMENTS.filter((other) => BUDGETS[other].mark && holding(files, BUDGETS[other].mark).length > 0);
    expect.soft(features, name).toEqual(BUDGETS[name].mark ? [name] : []);
    for (const mark of VIEW_MARKS) expect.soft(holding(files, mark).length, `${name}: ${mark}`).toBe(0);
  }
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

test('the console, up to a drawn dashboard', async ({ page, host }) => {
  const fetched = downloads(page, host.demo.url);
  await page.goto(`${host.demo.url}/admin`);
  await signIn(page);
  await expect(page.getByText('Live status')).toBeVisible();
  expectWithin(80_000, 'console', await fetched());
});
