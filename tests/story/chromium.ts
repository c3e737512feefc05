import type { Page } from '@playwright/test';
import { type Driver, VIEWPORT } from './driver.ts';

export async function driveChromium(page: Page): Promise<Driver> {
  await page.setViewportSize(VIEWPORT);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async replaceText(text) {
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
    async chooseFiles(open, paths) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
      await chooser.setFiles(paths);
    },
    screenshot: () => page.screenshot({ caret: 'initial' }),
    close: () => page.close(),
  };
}
