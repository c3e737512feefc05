import type { expect as expectPage, Page } from '@playwright/test';
import type { Demo } from './demo.ts';
import { publisher } from './publishing.ts';

/** Gives one of two, with a name that a URL has to encode. */
export async function addLayouts(demo: Demo) {
  const { create } = publisher(await demo.api('admin'));
  const name = 'Café & bar 100%';
  await create('layouts', { name: 'Lobby', width: 1920, height: 1080 });
  return { name, id: await create('layouts', { name, width: 1920, height: 1080 }) };
}

/** Of a signed-in page with `<signage-app>` tied to the URLs below `base`: deep links, reload, Back and Forward work. */
export async function expectRouted(page: Page, base: string, { id, name }, expect: typeof expectPage) {
  const list = `${base}/layouts?${new URLSearchParams({ search: name })}`;
  const editor = `${base}/layouts/edit/${id}`;
  const search = page.getByRole('searchbox', { name: 'Search layouts' });
  const link = page.getByRole('grid').getByRole('link', { name });
  const field = page.getByRole('textbox', { name: 'Name', exact: true });
  const answer = (label: string) =>
    page.getByRole('dialog', { name: 'Leave without saving?' }).getByRole('button', { name: label }).click();
  const steps = () => page.evaluate(() => history.length);

  await page.goto(`${base}/layouts`);
  await search.fill('Caf');
  await expect(page).toHaveURL(`${base}/layouts?search=Caf`);
  const before = await steps();
  await search.fill(name);
  await expect(page).toHaveURL(list);
  await link.click();
  await expect(page).toHaveURL(editor);
  await page.reload();
  await expect(field).toHaveValue(name);

  await field.fill('Unsaved');
  await page.goBack();
  await answer('Cancel');
  await expect(page).toHaveURL(editor);
  await expect(field).toHaveValue('Unsaved');

  await page.goBack();
  await answer('Discard and leave');
  await expect(link).toBeVisible();
  await expect(page.getByRole('grid').getByRole('row')).toHaveCount(2);
  await expect(page).toHaveURL(list);

  await page.goForward();
  await expect(field).toHaveValue(name);
  await expect(page).toHaveURL(editor);
  // Refining the search and the two answers have left no step of their own.
  expect(await steps()).toBe(before + 1);
}
