import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import type { Agent } from '../support/agent.ts';
import { expect, expectAccessible, openConsole, test } from './fixtures.ts';

const HD = { width: 1920, height: 1080, background: '#000000' };
const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const create = async (api: Agent, section: string, fields: object) =>
  (await api.post(`/${section}`, fields)).body.resource;
const stored = async (api: Agent, section: string, id: unknown) => (await api.get(`/${section}/${id}`)).body.resource;

/** Its width tells it from the others once it is drawn. */
async function upload(api: Agent, name: string, width = 64) {
  const png = await sharp({ create: { width, height: 36, channels: 3, background: '#c33' } })
    .png()
    .toBuffer();
  const form = new FormData();
  form.append('file', new Blob([new Uint8Array(png)]), `${name}.png`);
  const { id } = (await api.post('/media/upload', form)).body.resource;
  await api.call('PUT', `/media/${id}`, { name });
  return id;
}

async function save(page: Page) {
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await button(page, 'Save').click();
  expect((await saved).status()).toBe(200);
  await expect(button(page, 'Save')).toHaveAttribute('disabled');
}

async function rowAction(page: Page, name: string, action: string) {
  await page.getByRole('row', { name }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

test('a layout of two zones is built by mouse and keyboard, with undo and redo', async ({ page, demo }) => {
  const api = await demo.api('admin');
  const picture = await upload(api, 'Harbour');
  await openConsole(page, demo, '/admin/layouts');
  await button(page, 'New layout').first().click();
  await page.getByRole('dialog').getByLabel('Name').fill('Lobby board');
  await page.getByRole('radio', { name: 'Blank' }).check();
  await expectAccessible(page, 'dialog');
  await button(page, 'Create').click();

  const [tools, settings] = [
    page.getByRole('group', { name: 'Add a zone' }),
    page.getByRole('region', { name: 'Settings' }),
  ];
  const canvas = page.getByRole('application', { name: 'Canvas' });
  const box = () =>
    Promise.all(
      ['From left', 'From top', 'Width', 'Height'].map(async (name) =>
        Number(await settings.getByLabel(name, { exact: true }).inputValue()),
      ),
    );
  /** In the layout's pixels. */
  async function dragOver(from: number[], to: number[]) {
    const board = await canvas.locator('> div').boundingBox();
    const at = ([x, y]: number[]) => [board.x + (x * board.width) / 1920, board.y + (y * board.height) / 1080] as const;
    await page.mouse.move(...at(from));
    await page.mouse.down();
    await page.mouse.move(...at(to), { steps: 4 });
    await page.mouse.up();
  }

  await button(tools, 'Media').click();
  await expect(canvas).toContainText('Choose media');
  await button(settings, 'Media').click();
  await button(page.getByRole('dialog'), 'Harbour').click();
  await dragOver([960, 540], [488, 278]);
  await expect.poll(box).toEqual([0, 0, 960, 540]);
  await dragOver([960, 540], [968, 1072]);
  await expect.poll(box).toEqual([0, 0, 960, 1080]);
  await page.keyboard.press('Control+z');
  await expect.poll(box).toEqual([0, 0, 960, 540]);
  await page.keyboard.down('Alt');
  await dragOver([480, 270], [492, 270]);
  await page.keyboard.up('Alt');
  await expect(settings.getByLabel('From left')).toHaveValue(/^1\d$/);
  await button(page, 'Undo').click();
  await dragOver([480, 540], [480, 1200]);

  await button(tools, 'Text').press('Enter');
  await expect(canvas.getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Escape');
  for (const key of ['Shift+ArrowRight', 'ArrowUp', 'Control+Shift+ArrowDown', 'Control+d', 'Delete', 'PageDown', '['])
    await page.keyboard.press(key);
  await expect.poll(box).toEqual([570, 419, 800, 250]);
  await settings.getByLabel('Text', { exact: true }).pressSequentially('Hello');
  await page.keyboard.press('Control+z');
  await expect(canvas).toContainText('Enter a text');
  await page.keyboard.press('Control+Shift+z');
  await settings.getByLabel('From left').fill('5000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'From front to back' }).getByRole('listitem')).toHaveText([
    'Media Harbour',
    'Text Hello',
    'Layout 1920 × 1080',
  ]);
  await expectAccessible(page);
  await save(page);
  expect((await stored(api, 'layouts', page.url().split('/').pop())).zones).toMatchObject([
    { kind: 'text', text: 'Hello', x: 1120, y: 419, width: 800, height: 250 },
    { kind: 'media', media_id: picture, x: 0, y: 0, width: 960, height: 1080 },
  ]);
});

test("an editor keeps half an address to itself, asks before it is left, and overwrites no one's work", async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  const zones = [{ kind: 'web', url: `${demo.portal}/`, x: 0, y: 0, width: 960, height: 540 }];
  const { id } = await create(api, 'layouts', { name: 'Shared', ...HD, zones });
  await openConsole(page, demo, `/admin/layouts/edit/${id}`);
  await page.getByRole('list', { name: 'From front to back' }).getByRole('button', { name: 'Web page' }).click();
  await page.getByLabel('Web address').fill('https://');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Web address')).toHaveAccessibleDescription(/Enter a whole address/);
  await expect(button(page, 'Save')).toHaveAttribute('disabled');

  // A press on the canvas finishes it, for the zone that it was typed for.
  zones[0].url = `${demo.portal}/?menu`;
  await page.getByLabel('Web address').fill(zones[0].url);
  await expect(button(page, 'Save')).toHaveAttribute('disabled');
  await page.getByRole('application').click({ position: { x: 5, y: 5 } });
  await expect(page.getByRole('application').locator('iframe').last()).toHaveAttribute('src', zones[0].url);
  await page.keyboard.press('PageDown');
  await page.getByLabel('Width').fill('500');
  await page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('link', { name: 'Layouts' }).click();
  await button(page.getByRole('dialog', { name: 'Leave without saving?' }), 'Cancel').click();

  await api.call('PUT', `/layouts/${id}`, { zones: [{ ...zones[0], width: 700 }] });
  await button(page, 'Save').click();
  await expect(page.getByText('Someone else has saved this')).toBeVisible();
  await expect(page.getByLabel('Width')).toHaveValue('500');
  expect((await stored(api, 'layouts', id)).zones[0].width).toBe(700);
  await button(page, 'Save mine over theirs').click();
  await expect.poll(async () => (await stored(api, 'layouts', id)).zones).toMatchObject([{ ...zones[0], width: 500 }]);
});

test('deleting an image warns of the layout that uses it, which still opens, saves and duplicates', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  const zones = [{ kind: 'media', media_id: await upload(api, 'Harbour'), x: 0, y: 0, width: 960, height: 540 }];
  const { id } = await create(api, 'layouts', { name: 'Shop window', ...HD, zones });
  await openConsole(page, demo, '/admin/media');
  await rowAction(page, 'Harbour', 'Delete');
  await expect(page.getByRole('dialog')).toContainText('Layouts: Shop window');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('row', { name: 'Harbour' })).toHaveCount(0);

  await page.goto(`${demo.url}/admin/layouts/edit/${id}`);
  await expect(page.getByRole('application')).toContainText('Its media was deleted');
  await page.getByRole('radio', { name: 'Portrait' }).check();
  await save(page);
  await page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('link', { name: 'Layouts' }).click();
  await rowAction(page, 'Shop window', 'Duplicate');
  await expect(page.getByRole('row', { name: 'Shop window (copy)' })).toContainText('1080 × 1920');
});

test('a playlist is ordered by drag and by keyboard, previews its draft, and cannot contain itself', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  const ids = {
    Ash: await upload(api, 'Ash', 61),
    Birch: await upload(api, 'Birch', 62),
    Cedar: await upload(api, 'Cedar', 63),
  };
  const { id } = await create(api, 'playlists', { name: 'Trees' });
  await create(api, 'playlists', { name: 'Forest', items: [{ playlist_id: id }] });
  await openConsole(page, demo, `/admin/playlists/edit/${id}`);
  await button(page, 'Add media').click();
  for (const name of [...Object.keys(ids), 'Add 3']) await button(page.getByRole('dialog'), name).click();

  const rows = page.getByRole('region', { name: 'Contents' }).getByRole('listitem');
  await button(page, 'Move: Ash').dragTo(button(page, 'Move: Cedar'));
  await expect(rows).toHaveText([/^Birch/, /^Cedar/, /^Ash/]);
  await button(page, 'Move: Birch').press('ArrowDown');
  await expect(page.getByText('Birch is now 2 of 3.')).toBeAttached();
  await page.keyboard.press('ArrowDown');
  await expect(rows).toHaveText([/^Cedar/, /^Ash/, /^Birch/]);
  await button(page, 'Move: Birch').click();
  await page.getByRole('menuitem', { name: 'Move to the start' }).click();
  await expect(rows).toHaveText([/^Birch/, /^Cedar/, /^Ash/]);
  await button(page, 'Undo').click();
  await page.getByLabel('Seconds: Cedar').fill('1');
  await page.getByLabel('Transition: Ash').selectOption('Cut');
  await expect(page.getByText('3 items · 0:21 in all')).toBeVisible();
  await expectAccessible(page);

  const showing = () =>
    page
      .getByRole('region', { name: 'Preview' })
      .locator('img')
      .evaluateAll((images: HTMLImageElement[]) =>
        images.filter((image) => image.checkVisibility({ opacityProperty: true })).map((image) => image.naturalWidth),
      );
  await expect.poll(showing).toEqual([63]);
  await button(page, 'Play').click();
  await expect.poll(showing).toEqual([61]);

  await button(page, 'Add playlist').click();
  for (const name of ['Forest', 'Add 1']) await button(page.getByRole('dialog'), name).click();
  await expect(rows.last()).toContainText('Contains this playlist');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('“Trees” cannot contain itself: Trees → Forest → Trees.');
  await button(page, 'Remove: Forest').click();
  await save(page);
  expect((await stored(api, 'playlists', id)).items).toMatchObject([
    { media_id: ids.Cedar, duration: 1 },
    { media_id: ids.Ash, duration: null, transition: 'none' },
    { media_id: ids.Birch },
  ]);
});
