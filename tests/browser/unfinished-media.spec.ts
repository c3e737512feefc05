import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import Database from 'libsql';
import { MEGABYTE } from '#contract/constants.ts';
import { UPLOAD_LIMITS } from '#contract/limits.ts';
import { cuttingProxy, noisyPicture, originalOf } from '../support/large-uploads.ts';
import { bmpOf } from '../support/picture-files.ts';
import { publisher } from '../support/publishing.ts';
import { type Demo, expect, expectAccessible, openConsole, test } from './fixtures.ts';
import { testWithOwnHost } from './hosting.ts';
import { publishReviewed } from './reviewing.ts';
import { expireSignIns, vouch } from './sign-ins.ts';

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const trayOf = (page: Page) => page.getByRole('region', { name: 'Uploads' });
const bmp = (name: string) => ({ name, buffer: bmpOf({ bits: 24 }), mimeType: 'image/bmp' });

async function choose(opener: Locator, files: Parameters<Locator['setInputFiles']>[0]) {
  const chooser = opener.page().waitForEvent('filechooser');
  await opener.click();
  await (await chooser).setFiles(files);
}

/** Keeps conversions in the queue until the result is called. */
function holdConversions(demo: Demo) {
  function run(statements: string) {
    const database = new Database(join(demo.folder, 'placard.db'));
    database.exec(`pragma busy_timeout = 5000; ${statements}`);
    database.close();
  }
  run(`create trigger held after insert on tasks when new.name like 'media.convert-%'
    begin update tasks set due_at = 2 * due_at where id = new.id; end`);
  return () => run("drop trigger held; update tasks set due_at = 0 where name like 'media.convert-%'");
}

async function largeFile(demo: Demo) {
  const [content, path] = [await noisyPicture(10), join(demo.folder, 'Large.png')];
  writeFileSync(path, content);
  return { content, path };
}

test('conversions show in the tray, the list and the editor, and a channel says what it waits for', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  const release = holdConversions(demo);
  await openConsole(page, demo, '/admin/media');
  await choose(button(page, 'Upload'), [bmp('Menu.bmp'), bmp('Wrong.bmp')]);
  const [tray, grid] = [trayOf(page), page.getByRole('grid')];
  await expect(grid.getByText('Converting')).toHaveCount(2);
  await button(grid, 'Cancel the conversion of Wrong.bmp').click();
  await expect(tray.getByRole('alert')).toHaveText('The conversion was canceled.');
  await expect(grid.getByText('Failed')).toBeVisible();
  await expectAccessible(page);

  const idOf = async (search: string) => (await api.get('/media', { search })).body.resources[0].id;
  const [menu, wrong] = [await idOf('Menu'), await idOf('Wrong')];
  await page.goto(`${demo.url}/admin/media/edit/${wrong}`);
  await expect(page.getByRole('alert')).toContainText('The conversion was canceled.');
  await choose(button(page, 'Replace the file'), bmp('Right.bmp'));
  await expect(button(page, 'Cancel the conversion')).toBeVisible();
  await button(page, 'Cancel the conversion').click();
  await button(page, 'Delete').click();
  await expect(grid.getByRole('row', { name: /Menu/ })).toBeVisible();
  await expect(grid.getByText('Failed')).toBeHidden();

  const channel = await publisher(api).create('channels', {
    name: 'Lobby',
    layout_id: await publisher(api).fullScreen(menu),
  });
  await page.goto(`${demo.url}/admin/channels/edit/${channel}`);
  await publishReviewed(page);
  await expect(page.getByText('1 channel waits for the conversion of Menu.bmp.')).toBeVisible();
  const waiting = page.getByText('Waiting for the conversion of Menu.bmp');
  await expect(waiting).toBeVisible();
  await expect(page.getByText('Nothing left to play')).toBeHidden();
  release();
  await expect(page.getByText('Published', { exact: true })).toBeVisible({ timeout: 30_000 });
  await expect(waiting).toBeHidden();
});

test('a large upload that was cut goes on when its file is chosen again after a reload', async ({ page, demo }) => {
  const { content, path } = await largeFile(demo);
  const proxy = await cuttingProxy(demo.url, 8 * MEGABYTE);
  await openConsole(page, { ...demo, url: proxy.url }, '/admin/media');
  await choose(button(page, 'Upload'), path);
  await expect(trayOf(page)).toContainText('Waiting for the connection', { timeout: 30_000 });
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('about:blank');
  proxy.mend();
  await page.goto(`${proxy.url}/admin/media`);
  await choose(button(page, 'Upload'), path);
  await expect(trayOf(page).getByRole('status')).toHaveText('1 of 1 uploaded', { timeout: 30_000 });

  expect(proxy.sent() - content.length).toBeLessThan(UPLOAD_LIMITS.pieceBytes.max / 2);
  const api = await demo.api('admin');
  const { resources } = (await api.get('/media')).body;
  expect([resources.length, (await originalOf(api, resources[0].id)).body.equals(content)]).toEqual([1, true]);
  proxy.close();
});

testWithOwnHost(
  'in a widget it goes on by itself, with a new token, and its original can be downloaded',
  async ({ page, context, host }) => {
    const { content, path } = await largeFile(host.demo);
    const proxy = await cuttingProxy(host.demo.url, 8 * MEGABYTE);
    const script = `${proxy.url}/widgets/signage.js`;
    const site = await vouch(context, { ...host, script });
    await page.goto(
      host.serve('/', `<!doctype html><script type="module" src="${script}"></script><signage-media></signage-media>`),
    );
    await site.configure(page);
    await choose(button(page, 'Upload'), path);
    await expect(trayOf(page)).toContainText('Waiting for the connection', { timeout: 30_000 });
    await expireSignIns(host.demo);
    const tokens = site.minted.length;
    proxy.mend();
    await expect(trayOf(page).getByRole('status')).toHaveText('1 of 1 uploaded', { timeout: 30_000 });
    expect(site.minted.length).toBeGreaterThan(tokens);
    expect(proxy.sent() - content.length).toBeLessThan(UPLOAD_LIMITS.pieceBytes.max / 2);

    await page.getByRole('grid').getByText('Large.png').click();
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the original').click()]);
    expect([file.suggestedFilename(), readFileSync(await file.path()).equals(content)]).toEqual(['Large.png', true]);
    proxy.close();
  },
);
