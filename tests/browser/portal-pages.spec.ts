import type { Page } from '@playwright/test';
import { addLayouts, expectRouted } from '../support/routed-app.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

/** Gives what the portal's policy refuses from then on. */
async function enter(page: Page, portal: string) {
  const refused: string[] = [];
  await page.exposeFunction('noteRefusal', (what: string) => refused.push(what));
  await page.addInitScript(
    "addEventListener('securitypolicyviolation', (event) => noteRefusal(event.violatedDirective + event.blockedURI))",
  );
  const reply = await page.goto(`${portal}/signin`);
  expect(reply.headers()['content-security-policy']).toContain("default-src 'none'");
  await page.getByRole('button', { name: 'Sign in as Demo Admin' }).click();
  return refused;
}

test("the portal's sections link to each other's pages, and keep the open editor in the URL", async ({
  page,
  demo,
}) => {
  const refused = await enter(page, demo.portal);
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  const channel = page.getByRole('row', { name: 'Leeds' }).getByRole('link').last();
  const channelName = await channel.textContent();
  await channel.click();
  await expect(page).toHaveURL(/\/schedules\?item=\d+$/);
  await expect(name).toHaveValue(channelName);

  const layout = await addLayouts(demo);
  const [list, editor] = ['', `?item=${layout.id}`].map((query) => `${demo.portal}/content/layouts${query}`);
  await page.getByRole('link', { name: 'Content', exact: true }).click();
  await page.getByRole('navigation', { name: 'Content' }).getByRole('link', { name: 'Layouts' }).click();
  await page.getByRole('link', { name: layout.name }).click();
  await expect(page).toHaveURL(editor);
  await page.reload();
  await name.fill('Unsaved');
  await page.goBack();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page).toHaveURL(editor);
  await page.goBack();
  await page.getByRole('button', { name: 'Discard and leave' }).click();
  await expect(page.getByRole('link', { name: layout.name })).toBeVisible();
  await expect(page).toHaveURL(list);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Reports' }).click();
  await page.getByRole('button', { name: 'Go to the devices' }).click();
  await expect(page).toHaveURL(`${demo.portal}/members`);
  await page.waitForLoadState();
  await page.getByLabel('Language of the widgets').selectOption('de');
  await page.getByRole('link', { name: 'Schedules' }).click();
  await expect(page.locator('signage-channels')).toHaveAttribute('lang', 'de');
  expect(refused).toEqual([]);
});

test("the portal's page with the whole app follows its URL", async ({ page, demo }) => {
  const refused = await enter(page, demo.portal);
  await page.getByRole('link', { name: 'All in one' }).click();
  await expect(page.getByRole('heading', { name: 'Welcome, Demo' })).toBeVisible();
  const layout = await addLayouts(demo);
  await expectRouted(page, `${demo.portal}/app`, layout, expect);
  expect(refused).toEqual([]);
});
