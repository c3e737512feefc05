import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { picture } from '../support/media-files.ts';
import { scratchFolder } from '../support/scratch.ts';
import type { Driver } from './driver.ts';
import { Part } from './part.ts';
import type { Sites } from './proxies.ts';
import { until } from './until.ts';

const VIDEO = resolve('tests/fixtures/media/lime-blue-yellow.mp4');
/** The corners of a layout with the red picture on the left, while the video on the right goes through its colours. */
const FRAMES = ['lime', 'blue', 'yellow'].map((colour) => `red ${colour} ${colour} red`);

type Section = 'Devices' | 'Media' | 'Layouts' | 'Channels' | 'Analytics';
/** How a customer gets to a section. It gives the part of the page that holds it. */
type Route = (page: Part, section: Section) => Promise<Part>;

/** The portal's link to each section's page. Signing up leads to the devices. */
const LINKS = { Media: 'Content', Layouts: 'Layouts', Channels: 'Schedules', Analytics: 'Reports' };

export const ROUTES: Record<string, Route> = {
  async 'single elements'(page, section) {
    if (section !== 'Devices') await page.get('navigation').get('link', LINKS[section]).click();
    return page.get(`signage-${section.toLowerCase()}`);
  },
  async '<signage-app>'(page, section) {
    if (section === 'Devices') await page.get('link', 'All in one').click();
    const app = page.get('signage-app');
    await app.get('navigation').get('link', section).click();
    return app;
  },
};

async function signUp(page: Part, portal: string) {
  await page.driver.goto(`${portal}/signup`);
  await page.fill({ Company: 'Bean & Leaf', 'First name': 'Sam', 'Last name': 'Lee', Email: 'sam@example.org' });
  await page.press('Create account');
  await page.get('signage-devices').read(/No devices yet/);
}

async function pair(devices: Part, screen: Part) {
  const code = await screen.get('status', 'Pairing code').read(/\w+/);
  await devices.press('Register devices');
  await devices.get('dialog').fill({ 'Device code': code });
  await screen.get('heading').read(new RegExp(`Screen ${code}`));
  await devices.get('dialog').press('Done');
  await devices.get('row', new RegExp(code)).read(/Online/);
}

async function upload(media: Part) {
  const folder = scratchFolder();
  try {
    const poster = join(folder.path, 'poster.png');
    await picture('red', 160, 180).toFile(poster);
    await media.driver.chooseFiles(() => media.press('Upload'), [poster, VIDEO]);
    await media.get('region', 'Uploads').read(/2 of 2 uploaded/);
  } finally {
    folder.remove();
  }
  // Only the browser that sends a video measures it.
  await media.get('row', /lime-blue-yellow/).read(/160 × 180/);
  await media.get('region', 'Uploads').press('Close');
}

async function buildLayout(layouts: Part) {
  const [dialog, settings] = [layouts.get('dialog'), layouts.get('region', 'Settings')];
  await layouts.press('New layout');
  await dialog.fill({ Name: 'Window' });
  await dialog.get('radio', 'Blank').click();
  await dialog.press('Create');
  for (const [name, left] of [
    [/poster/, '0'],
    [/lime-blue-yellow/, '960'],
  ] as const) {
    await layouts.get('group', 'Add a zone').press('Media');
    await layouts.get('application', 'Canvas').read(/Choose media/);
    await settings.press('Media');
    await dialog.press(name);
    await dialog.gone();
    await settings.fill({ 'From left': left, 'From top': '0', Width: '960', Height: '1080' });
  }
  await layouts.press('Play');
  await layouts.get('application', 'Canvas').shows(...FRAMES);
  await layouts.press('Save');
  await layouts.read(/Changes saved/);
}

/** The channel has no default layout, so only its schedule can bring anything to the screen. */
async function publish(channels: Part) {
  const dialog = channels.get('dialog');
  await channels.press('New channel');
  await dialog.fill({ Name: 'Shop' });
  await dialog.press('Create');

  await channels.press('Add devices');
  await dialog.get('checkbox', /^Screen /).click();
  await dialog.press('Add');

  await channels.press('Add schedule');
  await dialog.fill({ Name: 'Every day' });
  await dialog.get('checkbox', 'All day').click();
  await dialog.press('Layout');
  await channels.get('dialog', 'Choose a layout').press(/Window/);
  await dialog.press('Add');
  await channels.get('region', 'Schedules').read(/Every day.*all day/);

  await channels.press('Publish');
  await dialog.read(/1 screen gets this/);
  await dialog.press('Publish now');
  await channels.read(/received by 1 of 1 device/);
}

/** A report is not live, so it is loaded again until the screen's plays have arrived. */
async function readPlays(analytics: Part) {
  await until('the report counts the picture and the video', async () => {
    const report = await analytics.read(/.*(Media Plays Play time|Nothing was).*/s);
    if (/poster\.png [1-9]/.test(report) && /lime-blue-yellow\.mp4 [1-9]/.test(report)) return true;
    await analytics.driver.reload();
  });
}

async function expectNoFaults(portal: Driver, { arrived }: Sites) {
  assert.deepEqual(arrived.cookies, []);
  assert.deepEqual([...new Set(arrived.pages)], ['/player']);
  assert.deepEqual(
    arrived.paths.filter((path) => path.startsWith('/console/')),
    [],
  );

  // The one violation is made here, to show that the policy is in force and that violations are noted.
  await portal.evaluate("void (new Image().src = location.origin.replace('localhost', '127.0.0.1') + '/icon.svg')");
  const faults = await until('the policy refuses a picture', async () => {
    const noted: string = await portal.evaluate("sessionStorage.faults ?? ''");
    return noted.includes('img-src refused') && noted;
  });
  assert.match(faults, /^img-src refused http:\/\/127\.0\.0\.1:\d+(\/icon\.svg)?\n$/);
}

/** A new customer does everything in the portal's window, and the result is seen in the screen's. */
export async function runStory(sites: Sites, route: Route, portal: Driver, player: Driver) {
  const [page, screen] = [new Part(portal), new Part(player)];
  try {
    await player.goto(`${sites.server}/player`);
    await signUp(page, sites.portal);
    await pair(await route(page, 'Devices'), screen);
    await upload(await route(page, 'Media'));
    await buildLayout(await route(page, 'Layouts'));

    // With no cookie, only the portal's word keeps the customer signed in.
    await portal.reload();
    await publish(await route(page, 'Channels'));
    // Twice, because a picture counts as a play only after a second.
    await screen.shows(...FRAMES, ...FRAMES);

    // A screen sends its plays once a minute, and when it starts.
    await player.reload();
    await screen.shows(...FRAMES);
    await readPlays(await route(page, 'Analytics'));
  } catch (error) {
    const faults = await portal.evaluate('sessionStorage.faults').catch(String);
    error.message += `\nThe portal says: ${await page.text()}\nThe screen says: ${await screen.text()}\nFaults: ${faults}`;
    throw error;
  }
  await expectNoFaults(portal, sites);
}
