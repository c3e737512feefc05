import { DAY, HOUR } from '#contract/constants.ts';
import { FULL } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { expect, expectAccessible, openConsole } from './fixtures.ts';
import { testWithOwnHost } from './hosting.ts';
import { adminOf, all, expectShown, installClock } from './watching.ts';

const test = testWithOwnHost.extend({ demo: ({ host }, use) => use(host.demo) });
test.use({ devices: 0 });

test('a takeover wakes a dark screen, is counted in the banner, and ends by itself with the server gone', async ({
  page,
  host,
  demo,
  player,
}) => {
  await installClock(player);
  const admin = await adminOf(player, demo);
  await pairedScreen(admin.api, 'Old box');
  await admin.publish({ layout_id: await admin.fullScreen(await admin.image('blue')) });
  await admin.image('lime');
  await expectShown(player, all('blue'));

  const dialog = page.getByRole('dialog');
  const banner = page.getByRole('region', { name: 'Running takeovers' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const sent = async () => (await admin.api.get('/takeovers')).body.total;

  // A picture for all screens, from an element on another site whose computer's clock is a day behind, ended by hand.
  await page.clock.install({ time: Date.now() - DAY });
  await host.openSignedIn(page, '<signage-dashboard></signage-dashboard>');
  await button('Send a takeover').click();
  await dialog.getByRole('radio', { name: 'Media item' }).check();
  await button('Continue').click();
  await expect(dialog.getByRole('alert')).toHaveText('Choose the media item to show.');
  await button('Media item').click();
  await button('lime.png').click();
  await expect(dialog.getByRole('alert')).toBeHidden();
  await button('Continue').click();
  await button('Send to 2 screens').click();
  await expectShown(player, all('lime'));
  await expect(banner).toContainText('lime.png');
  await button('End').click();
  await button('End now').click();
  await expect(banner).toBeHidden();
  await expectShown(player, all('blue'));

  const days = [1, 2, 3, 4, 5, 6, 7];
  const timer = (type: string, ago: number) => ({
    type,
    hour: (new Date().getUTCHours() + 24 - ago) % 24,
    minute: 0,
    days,
  });
  await admin.set({ timezone: 'UTC', on_off_timer: [timer('on', 9), timer('off', 3)] });
  await expectShown(player, all('black'));

  await page.clock.setSystemTime(Date.now());
  await openConsole(page, demo, '/admin/devices');
  await page.getByRole('row', { name: 'Old box' }).waitFor();
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await page.getByRole('region', { name: 'Selection' }).getByRole('button', { name: 'Actions' }).click();
  await page.getByRole('menuitem', { name: 'Send a takeover' }).click();
  const message = dialog.getByRole('textbox', { name: 'Message' });
  await button('Emergency').click();
  await expect(dialog.getByRole('figure')).toHaveText('Please leave the building by the nearest exit.');
  await message.fill('Wet floor');
  await button('Warning').click();
  await button('Save for later').click();
  await dialog.getByLabel('Name').fill('Cleaning');
  await button('Save').click();
  await button('Delete saved').waitFor();
  await message.fill('');
  await button('Notice').click();
  await dialog.getByLabel('Saved messages').selectOption('Cleaning');
  await expect(message).toHaveValue('Wet floor');
  await button('Delete saved').click();
  await page.getByRole('dialog', { name: 'Delete “Cleaning”?' }).getByRole('button', { name: 'Delete' }).click();
  await expect(dialog.getByLabel('Saved messages')).toHaveText('None yet');

  await dialog.getByLabel('Duration').selectOption('Until a set time');
  await dialog.getByLabel('Ends at').fill('2020-01-01T12:00');
  await button('Continue').click();
  await expect(dialog).toContainText('Choose a time in the future');
  await expectAccessible(page, 'dialog');
  await dialog.getByLabel('Duration').selectOption('15 minutes');
  await button('Continue').click();
  await expect(dialog).toContainText(/Take over 2 screens\?.*Wet floor.*Until \d{4}-/);
  await button('Send to 2 screens').dispatchEvent('click', { detail: 2 });
  expect(await sent()).toBe(1);
  await button('Send to 2 screens').dblclick();
  await expectShown(player, all('yellow'));
  await player.clock.fastForward(5000);
  await expect(banner).toContainText(/Wet floor.*Received by 1 of 2 screens/);
  expect(await sent()).toBe(2);

  await page.getByRole('link', { name: 'Dashboard' }).first().click();
  await page.getByText('Live status').waitFor();
  await expectAccessible(page, '[aria-label="Running takeovers"]');
  await button('Not received: 1').click();
  await expect(dialog.getByRole('listitem')).toHaveText([/Old box.*cannot show takeovers/]);
  await button('Done').click();

  await demo.stop();
  await player.clock.fastForward('10:00');
  await page.clock.fastForward('10:00');
  await expectShown(player, all('yellow'));
  await expect(banner).toBeVisible();
  await player.clock.fastForward('05:00');
  await page.clock.fastForward('05:00');
  await expectShown(player, all('black'));
  await expect(banner).toBeHidden();
});

test('a takeover closes what a visitor had opened, and no touch or key leads away from it', async ({
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  const interaction = { layout_id: await admin.fullScreen(await admin.image('lime')), key: 'm', idle_seconds: 600 };
  const touchable = async (colour: string) =>
    admin.layout({ kind: 'media', ...FULL, media_id: await admin.image(colour), fit: 'fill', interaction });
  const target = player.getByRole('button', { name: 'Untitled' });
  await admin.publish({ layout_id: await touchable('blue') });
  await expectShown(player, all('blue'));
  await target.click();
  await expectShown(player, all('lime'));

  const until = new Date(Date.now() + HOUR).toISOString();
  const request = { layout_id: await touchable('red'), until, devices: { resources: [admin.id] } };
  const { id } = (await admin.api.post('/takeovers', request)).body.resource;
  await expectShown(player, all('red'));
  await expect(target).toHaveCount(0);
  await player.mouse.click(640, 360);
  await player.keyboard.press('m');
  // A command's round trip takes longer than opening a layout would.
  await admin.run('logs');
  await expectShown(player, all('red'));

  await admin.api.call('DELETE', `/takeovers/${id}`);
  await expectShown(player, all('blue'));
  await target.click();
  await expectShown(player, all('lime'));
});
