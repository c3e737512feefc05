import type { Locator, Page } from '@playwright/test';
import { PERMISSIONS } from '#contract/permissions.ts';
import { outsideSite } from '../support/outside-site.ts';
import { FULL, LEFT, RIGHT } from '../support/publishing.ts';
import { test as base, expect, expectAccessible, openConsole } from './fixtures.ts';
import { adminOf, all, expectShown, QUICKLY } from './watching.ts';

const test = base.extend<{ site: Awaited<ReturnType<typeof outsideSite>> }>({
  async site({ demo: _ }, use) {
    const site = await outsideSite();
    site.pages['/shut'] = (_, response) => response.writeHead(200, { 'x-frame-options': 'DENY' }).end();
    await use(site);
    site.close();
  },
});
test.use({ devices: 0 });

const RED = { contentType: 'text/html', body: '<body style="background: #f00">' };

/** Stands in for the four sites, and gives what they are asked for. */
async function standIns(page: Page) {
  const asked: { url: URL; referrer: string }[] = [];
  await page.context().route(/^https:/, (route) => {
    asked.push({ url: new URL(route.request().url()), referrer: route.request().headers().referer });
    return route.fulfill(RED);
  });
  return asked;
}

test("a link loads only once it is shown, and follows the screen's mute", async ({ demo, player }) => {
  const asked = await standIns(player);
  const admin = await adminOf(player, demo);
  const link = await admin.create('media', { url: 'youtu.be/aB3_dE6-hI9?t=1m' });
  const playlist_id = await admin.playlist([await admin.image('blue'), link], 3600);
  // By the clock, either may have its turn. Of two zones in opposite order, one has it waiting.
  const opposite = await admin.playlist([link, await admin.image('blue')], 3600);
  const halves = [
    { ...LEFT, playlist_id },
    { ...RIGHT, playlist_id: opposite },
  ];
  await admin.publish({ layout_id: await admin.layout(...halves.map((half) => ({ kind: 'playlist', ...half }))) });
  await expect.poll(admin.received, QUICKLY).toBe(true);
  await expect(player.locator('img[src^="blob:"]')).toHaveCount(2);
  await expect(player.locator('iframe')).toHaveCount(1);

  await admin.publish({
    layout_id: await admin.layout({ kind: 'web', ...FULL, url: 'https://vimeo.com/123/0a1b2c3d4e' }),
  });
  await expectShown(player, all('red'));
  expect(asked[0].url.href).toMatch(/^https:..www.youtube-nocookie.com.embed.aB3_dE6-hI9\?start=60&autoplay=1&/);
  expect(asked[0].referrer).toBe(`${demo.url}/`);
  const muted = () => asked.at(-1).url.searchParams.get('muted');
  await player.mouse.click(5, 5);
  await admin.set({ volume: 0 });
  await expect.poll(muted, QUICKLY).toBe('1');
  await admin.set({ volume: 50 });
  await expect.poll(muted, QUICKLY).toBe('0');
  await expect(player.locator('iframe')).toHaveCount(1);
});

test('screens skip a page that refuses frames, until it allows them', async ({ demo, player, site }) => {
  const admin = await adminOf(player, demo);
  const url = `${site.url}/shut`;
  const playlist_id = await admin.playlist([await admin.create('media', { url }), await admin.image('blue')], 3600);
  const zones = [
    { kind: 'playlist', ...FULL, playlist_id, fit: 'fill' },
    { kind: 'web', ...FULL, url },
  ];
  await admin.publish({ layout_id: await admin.layout(...zones) });
  await expectShown(player, all('blue'));
  await expect(player.locator('iframe')).toHaveCount(0);

  site.pages['/shut'] = (_, response) => response.writeHead(200, { 'content-type': RED.contentType }).end(RED.body);
  await admin.api.post('/pages/check', { url });
  await expectShown(player, all('red'));
});

test('whoever adds a page that cannot be shown is told why', async ({ demo, page, site }) => {
  await openConsole(page, demo, '/admin/media');
  for (const [name, url, message] of [
    ['A design', 'www.canva.com/design/DAF1/key/edit', /choose Share, then Embed/],
    ['A shop', `${site.url}/shut`, /refuses to be shown inside another page/],
  ] as const) {
    await page.getByRole('button', { name: /web page/i }).click();
    await page.getByRole('dialog').getByLabel('Name').fill(name);
    await page.getByLabel('Web address').fill(url);
    await page.getByRole('button', { name: 'Create', exact: true }).click();
    await expect(page.getByText(message)).toBeVisible();
    await expect(page.getByRole('img', { name: message })).toBeVisible();
  }
  await expectAccessible(page);

  const api = await demo.api('admin');
  const zones = [{ kind: 'web', ...FULL, url: `${site.url}/shut` }];
  const { id } = (await api.post('/layouts', { name: 'Shop', width: 1920, height: 1080, zones })).body.resource;
  await page.goto(`${demo.url}/admin/layouts/edit/${id}`);
  await page.getByRole('list', { name: 'From front to back' }).getByRole('button', { name: 'Web page' }).click();
  await expect(page.getByText('refuses to be shown inside another page')).toBeVisible();
  const anyway = page.getByLabel('Play it anyway');
  await page.route('**/pages/choice', (route) => route.abort(), { times: 1 });
  await anyway.click();
  await expect(anyway).not.toBeChecked();
  await anyway.click();
  await expect(page.getByText('screens play it anyway')).toBeVisible();

  // An item's page follows a colleague's choice.
  const [shop] = (await api.get('/media', { search: 'A shop' })).body.resources;
  await page.goto(`${demo.url}/admin/media/edit/${shop.id}`);
  await expect(anyway).toBeChecked();
  await api.call('PUT', '/pages/choice', { url: shop.url, play_anyway: false });
  await expect(anyway).not.toBeChecked();

  // The choice reaches all of the account's screens, so a group's member has none.
  const idOf = async (path: string, body: object) => (await api.post(path, body)).body.resource.id;
  const [viewer] = (await api.get('/users', { search: 'viewer@' })).body.resources;
  await api.call('PUT', `/users/${viewer.id}`, {
    group_id: await idOf('/groups', { name: 'Shop', folders: { media: [0] } }),
    role_id: await idOf('/roles', {
      name: 'Publisher',
      permissions: PERMISSIONS.filter((one) => /media|channels/.test(one)),
    }),
  });
  await openConsole(page, demo, `/admin/media/edit/${shop.id}`, 'viewer');
  await expect(page.getByText('refuses to be shown inside another page')).toBeVisible();
  await expect(page.getByLabel('Valid from')).toBeEditable();
  await expect(anyway).toBeHidden();
});

/** Where the middle of a word is drawn, as a share of the screen's width. */
function placeOf(text: Locator, word: string) {
  return text.evaluate((element, word) => {
    const range = document.createRange();
    const start = element.textContent.indexOf(word);
    range.setStart(element.firstChild, start);
    range.setEnd(element.firstChild, start + word.length);
    const { left, right } = range.getBoundingClientRect();
    return (left + right) / 2 / innerWidth;
  }, word);
}

test('Hebrew and Arabic start on the right, and their ticker moves to the right', async ({ demo, player }) => {
  const admin = await adminOf(player, demo);
  const strip = { ...FULL, height: 120 };
  const layout_id = await admin.layout(
    { kind: 'text', ...FULL, text: 'שלום עולם!\nHello', align: 'start' },
    { kind: 'ticker', ...strip, text: 'أخبار اليوم\nمرحبا', speed: 10 },
    { kind: 'ticker', ...strip, y: 960, text: 'News', speed: 10 },
  );
  await admin.publish({ layout_id });
  const text = player.getByText('שלום');
  await expect(text).toBeVisible();
  expect(await placeOf(text, 'שלום')).toBeGreaterThan(0.85);
  expect(await placeOf(text, '!')).toBeLessThan(await placeOf(text, 'עולם'));
  expect(await placeOf(text, 'Hello')).toBeLessThan(0.15);

  const place = (word: string) => placeOf(player.getByText(word), word);
  expect(await place('أخبار')).toBeGreaterThan(await place('مرحبا'));
  for (const [word, way] of [
    ['أخبار', 1],
    ['News', -1],
  ] as const) {
    const from = await place(word);
    await expect.poll(async () => Math.sign((await place(word)) - from), QUICKLY).toBe(way);
  }
});
