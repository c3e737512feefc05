import { execFileSync } from 'node:child_process';
import puppeteer, { type Page } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD } from '../../demo/logins.ts';
import { startDemo } from '../support/demo.ts';

const executablePath = process.env.FIREFOX_PATH ?? execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
const soon = { timeout: 20_000 };

const textOf = (page: Page, tag: string) => page.$eval(tag, (element) => (element.shadowRoot ?? element).textContent);

async function press(page: Page, tag: string, label: string) {
  const found = await page.waitForFunction(
    (tag, label) =>
      [...(document.querySelector(tag).shadowRoot?.querySelectorAll('button') ?? [])].find(
        (button) => (button.ariaLabel ?? button.textContent) === label,
      ),
    soon,
    tag,
    label,
  );
  await found.asElement().click();
}

test("the main story in Firefox, on a reseller's site", async () => {
  const demo = await startDemo(4);
  onTestFinished(demo.remove);
  const launch = async () => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: { width: 1280, height: 900 },
    });
    onTestFinished(() => browser.close());
    return browser.newPage();
  };
  const [player, page] = [await launch(), await launch()];
  const thrown: unknown[] = [];
  for (const tab of [player, page]) tab.on('pageerror', (error) => thrown.push(error));

  await player.goto(`${demo.url}/player`);
  const code = await (await player.waitForSelector('output', soon)).evaluate((output) => output.textContent);

  await page.goto(demo.portal);
  await (await page.waitForSelector('signage-login >>> input[name=email]', soon)).type('admin@example.com');
  await page.type('signage-login >>> input[name=password]', PASSWORD);
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(page, 'signage-devices'), soon).toContain('Leeds');

  await press(page, 'signage-register-devices', 'Register devices');
  await (await page.waitForSelector('signage-register-devices >>> dialog input', soon)).type(code);
  await expect.poll(() => textOf(player, 'body'), soon).toContain(`Screen ${code}`);
  await press(page, 'signage-register-devices', 'Done');
  await expect.poll(() => textOf(page, 'signage-dashboard'), soon).toMatch(/5\s*Online/);

  await press(page, 'signage-devices', `Rename Screen ${code}`);
  await (await page.waitForSelector('signage-devices >>> input[aria-label=Name]', soon)).type('Foyer');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(player, 'body'), soon).toContain('Foyer');

  await page.reload();
  await expect.poll(() => textOf(page, 'signage-devices'), soon).toContain('Foyer');
  expect(thrown).toEqual([]);
});
