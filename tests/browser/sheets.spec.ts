import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { newScreen } from '../support/screen.ts';
import { rowsOf } from '../support/sheets.ts';
import { expect, expectAccessible, openConsole, signIn, test } from './fixtures.ts';

const csv = (text: string) => ({ name: 'screens.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function downloaded(page: Page, start: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: file.suggestedFilename(), rows: rowsOf(readFileSync(await file.path())) };
}

test('a bulk import shows its errors by row and column, and registers the screen once they are mended', async ({
  page,
  demo,
}) => {
  const { code } = await newScreen(demo.url);
  await page.goto(demo.portal);
  await signIn(page);
  const widget = page.locator('signage-devices');
  await widget.getByRole('button', { name: 'Register devices' }).click();
  await widget.getByRole('button', { name: 'Bulk import?' }).click();
  const dialog = widget.getByRole('dialog', { name: 'Import' });
  const template = await downloaded(page, () => dialog.getByRole('button', { name: 'Download the template' }).click());
  expect(template.rows[0]).toContain('Code');

  await dialog.getByLabel('Spreadsheet').setInputFiles(csv('%PDF-1.7'));
  await expect(dialog.getByRole('alert')).toContainText('PDF files cannot be imported');
  await expectAccessible(page);
  await dialog.getByLabel('Spreadsheet').setInputFiles(csv(`code,name,channel\n${code},Till 9,Nope`));
  await expect(dialog.getByRole('row', { name: /^2 Error: Channel/ })).toContainText('There is no channel');
  await expect(dialog.getByRole('button', { name: /^Import/ })).toHaveCount(0);
  await expectAccessible(page);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'mended.csv'));
    return transfer;
  }, `code,name,channel\n${code},Till 9,Menus`);
  await dialog.getByText('screens.csv').dispatchEvent('drop', { dataTransfer });
  await dialog.getByRole('button', { name: 'Import 1 row' }).click();
  await expect(dialog.getByText('1 added')).toBeVisible();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(widget.getByRole('row', { name: 'Till 9' })).toContainText('Menus');
});

test("an export holds the table's rows and columns, and imports back with no change", async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/devices?search=Leeds');
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Export' }).click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await dialog.getByLabel('Excel (.xlsx)').check();
  await expectAccessible(page);
  const saved = page.waitForEvent('download');
  const { name, rows } = await downloaded(page, () => dialog.getByRole('button', { name: 'Export' }).click());
  expect(name).toMatch(/^devices-[\d-]+\.xlsx$/);
  expect(rows.map((row) => row[1])).toEqual(['Name', 'Leeds · Menu board 1']);
  expect(rows[0]).toContain('Channel');
  expect(rows[0]).not.toContain('Platform');

  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Import' }).click();
  await page.getByLabel('Spreadsheet').setInputFiles(await (await saved).path());
  await expect(page.getByText('This file changes nothing')).toBeVisible();
});

test('a viewer exports a ticked row from the widget, and is offered no import', async ({ page, demo }) => {
  await page.goto(demo.portal);
  await signIn(page, 'viewer');
  const widget = page.locator('signage-devices');
  await widget.getByRole('button', { name: 'More', exact: true }).click();
  await expect(widget.getByRole('menuitem')).toHaveText(['Export']);
  await page.keyboard.press('Escape');

  await widget.getByRole('row', { name: 'Bristol' }).getByRole('checkbox').check();
  await widget.getByRole('region', { name: 'Selection' }).getByRole('button', { name: 'Actions' }).click();
  await widget.getByRole('menuitem', { name: 'Export' }).click();
  const { rows } = await downloaded(page, () => widget.getByRole('button', { name: 'Export' }).click());
  expect(rows.map((row) => row[1])).toEqual(['Name', expect.stringContaining('Bristol')]);
});
