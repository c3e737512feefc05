// `npm run pictures` takes the manual's pictures of the built demo. It is no test.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { DAY } from '#contract/constants.ts';
import { findChromium } from '../src/tooling/chromium.js';
import { launchOptions } from './support/chromium.ts';
import { startDemo } from './support/demo.ts';

const FOLDER = 'docs/pictures';

mkdirSync(FOLDER, { recursive: true });
const demo = await startDemo(50);
const browser = await chromium.launch({ ...launchOptions, executablePath: findChromium({ headless: true }) });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: 'en-GB' });
  page.setDefaultTimeout(8000);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
  const open = (path: string) => page.goto(`${demo.url}/admin${path}`, { waitUntil: 'networkidle' });
  async function take(name: string) {
    await page.mouse.move(0, 0);
    // For fonts and thumbnails.
    await page.waitForTimeout(1000);
    const picture = await page.screenshot({ animations: 'disabled' });
    await sharp(picture).webp({ quality: 80 }).toFile(`${FOLDER}/${name}.webp`);
  }

  const admin = await demo.api('admin');
  await page.context().addCookies([...admin.cookies].map(([name, value]) => ({ name, value, url: demo.url })));

  await open('/layouts');
  await press('New layout');
  await page.getByRole('dialog').getByLabel('Name').fill('Lunch menu');
  await page.getByRole('radio', { name: 'Food' }).first().waitFor();
  await take('starters');
  await page.getByRole('radio', { name: 'Food' }).first().check();
  await press('Create');
  await page.getByRole('application', { name: 'Canvas' }).waitFor();
  await take('layout-editor');
  await page.getByRole('application', { name: 'Canvas' }).dblclick();
  await take('menu-sheet');

  const [channel] = (await admin.get('/channels', { search: 'Menus' })).body.resources;
  await open(`/channels/edit/${channel.id}`);
  await page
    .getByRole('region', { name: 'Calendar' })
    .evaluate((calendar) => calendar.scrollIntoView({ block: 'end' }));
  await take('calendar');

  await open('/media');
  await take('media');

  await open('/analytics');
  await take('analytics');

  const media = (await admin.get('/media', { filter: 'kind eq image', limit: 2 })).body.resources;
  const day = (ahead: number) => new Date(Date.now() + ahead * DAY).toISOString().slice(0, 10);
  const { body } = await admin.post('/campaigns', {
    name: 'Season opening',
    items: media.map(({ id }) => ({ media_id: id, duration: 8 })),
    devices: { selection: { filter: 'id gt 0' } },
    start_date: day(1),
    end_date: day(14),
  });
  await open(`/campaigns/edit/${body.resource.id}`);
  await take('campaign');

  await open('');
  await take('dashboard');
  await press('Send a takeover');
  await press('Emergency');
  await take('takeover');

  await open('/devices');
  await take('devices');
  await press('Map');
  await page.getByRole('application', { name: 'Map' }).waitFor();
  await take('map');

  await page.goto(`${demo.portal}/signin`);
  await press('Sign in as Demo Admin');
  await page.getByRole('link', { name: 'All in one' }).waitFor();
  await page.goto(`${demo.portal}/app/layouts`, { waitUntil: 'networkidle' });
  await press('Gallery');
  await take('portal');
} finally {
  await browser.close();
  await demo.remove();
}
