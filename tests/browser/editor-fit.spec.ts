import type { Locator } from '@playwright/test';
import { expect } from './fixtures.ts';
import { testWithOwnHost as test } from './hosting.ts';

test.use({ devices: 50 });

const middleOf = async (part: Locator) => part.boundingBox().then(({ y, height }) => Math.round(y + height / 2));

test("at 360 px in German, an editor's buttons and a save bar keep to one line, and a toast leaves the top free", async ({
  page,
  host,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const name = page.getByRole('textbox', { name: 'Name', exact: true }).first();
  await host.openSignedIn(page, '');
  await page.setViewportSize({ width: 360, height: 640 });

  await host.open(page, '<signage-devices lang="de"></signage-devices>');
  await page.getByRole('grid').getByRole('link', { name: 'Lobby' }).first().click();
  await name.fill('Neu');
  expect(
    Math.abs((await middleOf(page.getByText('Nicht gespeichert'))) - (await middleOf(button('Speichern')))),
  ).toBeLessThan(4);
  await button('Verwerfen').click();

  await host.open(page, '<signage-channels lang="de"></signage-channels>');
  await page.getByRole('grid').getByRole('link', { name: 'Menus' }).click();
  await name.fill('Neu');
  expect(await middleOf(button('Speichern'))).toBe(await middleOf(button('Veröffentlichen')));
  await button('Speichern').click();
  expect(await middleOf(page.getByText('Änderungen gespeichert'))).toBeGreaterThan(320);
});
