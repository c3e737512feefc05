import { execFileSync } from 'node:child_process';
import puppeteer, { type ElementHandle } from 'puppeteer-core';
import { type Driver, KEEP_FILE_INPUT, VIEWPORT } from './driver.ts';

export async function launchFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    defaultViewport: VIEWPORT,
    timeout: 120_000,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(60_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async replaceText(text) {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(modifier);
      await page.keyboard.press('a');
      await page.keyboard.up(modifier);
      await page.keyboard.type(text);
    },
    async chooseFiles(open, paths) {
      await page.evaluate(KEEP_FILE_INPUT);
      await open();
      const input = (await page.waitForFunction('window.fileInput')) as ElementHandle<HTMLInputElement>;
      await input.uploadFile(...paths);
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
