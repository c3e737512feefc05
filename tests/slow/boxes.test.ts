import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSettings } from '#server/kernel/platform/settings.ts';
import { startServer } from '#server/server.ts';
import { seed } from '../../demo/seed.ts';
import { until } from '../story/until.ts';
import { Agent } from '../support/agent.ts';
import { type Box, bootChromium, bootChromium87, PLAIN_HOST } from '../support/boxes.ts';
import { corners } from '../support/colours.ts';
import { PATIENTLY } from '../support/programs.ts';
import { publisher } from '../support/publishing.ts';
import { scratchFolder } from '../support/scratch.ts';
import { register } from '../support/screen.ts';
import { renameChunks } from './next-build.ts';

const quarter = (column: number, row: number) => ({ x: 960 * column, y: 540 * row, width: 960, height: 540 });

async function expectPlaying(box: Box) {
  const text = () => box.evaluate('document.body.innerText');
  await expect.poll(text, PATIENTLY).toMatch(/Good morning.*Leek soup/s);
  // The video is lime, blue and yellow in turn.
  for (const colour of ['blue', 'yellow'])
    await expect
      .poll(async () => corners(await box.screenshot()), { ...PATIENTLY, interval: 20 })
      .toMatch(new RegExp(`^red ${colour} \\w+ cyan$`));
}

describe.for([
  { browser: 'Chromium 87', boot: bootChromium87, version: /Chrome\/87\./ },
  { browser: "today's Chromium", boot: bootChromium, version: /Chrome\/\d{3}\./ },
])('a box with $browser', ({ boot, version }) => {
  test.for([
    { origin: 'a secure origin', host: '127.0.0.1' },
    { origin: 'plain HTTP', host: PLAIN_HOST },
  ])('on $origin pairs, plays, starts while the server is down, and takes an upgrade', async ({ host }) => {
    const folder = scratchFolder();
    const settings = readSettings({ LOG_LEVEL: 'warn' });
    const options = { host: '127.0.0.1', port: 0, dataFolder: join(folder.path, 'data'), settings };
    let server = await startServer({ ...options, prepare: async (platform) => void (await seed(platform, 0)) });
    const port = Number(new URL(server.url).port);
    const start = () => boot(join(folder.path, 'profile'), `http://${host}:${port}/player`);
    let box: Box;
    onTestFinished(async () => {
      await box?.close();
      await server?.close();
      folder.remove();
    });
    async function restartWithoutServer() {
      await box.close();
      await server.close();
      server = undefined;
      box = await start();
    }
    /** Waits until the browser holds the page that is running, and all of its parts. */
    function stored() {
      const held = `isSecureContext ? caches.match(path) : fetch(path, { cache: 'only-if-cached', mode: 'same-origin' })`;
      const paths = `['/player', ...document.querySelector('meta[name=parts]').content.split(' ')]`;
      const all = `Promise.all(${paths}.map((path) => ${held})).then((found) => found.every(Boolean), () => false)`;
      return until('the player is stored', () => box.evaluate(all));
    }

    box = await start();
    const shown = `(document.querySelector('[aria-label="Pairing code"]') || {}).textContent`;
    const code = await until('it shows a code', () => box.evaluate(shown).catch(() => undefined));
    expect(await box.evaluate('navigator.userAgent')).toMatch(version);
    expect(await box.evaluate('isSecureContext')).toBe(host !== PLAIN_HOST);

    const api = await new Agent(server.url).signIn('admin@example.com');
    const content = publisher(api);
    const { id } = (await register(api, code)).body.resources[0];
    const video = await content.upload('colours.mp4', readFileSync('tests/fixtures/media/lime-blue-yellow.mp4'));
    const dishes = [{ name: 'Leek soup', allergens: { milk: 'contains' } }];
    const layout_id = await content.layout(
      { kind: 'media', ...quarter(0, 0), media_id: await content.image('red'), fit: 'fill' },
      { kind: 'media', ...quarter(1, 0), media_id: video, fit: 'fill' },
      {
        kind: 'text',
        ...quarter(0, 1),
        text: 'Good morning',
        background: '#00ffff',
        colour: '#000000',
        valign: 'start',
      },
      { kind: 'allergy_info', ...quarter(1, 1), item_id: await content.create('allergy_info', { dishes }) },
    );
    await content.publish(await content.create('channels', { device_ids: [id] }), { layout_id });
    await expectPlaying(box);
    await stored();

    await restartWithoutServer();
    await expectPlaying(box);
    await box.close();

    const publicFolder = join(folder.path, 'next');
    cpSync('dist/public/player', join(publicFolder, 'player'), { recursive: true });
    renameChunks(join(publicFolder, 'player'));
    server = await startServer({ ...options, port, publicFolder });
    box = await start();
    await expect.poll(async () => (await api.device(id)).app_version, PATIENTLY).toMatch(/-next$/);
    await expectPlaying(box);
    await stored();
    expect((await api.device(id)).duplicated).toBe(false);

    await restartWithoutServer();
    await expectPlaying(box);
    expect(await box.evaluate(`document.querySelector('script[src]').src`)).toMatch(/-next\.js$/);
  });
});
