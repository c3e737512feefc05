import { picture } from '../support/media-files.ts';
import { daily, publisher } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { publishReviewed } from './reviewing.ts';
import { adminOf, all, expectShown } from './watching.ts';

test.use({ devices: 0 });

test('after a picture is replaced, only its channels are ticked, and a broken one holds up no other', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  const content = publisher(api);
  const layout_id = await content.fullScreen(await content.image('red'));
  async function waiting(name: string, layout: number, draft: object) {
    const id = await content.create('channels', { name, layout_id: layout });
    await content.publish(id);
    await content.change('channels', id, draft);
  }
  const gone = await content.layout();
  await waiting('Broken', layout_id, { schedules: [daily(gone, '08:00', '09:00')] });
  await waiting('Shop', layout_id, {});
  await waiting('Unrelated', await content.layout(), { layout_id: null });
  await api.call('DELETE', `/layouts/${gone}`);

  await openConsole(page, demo, '/admin/media');
  await page.getByRole('row', { name: 'red.png' }).locator('[aria-haspopup=menu]').click();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('menuitem', { name: 'Replace the file' }).click();
  await (await choosing).setFiles({ name: 'new.png', mimeType: 'image/png', buffer: await picture().png().toBuffer() });
  await expect(page.getByText('3 channels have changes')).toBeVisible();
  await page.getByRole('button', { name: 'Publish' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Shop')).toBeChecked();
  await expect(dialog.getByLabel('Unrelated')).not.toBeChecked();
  await expect(dialog.getByLabel('Broken')).toHaveAccessibleDescription(/uses a layout that has been deleted/);
  await expect(dialog.getByText('It has another file.')).toBeVisible();
  await expectAccessible(page, 'dialog');
  await dialog.getByRole('button', { name: 'Publish now' }).click();
  await expect(page.getByText('changes to publish: Broken, Unrelated')).toBeVisible();
});

test('an all-day override whose picture has expired gives way, and the console warns', async ({
  page,
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  const poster = await admin.image('red');
  await admin.create('layouts', {
    name: 'Offer',
    zones: [{ kind: 'media', x: 0, y: 0, width: 1920, height: 1080, media_id: poster }],
  });
  await admin.change('media', poster, { valid_until: '2020-01-01' });
  const { id } = await admin.publish({ layout_id: await admin.fullScreen(await admin.image('blue')) });
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await openConsole(page, demo, `/admin/channels/edit/${id}`);
  await button('Add override').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Sale');
  await dialog.getByLabel('All day').check();
  await dialog.getByLabel('Start date').fill('2020-01-01');
  await dialog.getByLabel('End date').fill('2099-12-31');
  await button('Layout').click();
  await page.getByRole('dialog', { name: 'Choose a layout' }).getByRole('button', { name: 'Offer' }).click();
  await button('Add').click();
  await expect(page.getByText('2020-01-01 – 2099-12-31, all day')).toBeVisible();
  await expect(page.getByText('Nothing left to play: Offer')).toBeVisible();
  await expect(page.getByText('Passed over: none of its media may play')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

  await publishReviewed(page);
  await admin.expectDevice({ content_fault: 'nothing_to_play' });
  await expectShown(player, all('blue'));
  const { overrides } = (await admin.api.get(`/channels/${id}`)).body.resource;
  expect(overrides).toMatchObject([{ override_end_date: '2100-01-01', override_end_time: '00:00' }]);
});
