import { publisher } from '../support/publishing.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';

test('zones are arranged together, typed in at any zoom, and pasted into another tab', async ({ page, demo }) => {
  const api = await demo.api('admin');
  const content = publisher(api);
  const text = (text: string, x: number, y: number) => ({ kind: 'text', text, x, y, width: 300, height: 100 });
  const media_id = await content.image('#036');
  const id = await content.layout(
    { kind: 'media', media_id, x: 0, y: 0, width: 1920, height: 1080, locked: true },
    text('Tea', 100, 100),
    text('Coffee', 500, 230),
    text('Cake', 1300, 170),
    { ...text('Offer', 700, 700), rotation: 90 },
  );
  await content.publish(await content.create('channels', { layout_id: id }));
  await openConsole(page, demo, `/admin/layouts/edit/${id}`);

  const button = (name: string, on = page) => on.getByRole('button', { name, exact: true });
  const canvas = page.getByRole('application');
  const chosen = page.getByRole('list', { name: 'From front to back' }).getByRole('button', { pressed: true });
  async function at(x: number, y: number) {
    const board = await canvas.locator('> div').boundingBox();
    return [board.x + (x * board.width) / 1920, board.y + (y * board.width) / 1920] as const;
  }
  async function dragOver(from: [number, number], to: [number, number]) {
    await page.mouse.move(...(await at(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await at(...to)), { steps: 3 });
    await page.mouse.up();
  }
  async function saved(layout: number, on = page) {
    const answer = on.waitForResponse((response) => response.request().method() === 'PUT');
    await on.keyboard.press('Control+s');
    await answer;
    return (await api.get(`/layouts/${layout}`)).body.resource.zones;
  }

  // A rotated zone's right edge is seen at its foot.
  await page.mouse.click(...(await at(850, 750)));
  await dragOver([850, 900], [850, 1000]);

  // The marquee begins on the locked picture.
  await dragOver([50, 50], [600, 400]);
  await expect(chosen).toHaveText(['Text Coffee', 'Text Tea']);
  await page.keyboard.down('Shift');
  await page.mouse.click(...(await at(1400, 200)));
  await page.keyboard.up('Shift');
  await button('Align top').click();
  await button('Distribute horizontally').click();
  await dragOver([250, 150], [157, 57]);
  await expectAccessible(page);

  await page.mouse.move(...(await at(150, 50)));
  await page.keyboard.down('Control');
  for (let turns = 0; turns < 3; turns++) await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(() => canvas.evaluate((desk) => desk.scrollWidth / desk.clientWidth)).toBeGreaterThan(1.8);
  await page.mouse.dblclick(...(await at(150, 50)));
  const field = canvas.getByRole('textbox');
  await expect(field).toBeFocused();
  await expect(field).toHaveCSS('font-size', '64px');
  const [{ x, y, width, height }, [middleX, middleY]] = [await field.locator('..').boundingBox(), await at(150, 50)];
  expect(Math.hypot(x + width / 2 - middleX, y + height / 2 - middleY)).toBeLessThan(1.5);
  await page.keyboard.type('Green [tea]s');
  for (const key of ['Backspace', 'ArrowLeft', 'Escape', 'Control+z']) await page.keyboard.press(key);
  await expect(chosen).toHaveText('Text Tea');
  await page.keyboard.press('Control+y');
  await dragOver([150, 50], [455, 50]);
  await page.keyboard.press('Control+0');

  const zones = await saved(id);
  expect(zones.slice(0, 4)).toMatchObject([
    { x: 0, y: 0 },
    { text: 'Green [tea]', x: 300, y: 0 },
    { x: 600, y: 0 },
    { x: 1200, y: 0 },
  ]);
  expect([zones[4].height, Math.round(zones[4].width / 10)]).toEqual([100, 40]);

  const reminder = await page.getByRole('status').filter({ hasText: 'Not on the screens yet' }).boundingBox();
  expect(reminder.y + reminder.height).toBeLessThan((await canvas.boundingBox()).y);

  for (const key of ['Control+a', 'Control+c']) await page.keyboard.press(key);
  await api.call('DELETE', `/media/${media_id}`);
  const portrait = await content.create('layouts', { width: 960, height: 1540 });
  const tab = await page.context().newPage();
  await tab.goto(`${demo.url}/admin/layouts/edit/${portrait}`);
  await tab.getByRole('application').press('Control+v');
  await expect(tab.getByText('Pasted without the items that are deleted')).toBeVisible();
  await button('Edit', tab).click();
  await tab.getByRole('menuitem', { name: 'Cut' }).click();
  await expect(tab.getByRole('application')).toContainText('Add a zone');
  await button('Edit', tab).click();
  await tab.getByRole('menuitem', { name: 'Paste' }).click();
  await expect(tab.getByRole('heading', { name: '5 zones' })).toBeVisible();
  expect((await saved(portrait, tab)).slice(0, 2)).toMatchObject([
    { media_id: null, x: 0, y: 500, width: 960, height: 540 },
    { text: 'Green [tea]', x: 150, y: 500, width: 150, size: 32 },
  ]);
});
