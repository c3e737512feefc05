import sharp from 'sharp';
import { runCli } from '../support/cli.ts';
import { picture, SMALL_MP4 } from '../support/media-files.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expect, expectAccessible, openConsole, pairingCode, test } from './fixtures.ts';

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

async function choose(button, ...files: ReturnType<typeof file>[]) {
  const chooser = button.page().waitForEvent('filechooser');
  await button.click();
  await (await chooser).setFiles(files);
}

test('a new owner is led from the first start to a picture on a screen', async ({ page, context }) => {
  const folder = scratchFolder();
  const server = await runCli(['serve', '--port', '0', '--data', folder.path]);
  try {
    await page.goto(/http\S+setup\S+/.exec(server.stdout)[0]);
    const owner = {
      'Organization name': 'Corner Shop',
      'First name': 'Shop',
      'Last name': 'Owner',
      Email: 'owner@example.org',
      Password: 'Owner-pass1!',
    };
    for (const [label, value] of Object.entries(owner)) await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Enter');

    const steps = page.getByRole('region', { name: 'Get a picture on a screen' });
    const opened = context.waitForEvent('page');
    await steps.getByRole('button', { name: 'Try in a new tab' }).click();
    const player = await opened;
    await expectAccessible(page);
    await steps.getByRole('button', { name: 'Enter the code' }).click();
    await page.getByLabel('Device code').fill(await pairingCode(player));
    await page.getByRole('button', { name: 'Done' }).click();
    await choose(
      steps.getByRole('button', { name: 'Upload' }),
      file('Open.png', await picture('#00c000').png().toBuffer()),
    );
    await page.getByRole('region', { name: 'Uploads' }).getByRole('button', { name: 'Show on screens' }).click();
    await page.getByRole('checkbox', { name: 'Select all' }).check();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Publish' }).click();

    await expect
      .poll(async () =>
        (await sharp(await player.screenshot()).stats()).channels.slice(0, 3).map(({ mean }) => Math.round(mean / 64)),
      )
      .toEqual([0, 3, 0]);
    await expect(steps).toBeHidden();
  } finally {
    await server.stop();
    folder.remove();
  }
});

test('dropped files upload side by side, each with its own outcome, and one can be cancelled', async ({
  page,
  demo,
}) => {
  await openConsole(page, demo, '/admin/media');
  await expect(page.getByText('No media yet')).toBeVisible();
  await page.route('**/media/upload*', () => {}, { times: 1 });
  const stuck = page.waitForRequest('**/media/upload*');
  await choose(page.getByRole('button', { name: 'Upload' }), file('Stuck.png', await picture().png().toBuffer()));
  await stuck;
  await expect(page.getByRole('progressbar')).toBeVisible();

  const files = {
    'Café’s æøå.jpg': await picture().jpeg().toBuffer(),
    'odd.mp4': SMALL_MP4,
    'notes.png': Buffer.from('Buy milk'),
  };
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]] as const),
  );
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop to upload')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });

  const tray = page.getByRole('region', { name: 'Uploads' });
  await expect(tray.getByRole('alert')).toHaveText([/not an image, a video, a PDF/]);
  await expectAccessible(page);
  await tray.getByRole('button', { name: 'Cancel Stuck.png' }).click();
  await expect(tray.getByRole('status')).toHaveText('2 of 3 uploaded');
  await expect(page.getByRole('grid').getByRole('link')).toHaveText(['odd.mp4', 'Café’s æøå.jpg']);
  await tray.getByRole('button', { name: 'Close' }).click();

  await page.getByRole('link', { name: 'Café’s æøå.jpg' }).click();
  await page.getByLabel('Valid until').fill('2020-01-31');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Changes saved!')).toBeVisible();
  await choose(
    page.getByRole('button', { name: 'Replace the file' }),
    file('new.png', await picture('#00c', 30, 50).png().toBuffer()),
  );
  await expect(page.getByText('Image · 30 × 50 · new.png')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('link', { name: 'Media' }).click();
  await expect(page.getByRole('row', { name: 'Café’s' })).toContainText('Expired');
});
