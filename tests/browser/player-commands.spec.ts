import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { register } from '../support/screen.ts';
import { type Demo, expect, pairingCode, test } from './fixtures.ts';
import { installClock } from './watching.ts';

test.use({ devices: 0 });

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const QUICKLY = { intervals: [50, 100], timeout: 10_000 };
const shown = (player: Page) => player.getByRole('heading', { name: 'Lobby' });
const blank = (player: Page) => player.getByRole('main', { name: 'The screen is off' });

async function operatorOf(player: Page, demo: Demo) {
  const api = await demo.api('admin');
  const { id } = (await register(api, await pairingCode(player))).body.resources[0];
  await api.rename(id, 'Lobby');
  await expect(shown(player)).toBeVisible();
  const device = () => api.device(id);
  await expect.poll(device, QUICKLY).toMatchObject({ status: 'online' });

  return {
    device,
    change: (change: object) => api.operate('patchMulti', [id], change),
    log: async () => (await api.get(`/devices/${id}/log`)).body.resource.text,
    screenshot: async () => (await api.get(demo.url + (await device()).screenshot)).body as Buffer,
    /** Sends a command, and gives its record once it has ended. */
    async run(command: string, expected = 'done') {
      const own = command === 'troubleshoot' || command === 'update-software';
      await api.operate(own ? command : 'command', [id], own ? undefined : { command });
      const latest = async () => (await api.get('/devices/commands', { device: id })).body.resources[0];
      await expect.poll(latest, QUICKLY).toMatchObject({ name: command, status: expected });
      return latest();
    },
  };
}

function countLoads(player: Page) {
  const loads = { count: 0 };
  player.on('load', () => loads.count++);
  return loads;
}

/** The mean difference between two pictures, from 0 to 255. */
async function difference(one: Buffer, other: Buffer) {
  const [a, b] = await Promise.all(
    [one, other].map((image) => sharp(image).resize(320).removeAlpha().raw().toBuffer()),
  );
  return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
}

test('on plain HTTP, a screenshot shows what the screen shows, lit or blanked', async ({
  playwright,
  launchOptions,
  demo,
}) => {
  const args = [...(launchOptions.args ?? []), '--host-resolver-rules=MAP screen.test 127.0.0.1', '--no-proxy-server'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const player = await browser.newPage();
  await player.goto(`${demo.url.replace('127.0.0.1', 'screen.test')}/player`);
  expect(await player.evaluate(() => isSecureContext)).toBe(false);
  const { run, screenshot, device } = await operatorOf(player, demo);

  await run('screenshot');
  expect(await difference(await screenshot(), await player.screenshot())).toBeLessThan(2);

  await run('screen-off');
  await expect(blank(player)).toBeVisible();
  expect(await device()).toMatchObject({ screen_on: false, muted: false });
  await run('screenshot');
  expect((await sharp(await screenshot()).stats()).channels.map(({ max }) => max)).toEqual([0, 0, 0]);

  await run('screen-on');
  await expect(shown(player)).toBeVisible();
  await browser.close();
});

test('a reboot reloads once, and the muting and the log outlive it', async ({ player, demo }) => {
  const { run, device, log } = await operatorOf(player, demo);
  await run('mute-on');
  const before = await device();
  expect(before).toMatchObject({ muted: true, screen_on: true, cpu: expect.stringContaining('CPU') });

  const loads = countLoads(player);
  await run('reboot');
  const after = await device();
  expect([after.muted, after.boot_time > before.boot_time]).toEqual([true, true]);

  await run('mute-off');
  await run('logs');
  expect((await device()).muted).toBe(false);
  expect(await log()).toMatch(/Started.*Command: mute-on.*Command: reboot.*Started/s);
  expect(loads.count).toBe(1);
});

test('an update starts the new build, and leaves the old one running while the new is missing', async ({
  player,
  demo,
}) => {
  const { run, device } = await operatorOf(player, demo);
  const { app_version } = await device();
  const page = await (await fetch(`${demo.url}/player`)).text();
  // On the context, so as to answer the service worker too.
  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await player
    .context()
    .route('**/player', (route) =>
      route.fulfill({ contentType: 'text/html', body: page.replace(`main-${app_version}`, 'main-newer') }),
    );
  expect((await run('update-software', 'failed')).error).toContain('404');
  await expect(shown(player)).toBeVisible();

  const script = await (await fetch(`${demo.url}/player/chunks/main-${app_version}.js`)).text();
  await player
    .context()
    .route('**/main-newer.js', (route) => route.fulfill({ contentType: 'text/javascript', body: script }));
  await run('update-software');
  expect((await device()).app_version).toBe('newer');
});

test('a wrong clock is corrected unasked, and troubleshooting finds it and full storage', async ({ player, demo }) => {
  await player.clock.install({ time: Date.now() - 6 * 3600_000 });
  await player.reload();
  const { run, change } = await operatorOf(player, demo);
  const hoursAgo = (hours: number) => ({ hour: (new Date().getUTCHours() + 24 - hours) % 24, minute: 0, days: WEEK });
  await change({
    timezone: 'UTC',
    on_off_timer: [
      { type: 'on', ...hoursAgo(9) },
      { type: 'off', ...hoursAgo(3) },
    ],
  });
  await expect(blank(player)).toBeVisible();
  const failing = async () => (await run('troubleshoot')).checks.flatMap(({ name, ok }) => (ok ? [] : name));
  expect(await failing()).toEqual(['clock']);

  expect(Math.abs((await run('set-time')).corrected_by)).toBeLessThan(60_000);

  await player.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  expect(await failing()).toEqual(['storage', 'clock']);
});

test("the screen follows its timers in the device's zone, also with the server gone", async ({ player, demo }) => {
  const inTokyo = (time: string) => new Date(`2027-01-11T${time}+09:00`);
  await installClock(player, inTokyo('05:00'));
  const { change } = await operatorOf(player, demo);
  const daily = (type: string, hour: number) => ({ type, hour, minute: 0, days: WEEK });
  await change({
    timezone: 'Asia/Tokyo',
    on_off_timer: [daily('on', 6), daily('off', 22)],
    reboot_schedule: [daily('reboot', 7), daily('reboot', 9)],
  });
  await expect(blank(player)).toBeVisible();
  const loads = countLoads(player);

  await player.clock.fastForward('01:00:00');
  await expect(shown(player)).toBeVisible();
  await Promise.all([player.waitForEvent('load'), player.clock.fastForward('01:00:00')]);
  await expect(shown(player)).toBeVisible();

  // A reload would now end on the browser's error page, so the page is built anew in place.
  await demo.stop();
  const heading = await shown(player).elementHandle();
  await player.clock.fastForward('02:00:00');
  await expect.poll(() => heading.evaluate((element) => element.isConnected)).toBe(false);
  await expect(shown(player)).toBeVisible();

  await player.clock.fastForward('13:00:00');
  await expect(blank(player)).toBeVisible();
  expect(loads.count).toBe(1);
});
