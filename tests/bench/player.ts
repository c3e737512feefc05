import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { type Demo, startDemo } from '../support/demo.ts';
import { FULL, LEFT, plainImage, publisher, RIGHT } from '../support/publishing.ts';
import { register } from '../support/screen.ts';
import { median, RUNS, report } from './measure.ts';

/** In milliseconds: as finely as a picture's arrival can be timed. */
const TWO_FRAMES = 34;
const PUBLISH_TARGET = 1000;
const CHANGES = { few: 200, many: 2000 };
const GROWTH_TARGET = 0.1;
/** An item lasts a second at the least, so the player's clock and its short timers are made to run faster. */
const HASTE = 40;

/** Runs in the page. Counts the pictures that come into view, and can stop the clock. */
const WATCH = `
  const [later, real, ask] = [setTimeout, performance.now.bind(performance), fetch];
  window.changes = 0;
  window.limit = Infinity;
  let [read, time] = [0, 0];
  performance.now = () => {
    const passed = -read + (read = real());
    return (time += passed * (!window.hurried ? 1 : changes < limit ? ${HASTE} : 0));
  };
  window.setTimeout = (work, delay, ...rest) => later(work, window.hurried && delay <= 1000 ? delay / ${HASTE} : delay, ...rest);
  // The server's time would put the hurried clock right.
  window.fetch = async (address, options) => {
    const reply = await ask(address, options);
    const timed = window.hurried && ['/sync', '/time'].some((path) => String(address).endsWith(path));
    return timed ? Response.json({ ...(await reply.json()), time: null }) : reply;
  };
  const inView = (picture) => picture.checkVisibility({ opacityProperty: true });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (keyframes, timing) {
    const animation = animate.call(this, keyframes, timing);
    if (this.matches('img, video')) {
      animation.playbackRate = ${HASTE};
      if (!timing.fill) changes++;
    }
    return animation;
  };
  window.drawn = (width) => new Promise((resolve) => {
    const look = () => [...document.images].some((image) => image.naturalWidth === width && inView(image))
      ? requestAnimationFrame(() => resolve(Date.now()))
      : requestAnimationFrame(look);
    look();
  });`;

async function pairedPlayer(browser: Browser, demo: Demo) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(WATCH);
  await page.goto(`${demo.url}/player`);
  const api = await demo.api('admin');
  const { id } = (await register(api, await page.locator('output').textContent())).body.resources[0];
  await page.locator('output').waitFor({ state: 'detached' });
  const content = publisher(api);
  return { page, api, content, channel: await content.create('channels', { device_ids: [id] }) };
}

type Paired = Awaited<ReturnType<typeof pairedPlayer>>;

/** From sending Publish to the frame after the one in which an image that the screen never had comes into view. */
async function benchPublish({ page, content, channel }: Paired) {
  const times: number[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const width = 640 + run;
    const image = await content.upload(`${width}.png`, await plainImage('teal', width, 360));
    await content.change('channels', channel, { layout_id: await content.fullScreen(image) });
    const drawn = page.evaluate<number>(`drawn(${width})`);
    const start = Date.now();
    await content.publish(channel);
    // The first run only puts a picture there to be replaced.
    const time = (await drawn) - start;
    if (run > 0) times.push(time);
  }
  const figures = `${median(times)} ms (slowest ${Math.max(...times)} ms)`;
  report('Publish to a new picture on the screen', figures, median(times) < PUBLISH_TARGET);
  return median(times);
}

/** The same for going back, by turns, to the two revisions before the last. */
async function benchRestore({ page, api, channel }: Paired, publishing: number) {
  const path = `/channels/${channel}/revisions`;
  const { resources } = (await api.get(path)).body;
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const back = 1 + (run % 2);
    const drawn = page.evaluate<number>(`drawn(${640 + RUNS - back})`);
    const start = Date.now();
    await api.post(`${path}/${resources[back].id}/restore`);
    times.push((await drawn) - start);
  }
  const figures = `${median(times)} ms (a publish ${publishing} ms)`;
  report('Restore to the earlier picture on the screen', figures, median(times) <= publishing + TWO_FRAMES);
}

async function weighAfter(page: Page, changes: number, triesLeft = 20): Promise<{ heap: number; nodes: number }> {
  await page.evaluate(`limit = ${changes}`);
  await page.waitForFunction('changes >= limit', null, { timeout: 0, polling: 200 });
  const devtools = await page.context().newCDPSession(page);
  // A released video goes only in a later collection.
  for (let pass = 0; pass < 4; pass++) {
    await page.waitForTimeout(250);
    await devtools.send('HeapProfiler.collectGarbage');
  }
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  // The browser builds some 150 nodes inside a video, so both weighings are of a moment without one.
  if (await page.locator('video').count()) {
    if (triesLeft === 0) throw new Error('The player never lets go of its video.');
    return weighAfter(page, (await page.evaluate<number>('changes')) + 1, triesLeft - 1);
  }
  return { heap: usedSize, nodes };
}

async function benchEndurance({ page, content, channel }: Paired) {
  const images = [await content.image('red'), await content.image('lime'), await content.image('yellow')];
  const layout_id = await content.layout(
    { kind: 'playlist', ...LEFT, playlist_id: await content.playlist(images, 1, 'fade') },
    { kind: 'playlist', ...RIGHT, playlist_id: await content.playlist([...images, await content.video()], 1, 'slide') },
    { kind: 'ticker', ...FULL, text: 'All day and all night' },
  );
  await page.evaluate('hurried = true');
  await content.publish(channel, { layout_id });

  const [early, late] = [await weighAfter(page, CHANGES.few), await weighAfter(page, CHANGES.many)];
  for (const [field, unit] of Object.entries({ heap: ' bytes', nodes: '' })) {
    const growth = late[field] / early[field] - 1;
    const figures = `${early[field]}, ${late[field]}${unit} (${(100 * growth).toFixed(1)}%)`;
    report(`Player's ${field} after ${CHANGES.few} and ${CHANGES.many} item changes`, figures, growth <= GROWTH_TARGET);
  }
}

export async function benchPlayer() {
  const demo = await startDemo(0);
  const browser = await chromium.launch(launchOptions);
  try {
    const paired = await pairedPlayer(browser, demo);
    await benchRestore(paired, await benchPublish(paired));
    await benchEndurance(paired);
  } finally {
    await browser.close();
    await demo.remove();
  }
}
