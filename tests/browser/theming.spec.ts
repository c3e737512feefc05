import type { Locator, Page } from '@playwright/test';
import { describeElements } from '../../src/tooling/manifest.ts';
import { expect, expectAccessible, signIn } from './fixtures.ts';
import { test } from './hosting.ts';

test.use({ fleet: 50 });

const elements = describeElements();
const documented = (kind: 'cssParts' | 'cssProperties') =>
  [...new Set(elements.flatMap((element) => element[kind].map(({ name }) => name)))].sort();

const part = (within: Page | Locator, name: string) => within.locator(`[part~=${name}]`).first();
const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true }).first();
const setVariables = (page: Page, variables: Record<string, string>) =>
  page.evaluate((all) => {
    for (const [name, value] of Object.entries(all)) document.body.style.setProperty(name, value);
  }, variables);

const badge = (page: Page, text: string) => page.locator('[part=badge]', { hasText: text }).first();

/** Their badge is in the warning colour. */
let invited: number;

test.beforeAll(async ({ host }) => {
  const admin = await host.demo.api('admin');
  const role_id = (await admin.get('/roles')).body.resources[0].id;
  const person = { email: 'ida@example.org', first_name: 'Ida', last_name: 'Lind', role_id };
  invited = (await admin.post('/users', person)).body.resource.id;
});

test.afterAll(async ({ host }) => {
  const admin = await host.demo.api('admin');
  expect((await admin.post('/users/operations', { operation: 'delete', resources: [invited] })).status).toBe(200);
});

async function show(page: Page, name: string, attributes = '') {
  await page.locator('main').evaluate((main, html) => {
    main.innerHTML = html;
  }, `<signage-${name} ${attributes}></signage-${name}>`);
  return page.locator(`signage-${name}`);
}

test("every documented part takes a host's styles", async ({ page, host }) => {
  const rules = elements.flatMap(({ tagName, cssParts }) =>
    cssParts.map(({ name }) => `${tagName}::part(${name}) { outline-offset: 7px; --part-${name}: styled }`),
  );
  const reached = new Set<string>();
  /** Waits for parts, some of which come on demand, and notes all that the rules have reached by then. */
  async function reach(...awaited: string[]) {
    for (const name of awaited) await expect(page.locator(`main [part~=${name}]:visible`).first()).toBeVisible();
    const names = await page.locator('[part]:visible').evaluateAll((nodes) =>
      nodes.flatMap((node) => {
        const style = getComputedStyle(node);
        return [...node.part].filter((own) => style.outlineOffset === '7px' && style.getPropertyValue(`--part-${own}`));
      }),
    );
    for (const found of names) reached.add(found);
  }

  await page.setViewportSize({ width: 1400, height: 900 });
  await host.open(page, `<style>${rules.join('')}</style><main><signage-login></signage-login></main>`);
  await reach('providers');
  await signIn(page);
  await page.getByText('Signed in as').waitFor();

  await show(page, 'app', 'path="/users"');
  await reach('tabs', 'logo', 'top-bar', 'nav-item-current');
  await show(page, 'dashboard');
  await reach('card');
  await show(page, 'profile');
  await reach('section');
  await show(page, 'analytics');
  await reach('report', 'figures', 'chart');
  await show(page, 'register-devices', 'open');
  await reach('code', 'button-link');
  await show(page, 'devices', 'search="nothing"');
  await reach('empty', 'side-panel', 'toolbar');
  await show(page, 'devices', 'filter="nonsense"');
  await reach('alert', 'filters');

  await show(page, 'devices');
  await reach('badge');
  for (const [view, shown] of Object.entries({ Gallery: 'tile', Map: 'map', Table: 'row' })) {
    await button(page, view).click();
    await reach(shown);
  }
  await page.getByRole('columnheader').getByRole('button', { name: 'Name' }).click();
  await reach('save-bar');
  await page
    .getByRole('button', { name: /^Actions for .* · / })
    .first()
    .click();
  await reach('popover');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await reach('button-danger');
  await page.keyboard.press('Escape');
  await page.getByRole('row', { name: ' · ' }).getByRole('checkbox').first().check();
  await reach('selection-bar');

  for (const [name, view] of Object.entries({ layouts: ['artboard', 'stage', 'back'], channels: ['calendar'] })) {
    await (await show(page, name)).getByRole('grid').getByRole('link').first().click();
    await reach(...view);
  }

  // Neither changes the demo's data: the file is refused, and the profile is saved as it is.
  const media = await show(page, 'media');
  const chooser = page.waitForEvent('filechooser');
  await button(media, 'Upload').click();
  await (await chooser).setFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('no') });
  await reach('upload-tray');
  await button(await show(page, 'profile'), 'Save').click();
  await reach('toasts');

  expect([...reached].sort()).toEqual(documented('cssParts'));
});

test('every documented variable has its effect', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-users></signage-users><signage-app></signage-app>');
  const users = page.locator('signage-users');
  const sample = (name: string) => part(users, name);
  await users.getByRole('button', { name: 'Actions for Ida Lind' }).click();
  const remove = users.getByRole('menuitem', { name: 'Remove' });

  const effects: Record<string, [value: string, on: Locator, property: string, expected: string]> = {
    '--signage-primary': ['#b4232c', sample('button-primary'), 'background-color', 'rgb(180, 35, 44)'],
    '--signage-surface': ['#fffaf0', sample('table'), 'background-color', 'rgb(255, 250, 240)'],
    '--signage-text': ['#102030', sample('row'), 'color', 'rgb(16, 32, 48)'],
    '--signage-muted': ['#405060', users.getByText('4 users'), 'color', 'rgb(64, 80, 96)'],
    '--signage-border': ['#c0b0a0', sample('table'), 'border-top-color', 'rgb(192, 176, 160)'],
    '--signage-success': ['oklch(0.4 0.1 200)', badge(page, 'Active'), 'color', 'oklch(0.4 0.1 200)'],
    '--signage-warning': ['oklch(0.4 0.1 100)', badge(page, 'Invited'), 'color', 'oklch(0.4 0.1 100)'],
    '--signage-danger': ['oklch(0.4 0.1 350)', remove, 'color', 'oklch(0.4 0.1 350)'],
    '--signage-font': ['Georgia', sample('row'), 'font-family', 'Georgia'],
    '--signage-radius': ['2px', sample('button'), 'border-radius', '2px'],
    '--signage-density': ['0.75', sample('row'), 'height', '33px'],
    '--signage-font-size': ['21px', badge(page, 'Active'), 'font-size', '18px'],
    '--signage-table-height': ['300px', sample('table'), 'max-height', '300px'],
    '--signage-app-height': ['400px', part(page, 'app'), 'height', '400px'],
    '--signage-gap': ['40px', users.locator('> div'), 'margin-top', '40px'],
  };
  expect(Object.keys(effects).sort()).toEqual(documented('cssProperties'));
  for (const [name, [value, on, property, expected]] of Object.entries(effects)) {
    await expect(on, name).not.toHaveCSS(property, expected);
    await setVariables(page, { [name]: value });
    await expect(on, name).toHaveCSS(property, expected);
  }
});

test('text in or on any status colour meets WCAG AA, light and dark', async ({ page, host }) => {
  await host.openSignedIn(page, '<signage-users></signage-users>');
  await expect(badge(page, 'Invited')).toBeVisible();

  async function tryColours(within: string) {
    for (const [theme, colour] of [
      ['light', '#0ff'],
      ['light', '#ff03'],
      ['dark', '#00f'],
      ['dark', '#777'],
    ]) {
      await page.locator('signage-users').evaluate((element, value) => element.setAttribute('theme', value), theme);
      await setVariables(page, {
        '--signage-success': colour,
        '--signage-warning': colour,
        '--signage-danger': colour,
      });
      await expectAccessible(page, { fromShadowDom: ['signage-users', within] } as any);
    }
  }
  await page.getByRole('button', { name: 'Actions for Ida Lind' }).click();
  await expect(page.getByRole('menuitem', { name: 'Remove' })).toBeVisible();
  await tryColours('[part=badge], [part=popover]');
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await expect(part(page, 'button-danger')).toBeEnabled();
  await tryColours('[part=dialog]');
});

test('elements keep a gap only one under the other, and a signed-in login gives its room back', async ({
  page,
  host,
}) => {
  const register = '<signage-register-devices></signage-register-devices>';
  await host.open(
    page,
    `<style>* { margin: 0 }</style>
    <signage-login style="display: block; min-height: 560px"></signage-login><signage-devices></signage-devices>
    <div id="side-by-side" style="display: flex">${register}${register}</div>`,
  );
  const login = page.locator('signage-login');
  await expect(login).toHaveCSS('min-height', '560px');
  await signIn(page);
  await expect(part(page, 'table')).toBeVisible();
  const [card, table] = [await part(login, 'card').boundingBox(), await part(page, 'table').boundingBox()];
  expect(card.y).toBe(0);
  expect(card.height).toBeLessThan(80);
  expect(table.y - card.height).toBeCloseTo(16);
  const buttons = page.locator('#side-by-side').getByRole('button');
  await expect(buttons).toHaveCount(2);
  expect((await buttons.first().boundingBox()).y).toBe((await buttons.last().boundingBox()).y);

  await page.addStyleTag({ content: 'signage-login:state(signed-in) { display: none !important }' });
  await expect(login).toBeHidden();
  await page.evaluate(async (script) => (await import(script)).signOut(), host.script);
  await expect(login.getByLabel('Email', { exact: true })).toBeVisible();
});
