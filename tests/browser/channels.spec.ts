import type { Page } from '@playwright/test';
import { pairedScreen } from '../support/screen.ts';
import { type Demo, expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { publishReviewed } from './reviewing.ts';

test.use({ timezoneId: 'America/Los_Angeles' });

async function prepare(demo: Demo) {
  const api = await demo.api('admin');
  const create = async (section: string, body: object) => (await api.post(`/${section}`, body)).body.resource;
  const layout = async (name: string): Promise<number> => {
    const zones = [{ kind: 'text', text: `${name} is showing`, x: 0, y: 0, width: 1920, height: 1080 }];
    return (await create('layouts', { name, zones })).id;
  };
  return { api, create, plain: await layout('Plain board'), soup: await layout('Soup board') };
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await page.getByLabel(label, { exact: true }).last().fill(value);
}

async function pickLayout(page: Page, field: string, name: string) {
  await button(page, field).click();
  const picker = page.getByRole('dialog', { name: 'Choose a layout' });
  // Enter searches, and does not submit the form around the picker.
  await picker.getByRole('searchbox').fill(name);
  await page.keyboard.press('Enter');
  await picker.getByRole('button', { name }).click();
  await expect(page.getByText('Please check')).toHaveCount(0);
}

test('a new channel is scheduled, explained, published and received', async ({ page, demo }) => {
  const { api, create } = await prepare(demo);
  const screen = await pairedScreen(api, 'Canteen wall');
  await create('channels', { name: 'Former', device_ids: [screen.id] });
  const dialog = page.getByRole('dialog');
  const why = page.getByRole('region', { name: 'What plays, and why' });
  const devices = page.getByRole('region', { name: 'Devices' });

  await openConsole(page, demo, '/admin/channels');
  await button(page, 'New channel').click();
  await dialog.getByLabel('Name').fill('Canteen');
  await button(page, 'Create').click();
  await pickLayout(page, 'Default layout', 'Plain board');
  await expect(page.getByText('Never published')).toBeVisible();

  await button(page, 'Add devices').click();
  await dialog.getByLabel('Canteen wall').check();
  await expect(dialog.getByText('1 device will leave another channel.')).toBeVisible();
  await button(page, 'Add').click();
  await expect(page.getByRole('region', { name: 'Calendar' })).toContainText('Europe/Berlin');

  await button(page, 'Add schedule').click();
  for (const day of ['Monday', 'Thursday', 'Sunday']) await expect(dialog.getByLabel(day)).toBeChecked();
  await button(page, 'Cancel').click();

  await fill(page, { Date: '2030-03-25', Time: '12:00' });
  await button(page, 'Schedule at this time').click();
  await pickLayout(page, 'Layout', 'Soup board');
  await fill(page, { Name: 'Lunch', 'End time': '14:00', 'Repeat interval': '' });
  await dialog.getByLabel('Sunday').check();
  await button(page, 'Add').click();
  await expect(dialog.getByRole('alert')).toHaveText('Please check: Repeat interval');
  await expect(dialog.getByLabel('Repeat interval')).toBeFocused();
  await expectAccessible(page, 'dialog');
  await page.keyboard.type('1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Schedules' })).toContainText(
    'Every week on Monday and Sunday, 12:00–14:00, from 2030-03-25',
  );
  await expect(why.getByText('Soup board is showing')).toBeVisible();

  await button(page, 'Add override').click();
  await fill(page, { Name: 'Repairs', 'Start time': '13:00', 'End time': '18:00' });
  await dialog.getByLabel('Screen off').check();
  await button(page, 'Add').click();

  const spansOf = (day: RegExp) => page.getByRole('group', { name: day }).getByRole('button');
  await expect(page.getByText('On Sunday the clocks go forward by 60 minutes.')).toBeVisible();
  await expect(spansOf(/^Sunday/).nth(1)).toHaveAccessibleName('12:00–14:00, Soup board, Schedule “Lunch”');
  await expect(spansOf(/^Monday/).nth(2)).toHaveAccessibleName('13:00–18:00, Screen off, Override “Repairs”');
  await spansOf(/^Monday/)
    .nth(1)
    .click();
  await page.keyboard.press('ArrowDown');
  await expect(spansOf(/^Monday/).nth(2)).toBeFocused();
  await expect(why.getByLabel('Time')).toHaveValue('13:00');
  await expect(why.getByRole('listitem')).toHaveText([
    /Repairs.*Screen off.*Wins/,
    /Lunch.*Soup board.*Beaten by an override/,
    /Default layout.*Plain board/,
  ]);

  await publishReviewed(page);
  await expect(devices.getByRole('listitem')).toContainText('Not received');
  await expect(page.getByText('received by 0 of 1 device')).toBeVisible();
  const { channel_id, published_at } = (await screen.sync()).body.publication;
  expect((await api.get(`/channels/${channel_id}`)).body.resource).toMatchObject({
    draft: false,
    schedules: [{ schedule_name: 'Lunch' }],
    overrides: [{ override_screen: 'off' }],
  });
  await screen.sync({ received: { channel_id, published_at } });
  await expect(devices.getByText('Received', { exact: true })).toBeVisible();
  await expect(page.getByText('received by 1 of 1 device')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Remove “Canteen wall”').click();
  await expect(devices).toContainText('No device follows this channel yet.');
});

test('on a phone in another zone, rules keep their times through renaming and reordering', async ({ page, demo }) => {
  const { api, create, plain, soup } = await prepare(demo);
  const schedule = {
    schedule_start_time: '00:30',
    schedule_end_time: '02:30',
    schedule_days: [1, 7],
    recurrence_frequency: 'weeks',
    recurrence_count: 3,
    recurrence_duration_count: 2,
    recurrence_start_date: '2030-03-10',
    recurrence_end_type: 'occurrences',
    recurrence_end_occurrences: 3,
  };
  const before = await create('channels', {
    name: 'Nights',
    schedules: [
      { ...schedule, schedule_name: 'Take 0', schedule_layout_id: plain },
      { ...schedule, schedule_name: 'Soup', schedule_layout_id: soup },
    ],
  });
  await page.setViewportSize({ width: 360, height: 740 });
  await openConsole(page, demo, `/admin/channels/edit/${before.id}`);

  await fill(page, { Date: '2030-03-11' });
  const night = button(page, /00:30–02:30 · Schedule/);
  await expect(night).toContainText('Soup board');
  await button(page, 'Move “Take 0” down').press('Enter');
  await expect(button(page, 'Move “Take 0” up')).toBeFocused();
  await expect(night).toContainText('Plain board');

  const saved = async () => (await api.get(`/channels/${before.id}`)).body.resource.schedules;
  for (const take of [1, 2, 3]) {
    await button(page, `Edit “Take ${take - 1}”`).click();
    await fill(page, { Name: `Take ${take}` });
    await button(page, 'Done').click();
    await button(page, 'Save').click();
    await expect.poll(saved).toEqual([before.schedules[1], { ...before.schedules[0], schedule_name: `Take ${take}` }]);
  }

  await api.call('DELETE', `/layouts/${soup}`);
  await expect(page.getByRole('region', { name: 'Schedules' }).getByRole('listitem').first()).toContainText(
    'Deleted layout',
  );
  await button(page, 'Move “Soup” down').click();
  await button(page, 'Publish').click();
  await expect(page.getByRole('alert')).toContainText(/Nights.*deleted/);
  await button(page, 'Cancel').click();
  await expect(page.getByText('Never published')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('several channels are published from their table', async ({ page, demo }) => {
  const { create, plain } = await prepare(demo);
  for (const name of ['Wing A', 'Wing B']) await create('channels', { name, layout_id: plain });
  await openConsole(page, demo, '/admin/channels?search=Wing');
  const rows = page.getByRole('row').filter({ hasText: 'Plain board' });
  await expect(rows).toContainText(['Never published', 'Never published']);
  await expectAccessible(page);

  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await page.getByRole('region', { name: 'Selection' }).getByRole('button', { name: 'Actions' }).click();
  await page.getByRole('menuitem', { name: 'Publish' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
  await expect(rows.getByText('Published', { exact: true })).toHaveCount(2);
});
