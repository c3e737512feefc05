import { FULL } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { expect, openConsole, test } from './fixtures.ts';
import { adminOf, all, expectShown } from './watching.ts';

test.use({ devices: 0 });

test('a campaign joins two channels and leaves their drafts unpublished', async ({ page, player, browser, demo }) => {
  const context = await browser.newContext({ viewport: player.viewportSize() });
  const second = await context.newPage();
  await second.goto(player.url());
  const [one, other] = [await adminOf(player, demo), await adminOf(second, demo)];
  await pairedScreen(one.api, 'Old till');
  const [red, lime, blue, yellow] = await Promise.all(['red', 'lime', 'blue', 'yellow'].map(one.image));
  const channels = [];
  for (const [admin, own] of [
    [one, red],
    [other, lime],
  ] as const) {
    const playlist_id = await admin.playlist([own], 1);
    const layout_id = await admin.layout({ kind: 'playlist', ...FULL, playlist_id, fit: 'fill' });
    channels.push(await admin.publish({ layout_id }));
    await admin.change('playlists', playlist_id, { items: [{ media_id: yellow }] });
  }
  const id = await one.create('campaigns', {
    name: 'Winter sale',
    items: [{ media_id: blue, duration: 2, transition: 'none' }],
    start_date: '2020-01-01',
  });

  await openConsole(page, demo, '/admin/campaigns');
  await page
    .getByRole('region', { name: 'Calendar' })
    .getByRole('link', { name: /Winter sale · Draft/ })
    .click();
  await expect(page.getByRole('region', { name: 'Contents' })).toContainText('blue');
  await page.getByRole('radio', { name: 'All that match' }).check();
  await page.getByLabel('Items between its turns').fill('2');
  await page.getByRole('button', { name: 'Publish' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('1 item · In playlists, after every 2 items');
  await expect(dialog).toContainText('3 screens');
  await expect(dialog).toContainText('Players that cannot play campaigns: 1Old till');
  await dialog.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByText('Running', { exact: true })).toBeVisible();

  const alternates = async (screen: typeof player, own: string) => {
    for (const colour of ['blue', own]) await expectShown(screen, all(colour));
  };
  await Promise.all([alternates(player, 'red'), alternates(second, 'lime')]);
  for (const { id, last_published } of channels)
    expect((await one.api.get(`/channels/${id}`)).body.resource).toMatchObject({ draft: true, last_published });

  await page.getByRole('button', { name: 'Stop' }).click();
  await dialog.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByText('Stopped', { exact: true })).toBeVisible();
  expect((await one.api.get(`/campaigns/${id}`)).body.resource.screens).toBe(0);
  await context.close();
});
