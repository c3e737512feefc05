import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { isFolder } from '#domain/folder-tree.ts';
import { mayOpen, pagesOf } from '#features/kit/sections/pages.ts';
import { outboxOf } from '../support/mailbox.ts';
import { type Demo, expect, signIn, startDemo } from './fixtures.ts';
import { test as hosted } from './hosting.ts';
import { vouch } from './sign-ins.ts';

/** A fleet of this size comes with content, and with an item of each plugin. */
const FURNISHED = 50;

const test = hosted.extend<{ furnished: Demo }>({
  async furnished({ host }, use) {
    const demo = await startDemo(FURNISHED, { EMBED_ORIGINS: host.url });
    await use(demo);
    await demo.remove();
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const go = (page: Page, path: string) =>
  page.locator('signage-app').evaluate((app, path) => app.setAttribute('path', path), path);

/** What `SECTIONS` lists. That file itself leads to styles, which only the build can read. */
async function descriptions() {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /^(features\/(?!kit)|plugins\/).*\/description\.ts$/.test(file),
  );
  const modules = await Promise.all(files.map((file) => import(resolve('src', file))));
  return modules.flatMap((module) => Object.values<any>(module)).filter(({ path }) => path);
}

async function openApp(
  page: Page,
  host,
  user: string,
  way: 'password' | 'minted',
  body = '<signage-app></signage-app>',
) {
  if (way === 'minted') {
    const site = Object.assign(await vouch(page.context(), host), { user });
    await host.open(page, body);
    await site.configure(page);
  } else {
    await host.open(page, body);
    await signIn(page, user);
  }
  await expect(page.getByRole('navigation', { name: 'Menu' })).toBeVisible();
}

for (const [user, way] of [
  ['reseller', 'password'],
  ['admin', 'minted'],
] as const) {
  test(`every page opens in the app with no error, for ${user} by ${way}`, async ({ page, host, furnished: demo }) => {
    test.slow();
    await openApp(page, { ...host, demo }, user, way, `<signage-app api-url="${demo.url}"></signage-app>`);
    const [failed, pending] = [[] as string[], new Set<object>()];
    page.on('request', (request) => request.url().includes('/spa/api/') && pending.add(request));
    page.on('requestfailed', (request) => pending.delete(request));
    page.on('response', (reply) => {
      pending.delete(reply.request());
      if (reply.status() >= 400) failed.push(`${reply.status()} ${reply.url()}`);
    });

    const api = await demo.api(user);
    const identity = { ...(await api.get('/auth/status')).body, minted: way === 'minted' };
    const content = page.locator('[part=page]').first();
    const walked = [];
    for (const section of await descriptions()) {
      for (const { path, ...access } of pagesOf(section)) {
        // Those switch accounts, which has a test of its own.
        if (!mayOpen(identity, access) || access.inPerson) continue;
        const items = path.includes(':id') ? (await api.get(`/${section.name}`)).body.resources : undefined;
        const id = items?.find((item) => !isFolder(item))?.id;
        if (items && !id) continue;
        await go(page, path.replace(':id', id));
        await expect(content.getByRole('heading').first(), path).toBeVisible();
        await expect.poll(async () => (await content.getByText('Loading').count()) + pending.size, path).toBe(0);
        await expect(content.getByRole('heading', { name: /Page not found|No access/ }), path).toHaveCount(0);
        await expect(button(page, 'Retry'), path).toHaveCount(0);
        walked.push(path);
      }
    }
    expect(failed).toEqual([]);
    expect(walked).toEqual(expect.arrayContaining(['/', '/account/security', '/users/edit/:id', '/user/profile']));
  });
}

test('someone whom the site has signed in is offered nothing that the server would refuse', async ({ page, host }) => {
  await openApp(page, host, 'reseller', 'minted', '<signage-app path="/user/profile"></signage-app>');
  const refused = page.getByRole('button', {
    name: /Log out|Switch account|Change password|authenticator|Create token|Revoke|webhook|Set up/i,
  });
  await expect(page.getByText('This site signs you in.')).toBeVisible();
  await expect(page.getByLabel('Language')).toHaveAccessibleDescription(/follows the site's language/);
  await expect(refused).toHaveCount(0);
  for (const [path, notes] of [
    ['/account/webhooks', 1],
    ['/account/security', 4],
  ] as const) {
    await go(page, path);
    await expect(page.getByText('This site has signed you in.')).toHaveCount(notes);
    await expect(refused).toHaveCount(0);
  }
  await expect(page.getByRole('checkbox').first()).toBeDisabled();
});

test("a reseller switches into a customer and back, without leaving the host's page", async ({ page, host }) => {
  await openApp(page, host, 'reseller', 'password');
  await page.evaluate('window.samePage = true');
  const app = page.locator('signage-app');
  await go(
    page,
    `/account/reseller/login/${(await (await host.demo.api('admin')).get('/auth/status')).body.account.id}`,
  );
  await expect(page.getByText('You are working in')).toBeVisible();
  await expect(app).toHaveAttribute('path', '/');
  await page.getByRole('link', { name: 'Devices', exact: true }).first().click();
  await expect(page.getByRole('row', { name: 'Leeds' })).toBeVisible();

  await page.getByRole('button', { name: /^Back to Northlight/ }).click();
  await expect(app).toHaveAttribute('path', '/');
  await expect(page.getByText('You are working in')).toHaveCount(0);
  await button(page, 'Switch account').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Riverside Clinic' }).click();
  await expect(page.getByText('You are working in Riverside Clinic.')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.evaluate('window.samePage')).toBe(true);
});

test("an invitation and a reset link end on the host's page, which never sees their tokens", async ({ page, host }) => {
  const [email, outbox] = ['returning@example.org', outboxOf(() => host.demo.folder)];
  const seen: string[] = [];
  page.on('request', (request) => {
    if (request.url().startsWith(host.url)) seen.push(request.url() + (request.headers().referer ?? ''));
  });
  const welcome = host.serve(
    '/welcome',
    `<script type="module" src="${host.script}"></script><signage-login></signage-login>`,
  );
  async function follow(submit: string) {
    await page.goto((await outbox.next(email)).link);
    await page.getByLabel('Email', { exact: true }).fill(email);
    for (const label of ['New password', 'Confirm password'])
      await page.getByLabel(label, { exact: true }).fill('Return-42!');
    await button(page, submit).click();
    await page.getByRole('link', { name: `Continue to ${new URL(host.url).host}` }).click();
    await expect(page).toHaveURL(welcome);
  }

  await host.openSignedIn(page, '<signage-users return-to="/welcome"></signage-users>');
  await page.getByRole('button', { name: 'Invite' }).click();
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries({ Email: email, 'First name': 'Ree', 'Last name': 'Turner' }))
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.getByLabel('Role').selectOption({ index: 1 });
  await button(page, 'Send invitation').click();
  await follow('Set password');

  await button(page, 'Log out').click();
  await page.getByRole('button', { name: /Forgot/ }).click();
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.keyboard.press('Enter');
  await follow('Reset password');
  expect(seen.join()).not.toContain('reset');

  const admin = await host.demo.api('admin');
  await admin.call('DELETE', `/users/${(await admin.get('/users', { search: email })).body.resources[0].id}`);
});
