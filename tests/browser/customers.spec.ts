import { join } from 'node:path';
import type { Page } from '@playwright/test';
import Database from 'libsql';
import { squaresFont } from '../support/font-file.ts';
import { outboxOf } from '../support/mailbox.ts';
import { upload } from '../support/media-files.ts';
import { named } from '../support/people.ts';
import { LEFT, publisher, RIGHT } from '../support/publishing.ts';
import { pairedScreen } from '../support/screen.ts';
import { expect, expectAccessible, openConsole, signIn, test } from './fixtures.ts';

test.use({ timezoneId: 'America/New_York' });

async function act(page: Page, row: string, action: string) {
  await page
    .getByRole('grid')
    .getByRole('button', { name: `Actions for ${row}` })
    .click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

async function submit(page: Page, button: string) {
  await expectAccessible(page, 'dialog[open]');
  await page.getByRole('dialog').getByRole('button', { name: button, exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('the owner issues licences to a day of its own clock, and renews each from its own end', async ({
  page,
  demo,
}) => {
  // The demo's owner has no password.
  const db = new Database(join(demo.folder, 'placard.db'), { timeout: 5000 });
  db.exec("update users set password_hash = (select max(password_hash) from users) where email = 'owner@example.com'");
  db.close();
  const customer = await demo.api('other');
  const terms = async () =>
    (await customer.get('/licenses')).body.resources.map(({ last_day, additional }) =>
      `${last_day} ${additional}`.trim(),
    );
  const dialog = page.getByRole('dialog');

  await openConsole(page, demo, '/admin/account/reseller', 'owner');
  await act(page, 'Riverside Clinic', 'Licenses');
  await dialog.getByLabel('Valid until').fill('2090-01-02');
  await dialog.getByLabel('With analytics').uncheck();
  await submit(page, 'Give');
  const [issued, older] = await terms();
  expect(issued).toBe('2090-01-02');

  await act(page, 'Riverside Clinic', 'Switch to this account');
  await expect(page.getByText('You are working in Riverside Clinic.')).toBeVisible();
  await page.goto(`${demo.url}/admin/account/subscriptions`);
  await expect(page.getByRole('row', { name: '2090-01-02' })).toBeVisible();
  await page.getByRole('columnheader').getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Renew' }).click();
  await submit(page, 'Renew');
  expect((await terms()).slice(0, 2)).toEqual(['2091-01-02', older.replace(/^\d+/, (year) => Number(year) + 1)]);
});

test('a reseller corrects an invitation, chooses the licences to give, and sees its customers change', async ({
  page,
  demo,
}) => {
  const reseller = await demo.api('reseller');
  const { id } = (await reseller.post('/childAccounts', { company_name: 'Deli', ...named('wrong@example.org') })).body
    .resource;
  const { last_day } = (await reseller.get('/reseller/overview')).body.lots[0];
  const dialog = page.getByRole('dialog');

  await openConsole(page, demo, '/admin/account/reseller', 'reseller');
  await act(page, 'Deli', 'Invite again');
  await dialog.getByLabel('Email').fill('right@example.org');
  await submit(page, 'Send invitation');
  expect((await outboxOf(() => demo.folder).next('right@example.org')).text).toContain('Deli');
  await act(page, 'Deli', 'Licenses');
  await dialog.getByLabel('Which').selectOption(`Until ${last_day} · Analytics · 10 free`);
  await submit(page, 'Give');
  await expect(page.getByRole('row', { name: 'Deli' })).toContainText(last_day);

  const clinic = await demo.api('other');
  for (const name of ['Fourth', 'Fifth', 'Sixth']) await pairedScreen(clinic, name);
  await expect(page.getByRole('row', { name: 'Riverside Clinic' })).toContainText('5 · 0 free');
  await page.goto(`${demo.url}/admin/childAccounts/edit/${id}`);
  await expect(page.getByRole('listitem').filter({ hasText: last_day })).toContainText('1 license · 1 free');

  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await page.goto(`${demo.url}/admin`);
  await signIn(page, 'other');
  const unlicensed = page.getByRole('link', { name: '1 device has no valid license' });
  await unlicensed.click();
  await expect(page.getByRole('grid').getByRole('row', { name: /Fifth|Sixth/ })).toHaveText([/Sixth/]);
});

test('a shared template arrives as designed, and delete dialogs say what depends on things', async ({ page, demo }) => {
  const [reseller, clinic] = [await demo.api('reseller'), await demo.api('other')];
  const theirs = publisher(reseller);
  const font = (await upload(reseller, 'House.ttf', squaresFont('House'), '/fonts/upload')).body.resource.id;
  const zones = [
    { kind: 'media', ...LEFT, media_id: await theirs.image('teal') },
    { kind: 'text', ...RIGHT, text: 'Open', font },
  ];
  await theirs.create('layouts', { name: 'House style', zones });
  const dialog = page.getByRole('dialog');

  await openConsole(page, demo, '/admin/layouts', 'reseller');
  await act(page, 'House style', 'Save as template');
  await dialog.getByLabel('Share with child accounts').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByText('Required', { exact: true })).toBeVisible();
  await dialog.getByLabel('I may pass on').check();
  await submit(page, 'Save');

  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await openConsole(page, demo, '/admin/layouts', 'other');
  await page.getByRole('button', { name: 'New layout' }).first().click();
  await dialog.getByLabel('Name').fill('Ours');
  await dialog.getByRole('radio', { name: 'House style' }).check();
  await expect(dialog.locator('label', { hasText: 'House style' }).locator('img')).toHaveJSProperty('complete', true);
  await submit(page, 'Create');
  expect((await clinic.get('/fonts')).body.resources).toMatchObject([{ name: 'House', layouts: 1 }]);

  const ours = publisher(clinic);
  const device_ids = (await clinic.get('/devices')).body.resources.map(({ id }) => id);
  await ours.create('channels', {
    name: 'News',
    device_ids,
    folder: await ours.create('folders', { name: 'Old', section: 'channels' }),
  });
  await page.goto(`${demo.url}/admin/channels`);
  await act(page, 'Old', 'Delete folder');
  await dialog.getByRole('radio').last().check();
  await expect(dialog).toContainText('Deleted with it: 1 channel.');
  await expect(dialog).toContainText('Devices: Pharmacy counter, Reception, Waiting room');
  await page.goto(`${demo.url}/admin/channels?search=News`);
  await act(page, 'News', 'Delete');
  await expect(dialog).toContainText('Devices: Pharmacy counter, Reception, Waiting room');
  await submit(page, 'Delete');
});
