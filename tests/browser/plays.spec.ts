import type { Page } from '@playwright/test';
import { pdfOf } from '../support/media-files.ts';
import { daily, FULL, LEFT, RIGHT } from '../support/publishing.ts';
import { expect, test } from './fixtures.ts';
import { adminOf, all, expectShown, installClock, QUICKLY } from './watching.ts';

test.use({ devices: 0 });

/** A reload ends what is playing, and sends all that the screen holds. */
async function playsAtReload(player: Page) {
  const [sent] = await Promise.all([player.waitForRequest('**/api/plays'), player.reload()]);
  return sent.postDataJSON().plays;
}

test("a PDF's pages are one play, which counts though a reload cuts it short", async ({ demo, player }) => {
  await installClock(player);
  const admin = await adminOf(player, demo);
  const pdf = await admin.upload('menu.pdf', pdfOf('1 0 0', '0 1 0', '0 0 1'));
  await admin.publish({ layout_id: await admin.fullScreen(pdf) });
  await expectShown(player, all('red'));
  for (const colour of ['lime', 'blue']) {
    await player.clock.fastForward(10_000);
    await expectShown(player, all(colour));
  }
  const plays = await playsAtReload(player);
  expect(plays).toMatchObject([{ media_name: 'menu.pdf' }]);
  expect(plays[0].duration).toBeGreaterThan(20_000);
});

test('two zones that start in one millisecond both count, wherever they move', async ({ demo, player }) => {
  await player.clock.setFixedTime(Date.now());
  const admin = await adminOf(player, demo);
  const zoneOf = async (colour: string, box: object) => ({
    ...{ kind: 'playlist', fit: 'fill', ...box },
    playlist_id: await admin.playlist([await admin.image(colour)], 600),
  });
  const [red, blue] = [await zoneOf('red', LEFT), await zoneOf('blue', RIGHT)];
  await admin.publish({ layout_id: await admin.layout(red, blue) });
  await expectShown(player, 'red blue blue red');
  await player.clock.runFor(3000);
  await admin.publish({ layout_id: await admin.layout(blue) });
  await expectShown(player, 'black blue blue black');
  await admin.publish({ layout_id: await admin.layout() });
  await expectShown(player, all('black'));
  // Each is dated when it ends, so a correction of the clock in between may put either first.
  const names = (await playsAtReload(player)).map(({ media_name }) => media_name);
  expect(names.sort()).toEqual(['blue.png', 'red.png']);
});

test('an item that a publish takes away as it begins is no play', async ({ demo, player }) => {
  await installClock(player);
  const admin = await adminOf(player, demo);
  const playlist_id = await admin.playlist([await admin.image('red'), await admin.image('lime')], 600);
  await admin.publish({ layout_id: await admin.layout({ kind: 'playlist', ...FULL, playlist_id, fit: 'fill' }) });
  await expectShown(player, all('red'));
  const sent = new Set<string>();
  player.on('request', (request) => {
    if (request.url().endsWith('/api/plays'))
      for (const play of request.postDataJSON().plays) sent.add(play.media_name);
  });
  // The stopwatch stands from the moment at which the second item appears.
  const resume = await player.evaluateHandle(() => {
    const [now, first] = [performance.now.bind(performance), document.querySelector('img[src^="blob:"]')];
    let last = now();
    performance.now = () => {
      if (first.isConnected) last = now();
      return last;
    };
    return () => Object.assign(performance, { now });
  });
  await player.clock.fastForward(610_000);
  await expectShown(player, all('lime'));
  await admin.publish({ layout_id: await admin.fullScreen(await admin.image('blue')) });
  await expectShown(player, all('blue'));
  await resume.evaluate((call) => void call());
  await player.clock.runFor(3000);
  await player.reload();
  await expect.poll(() => [...sent], QUICKLY).toEqual(['red.png', 'blue.png']);
});

test('of two tabs one plays, the other says so, and takes over when it is alone', async ({ demo, player }) => {
  await installClock(player);
  const admin = await adminOf(player, demo);
  await admin.publish({ layout_id: await admin.layout({ kind: 'text', ...LEFT, text: 'Welcome' }) });
  await expect(player.getByText('Welcome')).toBeVisible();
  const second = await player.context().newPage();
  async function expectPlaying(playing: Page, waiting: Page) {
    await expect(playing.getByText('Welcome')).toBeVisible();
    await expect(waiting.getByRole('main')).toContainText('This screen is playing in another tab');
  }

  await second.goto(player.url());
  await expectPlaying(second, player);
  await player.getByRole('button', { name: 'Play here' }).click();
  await expectPlaying(player, second);
  await player.goto('about:blank');
  await second.waitForFunction(() => !localStorage.getItem('signage-player-tab'));
  await second.clock.fastForward(11_000);
  await expect(second.getByText('Welcome')).toBeVisible();
});

test('a playlist that comes round as its schedule ends does not begin again', async ({ demo, player }) => {
  await installClock(player);
  const admin = await adminOf(player, demo);
  await admin.set({ timezone: 'UTC' });
  const playlist_id = await admin.playlist([await admin.image('red'), await admin.image('lime')], 30);
  const scheduled = await admin.layout({ kind: 'playlist', ...FULL, playlist_id, fit: 'fill' });
  const day = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  const schedules = [{ ...daily(scheduled, '09:07', '09:08'), recurrence_start_date: day }];
  await admin.publish({ layout_id: await admin.fullScreen(await admin.image('blue')), schedules });
  await expectShown(player, all('blue'));

  await player.clock.setSystemTime(`${day}T09:07:30Z`);
  await expectShown(player, all('lime'));
  // As on a slow panel, the next layout takes a while to load: longer than a glimpse, which would not count.
  await player.evaluate('HTMLImageElement.prototype.decode = () => new Promise((done) => setTimeout(done, 2000)), 0');
  await player.clock.fastForward(30_000);
  await expectShown(player, all('blue'));
  const names = (await playsAtReload(player)).map(({ media_name }) => media_name);
  expect(names).toContain('lime.png');
  expect(names).not.toContain('red.png');
});

test('a video that the browser paused in a hidden tab goes on when the tab is back', async ({ demo, player }) => {
  const admin = await adminOf(player, demo);
  await admin.publish({ layout_id: await admin.fullScreen(await admin.video('lime-blue-yellow.mp4')) });
  await expectShown(player, all('blue'));
  const paused = await player.evaluate(async () => {
    const hide = (value: boolean) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    const video = document.querySelector('video');
    hide(true);
    video.pause();
    await new Promise((resolve) => video.addEventListener('pause', resolve));
    hide(false);
    return video.paused;
  });
  expect(paused).toBe(false);
});
