import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { corners } from '../support/colours.ts';
import { daily, FULL, LEFT, mediaFixture, RIGHT } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf, all, expectShown, installClock, QUICKLY, storedKeys } from './watching.ts';

test.use({ devices: 0 });

const inTokyo = (time: string, day = '2027-01-11') => new Date(`${day}T${time}+09:00`);
const sound = (player: Page) =>
  player.evaluate(() => {
    const playing = [...document.querySelectorAll('video')].find((video) => !video.paused);
    return playing && (playing.muted ? 'muted' : playing.volume);
  });
const offlineReady = (player: Page) => player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

/** Lime in the middle and noise around it, which no format can make smaller than some megabytes. */
function heavyImage() {
  const lime = { create: { width: 1100, height: 1100, channels: 3, background: 'lime' } } as const;
  return sharp(randomBytes(3 * 1600 ** 2), { raw: { width: 1600, height: 1600, channels: 3 } })
    .composite([{ input: lime }])
    .png()
    .toBuffer();
}

test('a screen plays what is published, and keeps to its schedule through a reload with the server gone', async ({
  player,
  demo,
}) => {
  await installClock(player, inTokyo('09:30'));
  const admin = await adminOf(player, demo);
  await admin.set({ timezone: 'Asia/Tokyo', volume: 40 });
  const [image, video] = [await admin.image('red'), await admin.video()];
  const halves = (left: number, right: number, text: string) =>
    admin.layout(
      { kind: 'media', ...LEFT, media_id: left, fit: 'fill' },
      { kind: 'media', ...RIGHT, media_id: right, fit: 'fill' },
      { kind: 'text', ...FULL, text },
    );
  const schedules = [
    daily(await halves(image, video, 'Morning'), '09:00', '12:00'),
    daily(await halves(video, image, 'Afternoon'), '12:00', '18:00'),
    daily(null, '22:00', '23:00'),
  ];
  await admin.publish({ schedules });

  await expectShown(player, 'red blue blue red');
  await expect.poll(admin.received, QUICKLY).toBe(true);
  expect(await corners(await admin.screenshot())).toBe('red blue blue red');
  await expect.poll(() => sound(player), QUICKLY).toBe(0.4);
  await admin.run('mute-on');
  await expect.poll(() => sound(player), QUICKLY).toBe('muted');

  await offlineReady(player);
  await demo.stop();
  await player.reload();
  await expectShown(player, 'red blue blue red');
  await expect.poll(() => sound(player), QUICKLY).toBe('muted');

  await player.clock.setSystemTime(inTokyo('12:00', '2029-06-01'));
  await expectShown(player, 'blue red red blue');
  await expect(player.getByRole('main')).toHaveText('Afternoon');
  // Both zones play on through the change of layout, so only the video's rounds end plays until the evening.
  const storedPlays = async () => (await storedKeys(player)).filter((key) => key.startsWith('play/'));
  await expect.poll(async () => (await storedPlays()).length, QUICKLY).toBeGreaterThan(2);
  await player.clock.fastForward('06:00:00');
  await expect(player.getByText('This screen is connected and ready.')).toBeVisible();
  await expect.poll(() => player.getByRole('img').evaluate((logo: any) => logo.naturalWidth)).toBeGreaterThan(0);
  await player.clock.fastForward('04:00:00');
  await expect(player.getByRole('main', { name: 'The screen is off' })).toBeVisible();

  // What it played meanwhile outlives another reload, and reaches the server.
  const held = await storedPlays();
  expect(held.length).toBeGreaterThan(3);
  await player.reload();
  // It may find the server by itself, before its clock is moved on.
  const [sent] = await Promise.all([
    player.waitForResponse('**/api/plays', { timeout: 60_000 }),
    demo.start().then(() => player.clock.fastForward('01:00')),
  ]);
  expect(sent.status()).toBe(200);
  expect(sent.request().postDataJSON().plays).toHaveLength(held.length);
  await expect.poll(() => storedKeys(player), QUICKLY).not.toContain(held[0]);
});

test('on plain HTTP a screen pairs and plays, reports blocked sound, and does not reload without the server', async ({
  playwright,
  launchOptions,
  demo,
  page,
}) => {
  const flags = ['--host-resolver-rules=MAP screen.test 127.0.0.1', '--no-proxy-server'];
  const args = [...(launchOptions.args ?? []), ...flags, '--autoplay-policy=document-user-activation-required'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const player = await browser.newPage();
  await installClock(player, inTokyo('09:30'));
  // Whatever a test does in a page counts as a tap, so the code is taken from the wire.
  const pairing = player.waitForResponse('**/pairings');
  await player.goto(`${demo.url.replace('127.0.0.1', 'screen.test')}/player`);
  const admin = await adminOf(player, demo, (await (await pairing).json()).code);
  const reboot_schedule = [{ hour: 10, minute: 0, days: [1, 2, 3, 4, 5, 6, 7] }];
  await admin.set({ timezone: 'Asia/Tokyo', reboot_schedule });
  await admin.publish({ layout_id: await admin.fullScreen(await admin.video()) });
  await admin.expectDevice({ sound_blocked: true });

  await openConsole(page, demo, '/admin/devices');
  await expect(page.getByRole('img', { name: 'Sound is blocked' })).toBeVisible();
  await page.goto(`${demo.url}/admin/devices/edit/${admin.id}`);
  const warning = page.getByText('browser blocks sound');
  await expect(warning).toBeVisible();
  await expectAccessible(page);

  await player.mouse.click(10, 10);
  await expect(warning).toBeHidden();
  expect(await player.evaluate(() => isSecureContext)).toBe(false);
  await expectShown(player, all('blue'));

  await demo.stop();
  const before = await player.getByRole('main').elementHandle();
  await player.clock.fastForward('31:00');
  await expect.poll(() => before.evaluate((main) => main.isConnected), QUICKLY).toBe(false);
  await expectShown(player, all('blue'));
  await browser.close();
});

test('a download that is cut halfway is not played after a restart, and goes on from there', async ({
  player,
  demo,
}) => {
  const admin = await adminOf(player, demo);
  await admin.publish({ layout_id: await admin.fullScreen(await admin.image('red')) });
  await expectShown(player, all('red'));
  const oldFiles = (await storedKeys(player)).filter((key) => key.startsWith('file/'));

  const ranges: string[] = [];
  await player.context().route('**/api/files/*', async (route) => {
    const { range } = route.request().headers();
    if (range) return ranges.push(range) && route.abort();
    const whole = await (await route.fetch()).body();
    await route.fulfill({ body: whole.subarray(0, whole.length * 0.6) });
  });
  await admin.publish({ layout_id: await admin.fullScreen(await admin.upload('heavy.png', await heavyImage())) });
  await admin.expectDevice({ content_fault: 'download_failed' });
  ranges.length = 0;
  await player.reload();
  await expect.poll(() => ranges, QUICKLY).toContain('bytes=2097152-');
  await expectShown(player, all('red'));
  expect(await admin.received()).toBe(false);

  await player.context().unrouteAll();
  await expectShown(player, all('lime'));
  await admin.expectDevice({ content_fault: null });
  expect(await storedKeys(player)).toContain(oldFiles[0]);

  await admin.api.operate('delete', [admin.id]);
  await expect(player.getByLabel('Pairing code')).toBeVisible();
  await expect.poll(() => storedKeys(player), QUICKLY).toEqual([]);
});

test('a full disk keeps the old content, and the admin is told', async ({ player, demo, page }) => {
  const devtools = await player.context().newCDPSession(player);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: demo.url, quotaSize: 1_500_000 });
  const admin = await adminOf(player, demo);
  await admin.publish({ layout_id: await admin.fullScreen(await admin.image('red')) });
  await expectShown(player, all('red'));

  await admin.publish({ layout_id: await admin.fullScreen(await admin.upload('heavy.png', await heavyImage())) });
  await openConsole(page, demo, '/admin/devices');
  await expect(page.getByRole('img', { name: 'Not received: storage is full' })).toBeVisible();
  await expectShown(player, all('red'));

  await admin.publish({ layout_id: await admin.fullScreen(await admin.image('yellow')) });
  await expect(page.getByRole('img', { name: 'Received', exact: true })).toBeVisible();
  await expectShown(player, all('yellow'));
});

test('images, video and web pages turn with the device, in its screenshot too, and a wall shows its part', async ({
  player,
  demo,
}) => {
  const url = 'http://site.test/';
  await player.route(url, (route) => route.fulfill({ contentType: 'text/html', body: '<body bgcolor="yellow">' }));
  const admin = await adminOf(player, demo);
  const quarter = (x: number, y: number) => ({ x: 540 * x, y: 960 * y, width: 540, height: 960 });
  const zones = [
    { kind: 'media', ...quarter(0, 0), media_id: await admin.image('red'), fit: 'fill' },
    { kind: 'media', ...quarter(1, 0), media_id: await admin.video(), fit: 'fill' },
    { kind: 'web', ...quarter(1, 1), url },
    { kind: 'ticker', ...quarter(0, 1), text: '█', size: 1000, speed: 1000, colour: '#ffffff', background: '#00ff00' },
  ];
  await admin.publish({ layout_id: await admin.create('layouts', { width: 1080, height: 1920, zones }) });
  await admin.set({ orientation: 'portrait' });

  // The ticker's block is hidden, so that its background shows.
  await expect.poll(() => player.evaluate(() => document.getAnimations().length), QUICKLY).toBe(1);
  await player.getByText('█').evaluate((block) => block.style.setProperty('visibility', 'hidden'));
  await expectShown(player, 'lime red blue yellow');
  expect(await corners(await admin.screenshot())).toBe('lime red blue mixed');

  await admin.set({ orientation: 'portrait_flipped' });
  await expectShown(player, 'blue yellow lime red');
  await player.setViewportSize({ width: 720, height: 1280 });
  await expectShown(player, 'yellow lime red blue');
  await admin.set({ orientation: 'portrait' });
  await expectShown(player, 'red blue yellow lime');

  await admin.set({ multi_output: { width: 1440, height: 2560, offset_x: 720, offset_y: 0, bezel_x: 9, bezel_y: 16 } });
  await expectShown(player, all('blue'));
});

test('a video that cannot be decoded is skipped and logged, and no frame between items or layouts is empty', async ({
  player,
  demo,
}) => {
  const admin = await adminOf(player, demo);
  // The server takes no video that it knows to be unplayable, so this screen's decoder is made to fail on one.
  const film = mediaFixture('lime-blue-yellow.mp4');
  await player.evaluate((size) => {
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = (blob: Blob) => addressOf(blob.size === size ? blob.slice(100) : blob);
  }, film.length);
  const undecodable = await admin.upload('undecodable.mp4', film);
  const playlist_id = await admin.playlist([await admin.video(), undecodable, await admin.image('blue')], 1);
  const next = await admin.fullScreen(await admin.image('red'));
  await admin.publish({ layout_id: await admin.layout({ kind: 'playlist', ...FULL, playlist_id }) });
  await expectShown(player, all('blue'));

  const watch = await player.evaluateHandle(() => {
    const seen = { emptyFrames: 0, pictures: new Set<Element>() };
    (function look() {
      const shown = [...document.querySelectorAll<any>('video, img')].find(
        (one) => one.checkVisibility({ opacityProperty: true }) && (one.videoWidth || one.naturalWidth),
      );
      if (shown) seen.pictures.add(shown);
      else seen.emptyFrames++;
      requestAnimationFrame(look);
    })();
    return seen;
  });
  await expect.poll(() => watch.evaluate(({ pictures }) => pictures.size), QUICKLY).toBeGreaterThan(2);
  await admin.publish({ layout_id: next });
  await expectShown(player, all('red'));
  expect(await watch.evaluate(({ emptyFrames }) => emptyFrames)).toBe(0);
  expect((await admin.log()).match(/Skipped "undecodable/g)).toHaveLength(1);

  await admin.publish({ layout_id: await admin.fullScreen(undecodable) });
  await expect(player.getByRole('heading')).toBeVisible();
  await expect
    .poll(async () => (await admin.api.get('/devices')).body.resources[0].content_fault, QUICKLY)
    .toBe('unplayable');
});

test('a screen plays on without an image that is deleted, and offline without a web page', async ({ player, demo }) => {
  const admin = await adminOf(player, demo);
  const [image, site] = [await admin.image('red'), await admin.create('media', { url: `${demo.portal}/index.html` })];
  const playlist_id = await admin.playlist([image, site, await admin.image('lime')], 3600);
  await admin.publish({ layout_id: await admin.layout({ kind: 'playlist', ...FULL, playlist_id }) });
  await expectShown(player, all('red'));

  await admin.api.post('/media/operations', { operation: 'delete', resources: [image] });
  await admin.publish();
  await expect(player.locator('iframe')).toBeVisible();
  await expect.poll(admin.received, QUICKLY).toBe(true);
  await expect(player.locator('img')).toHaveCount(1);

  await offlineReady(player);
  await demo.stop();
  await player.reload();
  await expectShown(player, all('lime'));
});

test('publishing the same keeps the place, and rules, dates and edited times apply with no reload', async ({
  player,
  demo,
}) => {
  await installClock(player);
  const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const admin = await adminOf(player, demo);
  await admin.set({ timezone: 'UTC' });
  const media = [await admin.image('red'), await admin.image('lime'), await admin.image('yellow')];
  const red = await admin.change('media', media[0], { tags: ['Breakfast'] });
  const lime = await admin.change('media', media[1], { tags: ['Adults'] });
  await admin.change('media', media[2], { valid_until: dayIn(1) });
  const layout_id = await admin.layout({ kind: 'playlist', ...FULL, playlist_id: await admin.playlist(media, 86_400) });
  const evening = await admin.fullScreen(await admin.image('cyan'));
  const firstDay = dayIn(3);
  const later = (from: string) => ({ ...daily(evening, from, '20:00'), recurrence_start_date: firstDay });
  await admin.publish({ layout_id, schedules: [later('18:00')] });
  await expectShown(player, all('red'));
  const page = await player.getByRole('main').elementHandle();

  const hide = (hidden: number[]) =>
    admin.set({ media_tags_enabled: true, media_tag_rules: [{ type: 'dontshow', connector: 'any', tags: hidden }] });
  await hide(red.tags);
  await expectShown(player, all('lime'));
  const picture = await player.locator('img').first().elementHandle();

  await admin.publish();
  await expect.poll(admin.received, QUICKLY).toBe(true);
  await admin.publish({ schedules: [later('19:00')] });
  await expect.poll(admin.received, QUICKLY).toBe(true);
  expect(await corners(await admin.screenshot())).toBe(all('lime'));
  expect(await picture.evaluate((image) => image.isConnected)).toBe(true);

  await hide([...red.tags, ...lime.tags]);
  await expectShown(player, all('yellow'));
  await player.clock.setSystemTime(`${firstDay}T00:00Z`);
  await expect(player.getByText('This screen is connected and ready.')).toBeVisible();
  await admin.publish({ schedules: [later('00:00')] });
  await expectShown(player, all('cyan'));
  expect(await page.evaluate((main) => main.isConnected)).toBe(true);
});
