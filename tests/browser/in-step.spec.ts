import type { Page } from '@playwright/test';
import { daily, FULL, LEFT, RIGHT } from '../support/publishing.ts';
import { register } from '../support/screen.ts';
import { expect, pairingCode, test } from './fixtures.ts';
import { adminOf, all, expectShown, installClock, QUICKLY } from './watching.ts';

test.use({ devices: 0 });

const MINUTE = 60_000;
const today = (days = 0) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const offlineReady = (player: Page) => player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

/** What is on the screen counts as a play only after a second by the player's own stopwatch. */
async function playForASecond(player: Page) {
  await player.waitForFunction(
    (from) => performance.now() > from + 1000,
    await player.evaluate(() => performance.now()),
  );
}

/** Sets the machine's clock for the next pages, and leaves its timers alone. */
function setMachineClock(player: Page, time: string) {
  return player.addInitScript((start) => {
    Date.now = () => start + Math.round(performance.now());
  }, Date.parse(time));
}

/** Has the screen receive publications as 1.0.0 made them, with no origins and no lengths of videos. */
function forgetLengths(player: Page) {
  return player.addInitScript(() => {
    const parse = JSON.parse;
    JSON.parse = (text) => {
      const value = parse(text);
      if (value?.origins) {
        for (const media of value.media) media.duration = null;
        value.origins = undefined;
      }
      return value;
    };
  });
}

test('a screen that says 2019 joins another in its shuffled playlist, its video and its ticker', async ({
  player,
  browser,
  demo,
}) => {
  const admin = await adminOf(player, demo);
  const images = await Promise.all([1, 2, 3, 4, 5, 6].map((shade) => admin.image(`#00${shade}${shade}ff`)));
  const playlist_id = await admin.playlist(images, 2);
  await admin.change('playlists', playlist_id, { shuffle: true });
  const layout_id = await admin.layout(
    { kind: 'playlist', ...LEFT, playlist_id },
    { kind: 'media', ...RIGHT, media_id: await admin.video('lime-blue-yellow.mp4') },
    { kind: 'ticker', ...FULL, text: 'In step', speed: 100 },
  );
  await admin.publish({ layout_id });

  const other = await browser.newPage();
  await setMachineClock(other, '2019-03-01');
  await other.goto(`${demo.url}/player`);
  const { id } = (await register(admin.api, await pairingCode(other))).body.resources[0];
  await admin.publish(undefined, await admin.create('channels', { layout_id, device_ids: [id] }));

  /** The moving parts are given as the instants at which they began, so it matters little when a page is asked. */
  const look = (screen: Page) =>
    screen.evaluate(async () => {
      const image = [...document.images].find((one) => one.checkVisibility({ opacityProperty: true }));
      const [video, [ticker]] = [document.querySelector('video'), document.getAnimations()];
      if (!image || !video || !ticker) return undefined;
      const videoBegan = performance.timeOrigin + performance.now() - video.currentTime * 1000;
      const canvas = new OffscreenCanvas(1, 1).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const pass = Number(ticker.effect.getTiming().duration);
      const tickerBegan = performance.timeOrigin + Number(ticker.startTime);
      return { shade: canvas.getImageData(0, 0, 1, 1).data[1], videoBegan, tickerBegan, pass };
    });
  const near = (one: number, another: number, period: number) =>
    Math.abs(one - another - period * Math.round((one - another) / period)) < 150;
  async function expectInStep() {
    // Three items running, on which two screens do not agree by chance.
    let agreed = new Set<number>();
    const count = async () => {
      const [a, b] = await Promise.all([look(player), look(other)]);
      const moving = a && b && near(a.videoBegan, b.videoBegan, 2100) && near(a.tickerBegan, b.tickerBegan, a.pass);
      if (moving && a.shade === b.shade) agreed = new Set([...agreed, a.shade]);
      return agreed.size;
    };
    await expect.poll(count, { ...QUICKLY, timeout: 25_000 }).toBeGreaterThan(2);
  }
  await expectInStep();
  await other.reload();
  await expectInStep();
  await other.close();
});

test('a screen that says 2019 goes by the server, and after a cold start offline by the last time known', async ({
  player,
  demo,
}) => {
  await setMachineClock(player, '2019-03-02');
  await player.reload();
  const admin = await adminOf(player, demo);
  const [red, lime] = [await admin.image('red'), await admin.image('lime')];
  await admin.change('media', red, { valid_until: today(-2) });
  await admin.change('media', lime, { valid_from: today(-2) });
  const playlist_id = await admin.playlist([red, lime], 600);
  await admin.publish({ layout_id: await admin.layout({ kind: 'playlist', ...FULL, playlist_id }) });
  await expectShown(player, all('lime'));
  await playForASecond(player);

  await offlineReady(player);
  await demo.stop();
  await setMachineClock(player, '1970-01-01');
  await player.reload();
  await expectShown(player, all('lime'));
  await playForASecond(player);

  // The play that two reloads have cut is one, and is dated by the server's clock.
  await demo.start();
  await player.reload();
  const played = async () => (await admin.api.get('/reports/media', { from: today(-1), to: today(1) })).body.resources;
  await expect.poll(played, QUICKLY).toMatchObject([{ name: 'lime.png', plays: 1 }]);
  const [before] = await played();
  await expectShown(player, all('lime'));
  await playForASecond(player);
  const [sent] = await Promise.all([player.waitForRequest('**/api/plays'), player.reload()]);
  expect(sent.postDataJSON().plays[0].started_at).toBeGreaterThan(Date.now() - 10 * MINUTE);
  await expect.poll(async () => (await played())[0].duration, QUICKLY).toBeGreaterThan(before.duration);
  expect(await played()).toMatchObject([{ plays: 1 }]);
});

test('a playlist starts at its beginning when it is opened by touch, and when its schedule begins', async ({
  player,
  demo,
}) => {
  await installClock(player);
  const admin = await adminOf(player, demo);
  await admin.set({ timezone: 'UTC' });
  const colours = ['red', 'lime', 'yellow', 'cyan'];
  const playlist_id = await admin.playlist(await Promise.all(colours.map(admin.image)), 600);
  const layout_id = await admin.layout({ kind: 'playlist', ...FULL, playlist_id, fit: 'fill' });
  const interaction = { layout_id, idle_seconds: 30 };
  const schedule = { ...daily(layout_id, '09:07', '12:00'), recurrence_start_date: today(2) };
  const home = await admin.layout({ kind: 'text', ...FULL, text: 'Touch me', interaction });
  await admin.publish({ layout_id: home, schedules: [schedule] });

  for (let visit = 0; visit < 2; visit++) {
    await expect(player.getByText('Touch me')).toBeVisible();
    await player.clock.fastForward(11 * MINUTE);
    await player.getByRole('button', { name: 'Untitled' }).click();
    await expectShown(player, all('red'));
    await player.clock.fastForward(31_000);
  }
  for (const [time, colour] of Object.entries({ '09:07': 'red', '09:28': 'yellow' })) {
    await player.clock.setSystemTime(`${schedule.recurrence_start_date}T${time}Z`);
    await expectShown(player, all(colour));
  }
});

test('a video of unknown length plays whole, and no longer', async ({ player, demo }) => {
  await forgetLengths(player);
  await installClock(player);
  const admin = await adminOf(player, demo);
  const items = [
    { media_id: await admin.video('lime-blue-yellow.mp4') },
    { media_id: await admin.image('red'), duration: 1 },
  ];
  const playlist_id = await admin.create('playlists', { items });
  await admin.publish({ layout_id: await admin.layout({ kind: 'playlist', ...FULL, playlist_id, fit: 'fill' }) });
  for (const colour of ['red', 'yellow', 'red']) await expectShown(player, all(colour));
  const [sent] = await Promise.all([player.waitForRequest('**/api/plays'), player.reload()]);
  const ofVideo = sent.postDataJSON().plays.filter(({ media_id }) => media_id === items[0].media_id);
  expect(ofVideo).not.toEqual([]);
  expect(Math.max(...ofVideo.map(({ duration }) => duration))).toBeLessThan(6000);
});

/** Refuses each video beyond `decoders`, as a panel does, and counts the videos that come into view in each zone. */
function limitDecoders(decoders: number) {
  const holding = new Set<HTMLVideoElement>();
  const seen = { refused: 0, played: new Map<Element, Set<Element>>() };
  const { set } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'src');
  Object.defineProperty(HTMLVideoElement.prototype, 'src', {
    set(url) {
      for (const video of holding) if (!video.src) holding.delete(video);
      if (this.preload === 'metadata') return set.call(this, url);
      if (holding.size < decoders) return set.call(holding.add(this) && this, url);
      seen.refused++;
      setTimeout(() => this.dispatchEvent(new Event('error')));
    },
    get() {
      return this.getAttribute('src');
    },
  });
  const note = ({ target: video }: any) =>
    seen.played.set(video.parentElement, (seen.played.get(video.parentElement) ?? new Set()).add(video));
  addEventListener('playing', note, true);
  Object.assign(window, { seen });
}

for (const [device, userAgent, decoders, mostRefused] of [
  ['a panel', 'Mozilla/5.0 (Web0S; Linux/SmartTV) Chrome/120.0.0.0 Safari/537.36', 2, 0],
  ['a device of unknown make', undefined, 3, 9],
] as const) {
  test(`${device} with ${decoders} decoders plays as many zones of videos`, async ({ browser, demo }) => {
    const player = await browser.newPage({ userAgent });
    await player.addInitScript(limitDecoders, decoders);
    await player.goto(`${demo.url}/player`);
    const admin = await adminOf(player, demo);
    const playlist_id = await admin.playlist([await admin.video(), await admin.video('lime-blue-yellow.mp4')], 2);
    const zones = Array.from({ length: decoders }, (_, at) => ({
      kind: 'playlist',
      ...LEFT,
      x: 300 * at,
      playlist_id,
    }));
    await admin.publish({ layout_id: await admin.layout(...zones) });

    const busyZones = () => player.evaluate('[...seen.played.values()].filter(({ size }) => size > 3).length');
    await expect.poll(busyZones, { timeout: 25_000 }).toBe(decoders);
    expect(await player.evaluate('seen.refused')).toBeLessThanOrEqual(mostRefused);
    expect(await admin.log()).not.toContain('Skipped');
    await player.close();
  });
}

test('a third zone of videos on a panel with two decoders takes nothing from the other two', async ({
  player,
  demo,
}) => {
  await player.addInitScript(limitDecoders, 2);
  await player.reload();
  const admin = await adminOf(player, demo);
  const media_id = await admin.video('lime-blue-yellow.mp4');
  const zones = [LEFT, RIGHT, FULL].map((box) => ({ kind: 'media', ...box, media_id, fit: 'fill' }));
  await admin.publish({ layout_id: await admin.layout(...zones) });
  await admin.expectDevice({ content_fault: 'unplayable' });
  for (const colour of ['yellow', 'blue']) await expectShown(player, all(colour));
});
