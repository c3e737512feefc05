import type { Locator, Page } from '@playwright/test';
import { plainImage, publisher } from '../support/publishing.ts';
import { expectLoaded, tag } from './every-element.ts';
import { expect } from './fixtures.ts';
import { testWithOwnHost as test } from './hosting.ts';

// The host's keys, drops and scrolling are its own, and a widget's are the widget's.

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

/** Gives what has reached the host's own handlers since it was last asked. */
async function listenAsHost(page: Page) {
  await page.evaluate(() => {
    const reached = [];
    Object.assign(window, { reached });
    const note = (what: string, event: Event) => reached.push(event.defaultPrevented ? `${what}, prevented` : what);
    addEventListener('keydown', (event) => /^(Control|Shift)$/.test(event.key) || note(event.key, event));
    addEventListener('drop', (event) => note('drop', event));
  });
  return () => page.evaluate('reached.splice(0)');
}

test("an editor's shortcuts work after any click in it, and nowhere else", async ({ page, host }) => {
  const content = publisher(await host.demo.api('admin'));
  const id = await content.fullScreen(await content.image('#c00'));
  await host.openSignedIn(page, `<textarea aria-label="Own"></textarea>${tag('layouts', `item="${id}"`)}`);
  await expectLoaded(page);
  const reached = await listenAsHost(page);
  const editor = page.locator('signage-layouts');
  const [name, own] = [editor.getByLabel('Name', { exact: true }), page.getByLabel('Own', { exact: true })];

  await name.press('End');
  await page.keyboard.type('/2');
  await own.pressSequentially('a');
  await page.keyboard.press('Control+z');
  await expect(own).toHaveValue('');
  await page.keyboard.press('Control+s');
  expect(await reached()).toEqual(['a', 'z', 's']);
  await expect(name).toHaveValue('Untitled/2');
  await expect(button(editor, 'Save')).toBeEnabled();

  // It is disabled by its own click.
  await button(editor, 'Undo').click();
  await expect(name).toHaveValue('Untitled');
  await page.keyboard.press('Control+y');
  await expect(name).toHaveValue('Untitled/2');

  // It goes away with its zone.
  await editor.getByRole('application', { name: 'Canvas' }).click();
  await editor.getByRole('button', { name: /^(Delete|Remove)/ }).click();
  await expect(editor.getByRole('application').getByRole('paragraph')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(editor.getByRole('application').locator('img')).toBeVisible();

  await editor.getByRole('application', { name: 'Canvas' }).click();
  await page.keyboard.press('Control+ArrowLeft');
  await button(editor.getByRole('region', { name: 'Settings' }), 'Media').click();
  await expect(page.getByRole('dialog').getByRole('searchbox')).toBeFocused();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Escape');
  await expect(editor.getByLabel('Width').first()).toHaveValue('1919');

  await page.evaluate(`for (const type of ['copy', 'cut', 'paste']) addEventListener(type, () => reached.push(type))`);
  await editor.getByRole('application', { name: 'Canvas' }).press('Control+x');
  await page.keyboard.press('Control+v');
  await expect(editor.getByRole('application').locator('img')).toBeVisible();
  expect(await reached()).toEqual([]);
  await own.press('Control+v');
  await expect(own).toHaveValue(/copied_zones/);
  expect(await reached()).toEqual(['v', 'paste']);

  await own.click();
  await editor.getByRole('heading').last().click();
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Changes saved!')).toBeVisible();
  await page.keyboard.press('Control+k');
  expect(await reached()).toEqual(['k']);
});

test('a media list takes the drops on itself, shows one tray, and leaves scrolling alone', async ({ page, host }) => {
  const content = publisher(await host.demo.api('admin'));
  const id = await content.fullScreen(await content.image('#c00'));
  const lists = tag('media', 'id="one"') + tag('media', 'id="two"');
  await host.openSignedIn(
    page,
    `<p id="own">Own</p>${lists}${tag('layouts', `item="${id}"`)}<p style="height: 200vh">`,
  );
  await expectLoaded(page);
  const reached = await listenAsHost(page);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'Dropped.png'));
      return transfer;
    },
    [...(await plainImage('#00c'))],
  );
  const overlay = page.locator('[popover]', { hasText: 'Drop to upload' });
  const trays = page.getByRole('region', { name: 'Uploads' });

  for (const type of ['dragenter', 'drop']) await page.dispatchEvent('#own', type, { dataTransfer });
  expect(await reached()).toEqual(['drop']);
  await expect(overlay).toHaveCount(0);

  const list = page.locator('#two');
  await list.scrollIntoViewIfNeeded();
  await list.getByRole('grid').dispatchEvent('dragenter', { dataTransfer });
  await expect(overlay).toBeVisible();
  const [covered, box] = [await overlay.boundingBox(), await list.boundingBox()];
  for (const side of ['x', 'y', 'width', 'height']) expect(covered[side]).toBeCloseTo(box[side], -0.5);
  await list.getByRole('grid').dispatchEvent('drop', { dataTransfer });
  await expect(list.getByRole('region', { name: 'Uploads' }).getByRole('status')).toHaveText('1 of 1 uploaded');
  await expect(trays).toHaveCount(1);
  expect(await reached()).toEqual([]);

  await list.evaluate((element) => element.remove());
  await expect(trays).toHaveCount(1);

  for (const over of [page.locator('#one').getByRole('grid'), page.getByRole('application', { name: 'Canvas' })]) {
    await over.hover();
    const before = await page.evaluate('scrollY');
    // Chromium can lose a turn of the wheel that comes in the same frame as the scrolling that `hover` does.
    const turnWheel = () => page.mouse.wheel(0, 20).then(() => page.evaluate('scrollY'));
    await expect.poll(turnWheel).toBeGreaterThan(Number(before));
  }
});
