import { FULL } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { adminOf, installClock } from './watching.ts';

test.use({ devices: 0 });

test('a dish is declared, a guest filters and pages, and the screen forgets the filter', async ({
  page,
  demo,
  player,
}) => {
  await installClock(player);
  const admin = await adminOf(player, demo);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const press = (name: string) => player.getByRole('button', { name }).click();
  const cakes = Array.from({ length: 20 }, (_, at) => ({ name: `Cake ${at}.`, allergens: { milk: 'may_contain' } }));
  const item_id = await admin.create('allergy_info', { name: 'Lunch', dishes: [{ name: 'Soup' }, ...cakes] });
  const zone = { ...FULL, kind: 'allergy_info', item_id, seconds: 3600 };
  await admin.publish({ layout_id: await admin.layout(zone) });

  await openConsole(page, demo, '/admin/plugins/allergyInformation');
  await page.getByRole('link', { name: 'Lunch', exact: true }).click();
  await button('Add a dish').click();
  await page.getByLabel('Dish', { exact: true }).fill('<b>Bread</b>');
  await page.getByRole('group', { name: 'Gluten' }).getByLabel('Contains').check();
  await page.getByLabel('rye').check();
  await button('Mark the rest “free from”').click();
  await expectAccessible(page);
  await button('Done').click();
  await button('Save').click();
  await expect(button('Save')).toHaveAttribute('disabled');
  await expectAccessible(page);

  const dishes = player.getByRole('article');
  await press('Filter by allergen');
  await press('Milk');
  await press('Show 1 dish');
  await expect(dishes).toHaveText([/<b>Bread<\/b>\s+Contains: Gluten \(rye\)$/]);
  await expect(player.getByText('1 more is hidden because this is not entered')).toBeVisible();

  await player.clock.fastForward(46_000);
  await expect(player.getByRole('alertdialog', { name: 'Still there?' })).toBeVisible();
  await expect(dishes).toHaveCount(1);
  await player.clock.fastForward(11_000);
  await expect(player.getByText('Only dishes declared free')).toBeHidden();
  const pages = Number((await player.getByText(/^\d+ \/ \d+$/).textContent()).split('/')[1]);
  const seen = [];
  for (let turn = 0; turn < pages; turn++) {
    await press('Next page');
    await expect(dishes.last()).toBeInViewport({ ratio: 0.99 });
    seen.push(...(await dishes.allTextContents()));
  }
  expect([pages > 1, seen.length, new Set(seen).size]).toEqual([true, 22, 22]);
  expect(seen.find((text) => text.startsWith('Soup'))).toContain('Allergens not entered');

  await admin.change('allergy_info', item_id, { dishes: [{ name: 'Soup', allergens: { milk: 'free' } }] });
  await admin.publish({ layout_id: await admin.layout({ ...zone, view: 'matrix' }) });
  await expect(player.getByRole('img', { name: 'Not entered' })).toHaveCount(13);
  await expect(player.getByRole('img', { name: 'Milk: Free from' })).toBeVisible();
});

test('a small board shows every allergen to choose, and follows its category to a new name', async ({
  page,
  demo,
  player,
}) => {
  const admin = await adminOf(player, demo);
  const dishes = [
    { name: 'Leek', category: 'Soups' },
    { name: 'Pie', category: 'Mains' },
  ];
  const item_id = await admin.create('allergy_info', { dishes });
  const zone = { x: 0, y: 0, width: 960, height: 540, kind: 'allergy_info', item_id, category: 'Soups' };
  await admin.publish({ layout_id: await admin.layout(zone) });
  await player.getByRole('button', { name: 'Filter by allergen' }).dblclick();
  await expect(player.getByRole('button', { name: 'Mollusks' })).toBeInViewport({ ratio: 0.95 });
  await player.getByRole('button', { name: 'Show 1 dish' }).click();

  await openConsole(page, demo, `/admin/plugins/allergyInformation/edit/${item_id}`);
  await page.getByRole('button', { name: 'Rename Soups' }).click();
  await page.getByLabel('Category').fill('Starters');
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(player.getByRole('heading', { name: 'Starters' })).toBeVisible();
  await expect(player.getByRole('article')).toHaveText([/Leek/]);
});
