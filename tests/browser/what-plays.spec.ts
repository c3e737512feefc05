import { HOUR } from '#contract/constants.ts';
import { PLAYBACK_FEATURES } from '#contract/content.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';

test.use({ devices: 0 });

test("a playlist gets a layout and hours, and a device's page says what plays and why", async ({ page, demo }) => {
  const api = await demo.api('admin');
  const content = publisher(api);
  const screen = await pairedScreen(api, 'Till', { supportedFeatures: PLAYBACK_FEATURES });
  const [red, blue] = [await content.image('red'), await content.image('blue')];
  const playlist_id = await content.create('playlists', { name: 'Loop', items: [{ media_id: red }] });
  const filled = (name: string, zone: object) => content.create('layouts', { name, zones: [{ ...FULL, ...zone }] });
  const board = await filled('Board', { kind: 'media', media_id: blue });
  const layout_id = await filled('Window', { kind: 'playlist', playlist_id });
  const channel = await content.create('channels', { layout_id, device_ids: [screen.id] });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');

  await openConsole(page, demo, `/admin/playlists/edit/${playlist_id}`);
  await button('Add layout').click();
  for (const name of ['Board', 'Window']) await dialog.getByTitle(name, { exact: true }).click();
  await dialog.getByRole('button', { name: /^Add/ }).click();
  await page.getByLabel('Seconds: Board').fill('20');
  await button('Hours: red.png').click();
  for (const day of ['Saturday', 'Sunday']) await dialog.getByLabel(day).uncheck();
  await dialog.getByLabel('All day').uncheck();
  await dialog.getByLabel('Start time').fill('06:00');
  await dialog.getByLabel('End time').fill('11:00');
  await expectAccessible(page, 'dialog');
  await button('Apply').click();
  const rows = page.getByRole('region', { name: 'Contents' }).getByRole('listitem');
  await expect(rows).toContainText([/Mon–Fri, 06:00–11:00/, /Board.*Layout · 0:20/, /Contains this playlist/]);
  await button('Save').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Loop → Window → Loop' })).toBeVisible();
  await button('Remove: Window').click();
  await button('Save').click();
  await expect
    .poll(async () => (await api.get(`/playlists/${playlist_id}`)).body.resource.items)
    .toMatchObject([
      { media_id: red, days: [1, 2, 3, 4, 5], start_time: '06:00', end_time: '11:00' },
      { layout_id: board, duration: 20 },
    ]);
  await expect(button('Save')).toBeDisabled();

  await page.goto(`${demo.url}/admin/devices/edit/${screen.id}`);
  const why = page.getByRole('region', { name: 'What plays, and why' });
  const rules = why.getByRole('list', { name: 'Rules that apply' }).getByRole('listitem');
  const outside = why.getByRole('list', { name: 'Items outside their hours' });
  await expect(why).toContainText('Its channel was never published');
  await content.publish(channel);
  // A Monday.
  await why.getByLabel('Date').fill('2037-01-12');
  await why.getByLabel('Time').fill('12:00');
  await expect(outside).toContainText(/red.png.*Loop · Mon–Fri, 06:00–11:00/);
  await expect(rules).toHaveText([/Default layout.*Window.*Wins/]);
  await why.getByLabel('Time').fill('07:00');
  await expect(outside).toHaveCount(0);

  await button('Now').click();
  const until = new Date(Date.now() + HOUR).toISOString();
  await api.post('/takeovers', { devices: { resources: [screen.id] }, text: 'Closed', until });
  const covered = [/Takeover “Closed”.*Wins/, /Window.*Covered by a takeover/];
  await expect(rules).toHaveText(covered);
  await expect(why.getByRole('img', { name: 'Closed' })).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${demo.url}/admin/channels/edit/${channel}`);
  await expect(rules).toHaveText(covered);

  await screen.sync({ supportedFeatures: [] });
  await page.goto(`${demo.url}/admin/devices/edit/${screen.id}`);
  await expect(page.getByText('It shows no takeovers.')).toBeVisible();
  await expect(rules).toHaveText([/Closed.*player cannot show it/, /Window.*Wins/]);
});
