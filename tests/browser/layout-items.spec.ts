import { FULL, LEFT, RIGHT } from '../support/publishing.ts';
import { expect, test } from './fixtures.ts';
import { adminOf, all, expectShown, installClock, QUICKLY } from './watching.ts';

test.use({ devices: 0 });

const inTokyo = (time: string) => new Date(`2037-01-12T${time}+09:00`);

test("a layout plays as a playlist's item within its hours, and each of its plays counts once", async ({
  player,
  demo,
}) => {
  await installClock(player, inTokyo('09:30'));
  const admin = await adminOf(player, demo);
  await admin.set({ timezone: 'Asia/Tokyo' });
  const [red, lime, yellow] = await Promise.all(['red', 'lime', 'yellow'].map(admin.image));
  const blue = await admin.video();
  const halves = await admin.layout(
    { kind: 'media', ...LEFT, media_id: red, fit: 'fill' },
    { kind: 'media', ...RIGHT, media_id: blue, fit: 'fill' },
  );
  const playlist_id = await admin.create('playlists', {
    items: [
      { layout_id: halves, duration: 2, transition: 'none', start_time: '09:00', end_time: '11:00' },
      { media_id: lime, duration: 2, transition: 'none', start_time: '20:00', end_time: '12:00' },
      // The day is a Monday.
      { media_id: yellow, days: [2, 3, 4, 5, 6, 7] },
    ],
  });
  const layout_id = await admin.layout({ kind: 'playlist', ...FULL, playlist_id, fit: 'fill' });
  const plays = [];
  player.on('request', (request) => request.url().endsWith('/plays') && plays.push(...request.postDataJSON().plays));
  await admin.publish({ layout_id });
  for (const shown of ['red blue blue red', all('lime'), 'red blue blue red', all('lime')])
    await expectShown(player, shown);

  await player.clock.setSystemTime(inTokyo('12:00'));
  await expect(player.getByText('This screen is connected and ready.')).toBeVisible();
  await expect(player.locator('video')).toHaveCount(0);

  await player.clock.fastForward('01:01');
  const kinds = () => [...new Set(plays.map((play) => `${play.zone} ${play.layout_id} ${play.media_id}`))].sort();
  await expect.poll(kinds, QUICKLY).toEqual([`0 ${layout_id} ${lime}`, `100 ${halves} ${blue}`, `50 ${halves} ${red}`]);
  expect(new Set(plays.map(({ zone, started_at }) => `${zone}/${started_at}`)).size).toBe(plays.length);

  await player.clock.setSystemTime(new Date(inTokyo('13:00').getTime() + 86_400_000));
  await expectShown(player, all('yellow'));
});
