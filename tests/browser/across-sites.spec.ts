import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { isPlugin } from '#contract/plugins.ts';
import { ZONE_KINDS } from '#zones/list.ts';
import { PASSWORD } from '../../demo/logins.ts';
import { squaresFont } from '../support/font-file.ts';
import { pdfOf, upload } from '../support/media-files.ts';
import { mediaFixture, plainImage, publisher } from '../support/publishing.ts';
import { expectLoaded, strictHeaders, tag, watchPolicyAndGlobals } from './every-element.ts';
import { expect } from './fixtures.ts';
import { testWithOwnHost as test } from './hosting.ts';
import { expireSignIns, vouch } from './sign-ins.ts';

// Files in and out of a page on another site, which has the manual's strict policy and only a bearer token.

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

async function choose(opener: Locator, files: Record<string, Buffer>) {
  const chooser = opener.page().waitForEvent('filechooser');
  await opener.click();
  const mimeType = 'application/octet-stream';
  await (await chooser).setFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType })));
}

async function downloaded(start: Locator) {
  const [file] = await Promise.all([start.page().waitForEvent('download'), start.click()]);
  return readFileSync(await file.path());
}

const widthsOf = (pictures: Locator) =>
  pictures.evaluateAll((all: any[]) => all.map((one) => one.videoWidth ?? one.naturalWidth));
const expectDrawn = (pictures: Locator, count: number) =>
  expect.poll(async () => (await widthsOf(pictures)).filter(Boolean).length).toBe(count);

test.describe(() => {
  test.use({ devices: 50 });
  test.slow();

  test('uploads, previews of every kind of zone, fonts and downloads work', async ({ page, context, host }) => {
    const api = await host.demo.api('admin');
    const content = publisher(api);
    const first = async (section: string, search = '') =>
      (await api.get(`/${section}`, { filter: 'id gt 0', search })).body.resources[0];
    await context.route('https://pages.example/', (route) =>
      route.fulfill({ contentType: 'text/html', body: 'Hello' }),
    );
    await watchPolicyAndGlobals(page);
    const site = await vouch(context, host);
    await host.open(page, tag('app', 'path="/media?search=Own"'), strictHeaders(host.demo));
    await site.configure(page);
    await expectLoaded(page);
    await context.clearCookies();
    const app = page.locator('signage-app');
    const open = (path: string) => app.evaluate((element, path) => element.setAttribute('path', path), path);

    await choose(button(page, 'Upload'), {
      'Own picture.png': await plainImage('#0c0'),
      'Own video.mp4': mediaFixture('blue-with-tone.mp4'),
      'Own pages.pdf': pdfOf('1 0 0', '0 1 0'),
    });
    const tray = page.getByRole('region', { name: 'Uploads' });
    await expect(tray.getByRole('status')).toHaveText('3 of 3 uploaded', { timeout: 45_000 });
    await expectDrawn(page.getByRole('grid').locator('img'), 3);
    await button(tray, 'Close').click();
    const [video, pdf] = [await first('media', 'Own video'), await first('media', 'Own pages')];
    expect(video).toMatchObject({ duration: expect.any(Number) });

    await open(`/media/edit/${pdf.id}`);
    await expect.poll(async () => (await widthsOf(app.locator('[inert] img')))[0]).toBeGreaterThan(100);
    await choose(button(page, 'Replace the file'), { 'new.png': await plainImage('#00c', 30, 50) });
    await expect.poll(() => widthsOf(app.locator('[inert] img'))).toEqual([30]);
    await button(tray, 'Close').click();

    const font = (await upload(api, 'Squares.ttf', squaresFont(), '/fonts/upload')).body.resource.id;
    const settings = {
      playlist: { playlist_id: await content.playlist([pdf.id], 10) },
      media: { media_id: video.id },
      text: { text: 'Lettered', font },
      ticker: { text: 'News' },
      qr: { text: 'Code' },
      countdown: { date: '2030-01-01' },
      web: { url: 'https://pages.example/' },
    };
    const zones = ZONE_KINDS.map(async (kind, index) => ({
      ...{ kind, x: 384 * (index % 5), y: 270 * Math.floor(index / 5), width: 384, height: 270 },
      ...(isPlugin(kind) ? { item_id: (await first(kind)).id } : settings[kind]),
    }));
    const layout_id = await content.layout(...(await Promise.all(zones)));
    const channel = await content.create('channels', { layout_id });
    async function expectPreview() {
      const stage = app.locator('[inert]', { has: page.locator('iframe') });
      await expectDrawn(stage.locator('video').first(), 1);
      await expect(stage.frameLocator('iframe').getByText('Hello')).toBeVisible();
      await expect(stage.getByText('Lettered')).toHaveCSS('font-family', /^font-\w+,/);
      await expect.poll(() => page.evaluate('[...document.fonts].map(({ status }) => status)')).toEqual(['loaded']);
    }
    await open(`/layouts/edit/${layout_id}`);
    await button(page, 'Play').click();
    await expectPreview();
    await open(`/channels/edit/${channel}`);
    await expect(page.getByRole('application')).toHaveCount(0);
    await expectPreview();

    const dialog = page.getByRole('dialog');
    await open('/analytics');
    await button(page, 'Export').click();
    await page.getByLabel('Text (.csv)').check();
    expect(String(await downloaded(button(dialog, 'Export'))).split('\n').length).toBeGreaterThan(2);
    expect(await page.evaluate('document.fonts.size')).toBe(0);

    await open('/devices');
    await button(page, 'More').click();
    await page.getByRole('menuitem', { name: 'Export' }).click();
    await page.getByLabel('Text (.csv)').check();
    expect(String(await downloaded(button(dialog, 'Export')))).toContain('Leeds');

    await open('/account');
    await button(page, 'Export').click();
    const files = Object.keys(unzipSync(await downloaded(button(dialog, 'Download'))));
    expect(files).toContain(`files/media/${video.id}/Own video.mp4`);
    expect(await page.evaluate('audit().violations')).toEqual([]);
  });
});

for (const way of ['token', 'password'] as const) {
  test(`uploads outlast a change of page, and a sign-in by ${way} that runs out`, async ({ page, context, host }) => {
    const api = await host.demo.api('admin');
    await publisher(api).image('red');
    const site = await vouch(context, host);
    if (way === 'password') await host.openSignedIn(page, tag('media'));
    else {
      await host.open(page, tag('media'));
      await site.configure(page);
    }
    // The editor's code is fetched while the line is still quick.
    await page.getByRole('link', { name: 'red.png' }).click();
    await page.locator('[part~=back]').click();

    const network = await context.newCDPSession(page);
    const throttle = (uploadThroughput: number) =>
      network.send('Network.emulateNetworkConditions', {
        ...{ offline: false, latency: 0, downloadThroughput: -1 },
        uploadThroughput,
      });
    await throttle(100_000);
    const raw = { width: 1000, height: 1000, channels: 3 } as const;
    const noise = await sharp(randomBytes(3_000_000), { raw }).png().toBuffer();
    await choose(button(page, 'Upload'), { 'a.png': noise, 'b.png': noise, 'c.png': await plainImage('blue') });
    const tray = page.getByRole('region', { name: 'Uploads' });
    const percent = async () => Number(/(\d+) %/.exec(await tray.textContent())[1]);
    await expect(tray.getByRole('progressbar')).toHaveCount(2);
    await expect.poll(percent).toBeGreaterThan(0);
    await page.getByRole('link', { name: 'red.png' }).click();
    await expect(button(page, 'Replace the file')).toBeVisible();
    await expect(tray).toBeVisible();

    await expireSignIns(host.demo);
    if (way === 'token') {
      await expect.poll(() => site.minted.length).toBe(2);
      await expect.poll(percent).toBeGreaterThan((await percent()) + 1);
      await throttle(-1);
    } else {
      await page.getByRole('dialog').waitFor();
      await throttle(-1);
      await expect(tray.getByRole('status')).toHaveText('2 of 3 uploaded', { timeout: 45_000 });
      await page.getByRole('dialog').getByLabel('Password', { exact: true }).fill(PASSWORD);
      await page.keyboard.press('Enter');
    }
    await expect(tray.getByRole('status')).toHaveText('3 of 3 uploaded', { timeout: 45_000 });
    await page.locator('[part~=back]').click();
    await expect(tray).toBeHidden();
  });
}
