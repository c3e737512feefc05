import { DAY, HOUR } from '#contract/constants.ts';
import { calendar, event } from '../support/calendars.ts';
import { startDemo } from '../support/demo.ts';
import { LOOPBACK_ALLOWED, outsideSite } from '../support/outside-site.ts';
import { FULL, publisher } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf } from './watching.ts';

test.use({
  devices: 0,
  timezoneId: 'UTC',
  async demo({ devices }, use) {
    const demo = await startDemo(devices, LOOPBACK_ALLOWED);
    await use(demo);
    await demo.remove();
  },
});

test("a calendar's meeting gets another end, and outlasts a calendar that empties until that is accepted", async ({
  page,
  demo,
}) => {
  const site = await outsideSite();
  site.pages['/room.ics'] = calendar(event('Board', Date.now() + DAY, Date.now() + DAY + HOUR));
  const { create } = publisher(await demo.api('admin'));
  const service_id = await create('services', { type: 'calendar', url: `${site.url}/room.ics` });
  await create('room_booking', { name: 'Library', service_id });
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await openConsole(page, demo, '/admin/plugins/roomBooking');
  await page.getByRole('row', { name: 'Library' }).locator('[aria-haspopup=menu]').click();
  await page.getByRole('menuitem', { name: 'Meetings' }).click();
  await button('Change “Board”').click();
  await page.getByLabel('End', { exact: true }).fill(new Date(Date.now() + DAY + 2 * HOUR).toISOString().slice(0, 16));
  await button('Save').click();
  await expect(page.getByText('End changed here')).toBeVisible();
  await button('Close').click();

  site.pages['/room.ics'] = calendar();
  await page.getByRole('link', { name: 'Library' }).click();
  await button('Fetch now').click();
  await expect(page.getByRole('region', { name: 'Calendar' })).toContainText(/since.*no events at all/);
  await expect(button('Change “Board”')).toBeVisible();
  await button('The calendar really is empty').click();
  await expect(page.getByText('No meetings to come')).toBeVisible();
  site.close();
});

test('a room is booked in the console and at its sign, which goes on for days without the server', async ({
  page,
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const press = (name: RegExp) => player.getByRole('button', { name }).first().click();
  const state = player.getByRole('heading', { level: 2 }).first();
  const later = Date.now() + 3 * DAY;
  const typed = (instant: number) => new Date(instant).toISOString().slice(0, 16);

  await openConsole(page, demo, '/admin/plugins/roomBooking');
  await button('New room').click();
  await page.getByLabel('Name', { exact: true }).fill('Library');
  await button('Create').click();
  const dialog = page.getByRole('dialog');
  async function book(title: string) {
    await button('Book a meeting').click();
    await dialog.getByLabel('Title', { exact: true }).fill(title);
    await dialog.getByLabel('Start').fill(typed(later));
    await dialog.getByLabel('End').fill(typed(later + HOUR));
    await dialog.getByRole('button', { name: 'Save' }).click();
  }
  await book('<b>Review</b>');
  await expect(dialog).toBeHidden();
  await book('Rival');
  await expect(dialog.getByRole('alert')).toContainText('already booked');
  await button('Cancel').click();
  await expectAccessible(page);

  const item_id = Number(page.url().split('/').at(-1));
  await admin.publish({ layout_id: await admin.layout({ ...FULL, kind: 'room_booking', item_id }) });
  await expect(player.getByRole('listitem')).toContainText(['<b>Review</b>']);
  await expect(state).toHaveText('Free');
  await press(/Book until/);
  await expect(state).toHaveText('In use');
  const booked = page.getByText('Booked at the door');
  await expect(booked).toBeVisible();
  const before = await booked.textContent();
  await press(/Extend to/);
  await expect(booked).not.toHaveText(before);
  await press(/End meeting/);
  await player.getByRole('button', { name: /Yes, end it now/ }).dblclick({ delay: 150 });
  await expect(player.getByRole('button', { name: /Book until/ }).first()).toBeEnabled();
  await expect(state).toHaveText('Free');
  await expect(booked).toBeHidden();

  await player.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await demo.stop();
  // Switched off for three days. A running page could store the jump as its clock's error.
  await player.goto('about:blank');
  await player.clock.setFixedTime(later + HOUR / 2);
  await player.goto(`${demo.url}/player`);
  await expect(state).toHaveText('In use');
  await expect(player.getByText('<b>Review</b>')).toBeVisible();
  await expect(player.getByText('offline and cannot book')).toBeVisible();
  await expect(player.getByRole('button', { name: /End|Extend|Book/ })).toHaveCount(0);
});

test('a sign whose calendar fails says so, and books nothing until it can be read', async ({ demo, player }) => {
  const [admin, site] = [await adminOf(player, demo), await outsideSite()];
  site.pages['/room.ics'] = calendar();
  const service_id = await admin.create('services', { type: 'calendar', url: `${site.url}/room.ics` });
  const item_id = await admin.create('room_booking', { name: 'Library', service_id });
  await admin.publish({ layout_id: await admin.layout({ ...FULL, kind: 'room_booking', item_id }) });
  const state = player.getByRole('heading', { level: 2 }).first();
  await expect(state).toHaveText('Free');

  site.pages['/room.ics'] = undefined;
  await admin.api.post(`/services/${service_id}/poll`);
  await expect(state).toHaveText('May be free');
  await expect(player.getByText('this may be out of date')).toBeVisible();
  await player.getByRole('button', { name: /^Book/ }).first().click();
  await expect(player.getByRole('alert')).toContainText('nothing was booked');
  site.close();
});
