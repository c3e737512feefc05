import { DAY } from '#contract/constants.ts';
import { LEFT, RIGHT } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf, installClock, QUICKLY, storedKeys } from './watching.ts';

test.use({ devices: 0 });

test('a screen shows its weather and counts down, also offline, until the forecast is stale', async ({
  player,
  demo,
}) => {
  await installClock(player);
  const admin = await adminOf(player, demo);
  await admin.set({ timezone: 'UTC' });
  const [date, time] = new Date(Date.now() + DAY / 2).toISOString().slice(0, 16).split('T');
  const layout_id = await admin.layout(
    { kind: 'weather', ...LEFT, unit: 'fahrenheit' },
    { kind: 'countdown', ...RIGHT, date, time, end_text: 'Now open' },
  );
  await admin.publish({ layout_id });
  await expect(player.getByRole('timer')).toHaveText(/^11\s*hours\s*5\d\s*minutes/i, { useInnerText: true });
  await admin.expectDevice({ no_weather: 'no_position' });
  await expect(player.getByText('°')).toHaveCount(0);

  await admin.set({ latitude: 53.8, longitude: -1.55 });
  const credit = player.getByText('MET Norway');
  await expect(credit).toBeVisible();
  await expect(player.getByText(/^\d\d°F$/)).toBeVisible();
  await expect.poll(async () => (await admin.api.device(admin.id)).no_weather, QUICKLY).toBeUndefined();

  await expect.poll(() => storedKeys(player), QUICKLY).toContain('forecast');
  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await demo.stop();
  await player.reload();
  await expect(credit).toBeVisible();
  await player.clock.fastForward(DAY + DAY / 24);
  await expect(player.getByText('Now open')).toBeVisible();
  await expect(credit).toHaveCount(0);
});

test("the dashboard's line follows a screen's fault live, and leads to that screen", async ({ page, demo }) => {
  const screen = await pairedScreen(await demo.api('other'), 'Till');
  await openConsole(page, demo, '/admin', 'other');
  await expect(page.getByRole('heading', { name: 'All is well' })).toBeVisible();
  await screen.sync({ content_fault: 'storage_full' });
  const line = page.getByRole('link', { name: '1 screen cannot play its content' });
  await expect(line).toBeVisible();
  await expectAccessible(page);
  await line.click();
  await expect(page.getByRole('button', { name: /^Playback/ })).toBeVisible();
  await expect(page.getByRole('grid').getByRole('link', { name: 'Till' })).toBeVisible();
});
