import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { newScreen, pairedScreen } from '../support/screen.ts';
import { expect, expectAccessible, openConsole, signIn, test } from './fixtures.ts';

test('the first-run link creates the owner, who sees what to do next', async ({ page }) => {
  const folder = scratchFolder();
  const server = await runCli(['serve', '--port', '0', '--data', folder.path]);
  try {
    await page.goto(server.printed('owner:'));
    const fields = {
      'Organization name': 'Acme',
      'First name': 'Test',
      'Last name': 'Owner',
      Email: 'owner@example.com',
    };
    for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
    await page.getByLabel('Password', { exact: true }).fill('Own3r-pass');
    await page.getByRole('button', { name: 'Create owner' }).click();
    await expect(page.getByRole('heading', { name: 'Welcome, Test' })).toBeVisible();
    for (const text of ['/player on a screen', 'No news yet.', 'No new releases.'])
      await expect(page.getByText(text)).toBeVisible();
    await page.getByRole('link', { name: 'Devices' }).click();
    await expect(page.getByText('No devices yet')).toBeVisible();
  } finally {
    await server.stop();
    folder.remove();
  }
});

test("a device's row leads to its channel and its licence, for those who may open them", async ({ page, demo }) => {
  const [{ name, channel, license }] = (await (await demo.api('admin')).get('/devices', { filter: 'channel co e' }))
    .body.resources;
  await page.setViewportSize({ width: 1920, height: 900 });
  await openConsole(page, demo, '/admin/devices');
  const links = page.getByRole('row', { name }).getByRole('link');
  await links.getByText(channel.name, { exact: true }).click();
  await expect(page).toHaveURL(`${demo.url}/admin/channels/edit/${channel.id}`);
  await page.goBack();
  await links.getByText(license.key).click();
  await expect(page.getByRole('heading', { name: license.key })).toBeVisible();

  await page.getByRole('button', { name: 'Log out' }).click();
  await signIn(page, 'viewer');
  await page.getByRole('link', { name: 'Devices', exact: true }).first().click();
  await expect(page.getByRole('row', { name })).toContainText(license.key);
  await expect(links).toHaveCount(0);
});

test('registering a screen for which no licence is free says so', async ({ page, demo }) => {
  const api = await demo.api('other');
  for (const _ of ['fourth', 'fifth']) await pairedScreen(api);
  await openConsole(page, demo, '/admin/devices', 'other');
  await page.getByRole('button', { name: 'Register devices' }).click();
  await page.getByLabel('Device code').fill((await newScreen(demo.url)).code);
  await expect(page.getByText(/^No license was free for /)).toBeVisible();
});

test('the sign-in form is in the page before any script runs', async ({ browser, demo }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, locale: 'de' });
  await page.goto(demo.url);
  await expect(page.getByLabel('Passwort')).toHaveCSS('height', '36px');
  await page.close();
});

test('a sign-in that is submitted before the scripts have come is not lost', async ({ page, demo }) => {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto(demo.url, { waitUntil: 'commit' });
  await expect.poll(() => page.evaluate('onsubmit !== null')).toBe(true);
  await signIn(page);
  release();
  await expect(page.getByRole('heading', { name: 'Welcome, Demo' })).toBeVisible();
});

test('sign-in explains its failures, and survives a stale XSRF token', async ({ page, demo }) => {
  await page.goto(`${demo.url}/login/${demo.brand}`);
  await expect(page).toHaveTitle('Sign in · Northlight');
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Required');
  await signIn(page, 'admin', 'Wrong-pass1!');
  await expect(page.getByRole('alert')).toHaveText('Your username or password is incorrect, try again.');

  // A cookie that goes missing between being read and being sent.
  await page.route(
    '**/auth/login',
    (route) => route.continue({ headers: { ...route.request().headers(), 'x-xsrf-token': 'stale' } }),
    { times: 1 },
  );
  const refused = page.waitForResponse((response) => response.status() === 419);
  await signIn(page);
  await refused;
  await expect(page).toHaveURL(/\/admin$/);
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page).toHaveURL(`${demo.url}/login/${demo.brand}`);
});

test('guards send people to sign in and back, and unknown addresses say so', async ({ page, demo }) => {
  await openConsole(page, demo, '/admin/devices?search=Leeds', 'viewer');
  await expect(page).toHaveURL(/\/admin\/devices\?search=Leeds$/);
  await expect(page.getByRole('row', { name: 'Leeds' })).toBeVisible();
  await expect(page.getByRole('button', { name: /Register devices|Rename/ })).toHaveCount(0);

  await page.goto(`${demo.url}/login`);
  await expect(page).toHaveURL(/\/admin$/);
  for (const [path, heading] of [
    ['/admin/nope', 'Page not found'],
    ['/no/such/page', 'Page not found'],
    ['/admin/forbidden', 'No access'],
  ]) {
    await page.goto(demo.url + path);
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  }
});

test.describe('on the dashboard', () => {
  test.use({ devices: 50 });

  test('each count of licenses leads to a list of as many', async ({ page, demo }) => {
    await openConsole(page, demo, '/admin');
    for (const status of ['Active', 'Expired']) {
      const figure = page.getByRole('link', { name: new RegExp(`^\\d+ ${status}$`) });
      const count = Number.parseInt(await figure.textContent(), 10);
      expect(count).toBeGreaterThan(0);
      await figure.click();
      await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', String(count + 1));
      await expect(page.getByRole('row').nth(1)).toContainText(status);
      await page.goBack();
    }
  });

  test('a long name stays on the page', async ({ page, demo }) => {
    const admin = await demo.api('admin');
    expect((await admin.call('PUT', '/profile', { first_name: 'W'.repeat(128) })).status).toBe(200);
    await openConsole(page, demo, '/admin');
    const heading = page.getByRole('heading', { level: 1, name: /WWW/ });
    expect(await heading.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
    await expect(heading).toBeInViewport({ ratio: 1 });
  });
});

test.describe('with a large fleet', () => {
  test.use({ devices: 3000 });

  test('the table draws few rows, scrolls to the last, sorts and searches', async ({ page, demo }) => {
    await openConsole(page, demo, '/admin/devices?filter=id+gt+0');
    await expect(page.getByText('3,000 devices')).toBeVisible();
    await page.getByRole('grid').evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
    await expect(page.locator('[aria-rowindex="3001"]')).toBeInViewport();
    expect(await page.getByRole('row').count()).toBeLessThan(40);

    await page.getByRole('searchbox').fill('KÖLN · lobby');
    await expect(page.getByText('33 devices')).toBeVisible();
    await page.getByRole('button', { name: 'Name', exact: true }).click();
    await expect(page.getByRole('row').nth(2)).toContainText('Köln · Lobby 2');
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('');
    await expect(page.getByText('3,000 devices')).toBeVisible();
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the pages meet WCAG AA in ${colorScheme}`, async ({ page, demo }) => {
    await page.emulateMedia({ colorScheme });
    await openConsole(page, demo, '/admin');
    await expect(page.getByText('Live status')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: '4 Online' }).click();
    await expect(page.getByRole('row', { name: 'Leeds' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Register devices' }).click();
    await page.getByLabel('Device code').fill('AAAAAA');
    await expect(page.getByRole('alert')).toBeVisible();
    await expectAccessible(page);
  });
}
