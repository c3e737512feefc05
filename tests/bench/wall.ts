import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { FFMPEG } from '../support/converters.ts';
import { type Demo, startDemo } from '../support/demo.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { scratchFolder } from '../support/scratch.ts';
import { register } from '../support/screen.ts';
import { median, report, within } from './measure.ts';

const MINUTES = Number(process.env.WALL_MINUTES ?? 10);
const TARGET = { change: 50, video: 80 };
/** Two rounds of the playlist. */
const WATCH_FOR = 32_000;
/** From a reload until the screen is watched again. */
const REJOIN_WITHIN = 5000;
const SCREEN = { width: 640, height: 360 };
/** How wrong each machine's clock is: in milliseconds, and in parts per million of its rate. */
const CLOCKS = [
  { ahead: 0, drift: 0 },
  { ahead: 700, drift: 40 },
  { ahead: -3 * 3600_000, drift: -40 },
  { ahead: Date.UTC(2019, 0, 1) - Date.now(), drift: 20 },
];

/** Runs in the page. Gives it a wrong clock, and notes by the true one when items change and where the video is. */
const watch = ({ ahead, drift }: (typeof CLOCKS)[number]) => `
  const elapsed = performance.now.bind(performance);
  const trueTime = () => performance.timeOrigin + elapsed();
  performance.now = () => elapsed() * (1 + ${drift} / 1e6);
  Date.now = () => Math.round(performance.timeOrigin + performance.now() + ${ahead});
  window.seen = { changes: [], positions: {}, seeks: [] };
  let shown;
  new MutationObserver(() => {
    const top = [...document.querySelectorAll('img, video')].findLast((one) => one.checkVisibility({ opacityProperty: true }));
    if (top && top !== shown) requestAnimationFrame(() => seen.changes.push(trueTime()));
    shown = top;
  }).observe(document, { subtree: true, attributeFilter: ['class'] });
  addEventListener('seeking', () => seen.seeks.push(trueTime()), true);
  setInterval(() => {
    if (shown?.currentTime > 0 && !shown.paused) seen.positions[Math.round(trueTime() / 250) * 250] = trueTime() - shown.currentTime * 1000;
  }, 200);`;

interface Seen {
  changes: number[];
  /** For each quarter of a second, when the video would have begun in order to be where it is. */
  positions: Record<number, number>;
  seeks: number[];
}

function testVideo() {
  const folder = scratchFolder();
  const path = `${folder.path}/wall.mp4`;
  const sources = '-f lavfi -i testsrc2=s=640x360:r=25:d=10 -f lavfi -i sine=440:d=10';
  execFileSync(FFMPEG, [...`-v error ${sources} -pix_fmt yuv420p -g 50 -movflags +faststart`.split(' '), path]);
  const bytes = readFileSync(path);
  folder.remove();
  return bytes;
}

async function playingWall(browser: Browser, demo: Demo): Promise<Page[]> {
  const api = await demo.api('admin');
  const [pages, device_ids] = [[], []];
  for (const [index, clock] of CLOCKS.entries()) {
    const page = await browser.newPage({ viewport: SCREEN });
    await page.addInitScript(watch(clock));
    await page.goto(`${demo.url}/player`);
    const { id } = (await register(api, await page.locator('output').textContent())).body.resources[0];
    const offsets = { offset_x: (index % 2) * SCREEN.width, offset_y: (index >> 1) * SCREEN.height };
    const multi_output = { width: 2 * SCREEN.width, height: 2 * SCREEN.height, bezel_x: 0, bezel_y: 0, ...offsets };
    await api.operate('patchMulti', [id], { multi_output });
    pages.push(page);
    device_ids.push(id);
  }
  const content = publisher(api);
  const items = [{ media_id: await content.upload('wall.mp4', testVideo()), duration: null }];
  for (const colour of ['red', 'lime', 'blue']) items.push({ media_id: await content.image(colour), duration: 2 });
  const playlist_id = await content.create('playlists', {
    shuffle: true,
    items: items.map((item) => ({ ...item, transition: 'none' })),
  });
  const layout_id = await content.layout({ kind: 'playlist', ...FULL, playlist_id });
  await content.publish(await content.create('channels', { layout_id, device_ids }));
  return pages;
}

const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
const nearest = (values: number[], to: number) => values.toSorted((a, b) => Math.abs(a - to) - Math.abs(b - to))[0];

async function measure(pages: Page[], when: string) {
  const from = Date.now();
  const watched = (time: number) => time >= from && time < from + WATCH_FOR;
  await pause(WATCH_FOR + 1000);
  const all = await Promise.all(pages.map((page) => page.evaluate<Seen>('seen')));
  // Each screen's changes are sought on the others, so one that changes alone is noticed.
  const changes = all
    .flatMap(({ changes }) => changes.filter(watched))
    .map((time) => spread(all.map(({ changes }) => nearest(changes, time))));
  const positions = Object.keys(all[0].positions)
    .filter((time) => watched(Number(time)) && all.every(({ positions }) => time in positions))
    .map((time) => spread(all.map(({ positions }) => positions[time])));
  const seeks = all.flatMap(({ seeks }) => seeks.filter(watched)).length;

  for (const [what, spreads, target] of [
    ['changes items', changes, TARGET.change],
    ['keeps a video', positions, TARGET.video],
  ] as const) {
    const worst = Math.max(...spreads);
    const figures = `within ${worst.toFixed()} ms (median ${median(spreads)?.toFixed()} ms of ${spreads.length})`;
    report(`A wall ${what} ${when}`, figures, spreads.length > 0 && within(worst, target));
  }
  report(`Seeks ${when}`, String(seeks));
}

export async function benchWall() {
  if (!FFMPEG) return console.log('Skipped: the wall, whose video needs ffmpeg.');
  const demo = await startDemo(0);
  const args = [...launchOptions.args, '--autoplay-policy=no-user-gesture-required'];
  const browser = await chromium.launch({ ...launchOptions, args });
  try {
    const pages = await playingWall(browser, demo);
    await pause(MINUTES * 60_000);
    await measure(pages, `after ${MINUTES} minutes`);
    // In the middle of the video, where it is hardest.
    await pages[3].waitForFunction(
      '[...document.querySelectorAll("video")].some(({ currentTime, paused }) => !paused && currentTime > 1 && currentTime < 2)',
    );
    await pages[3].reload();
    await pause(REJOIN_WITHIN);
    await measure(pages, 'after one screen reloads');
  } finally {
    await browser.close();
    await demo.remove();
  }
}
