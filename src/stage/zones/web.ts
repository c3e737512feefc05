import { MINUTE } from '#contract/constants.ts';
import { type Picture, webPage } from '../reel/picture.ts';
import type { ZoneKind } from '../setting.ts';
import * as css from '../stage.css.ts';

export const web: ZoneKind<'web'> = {
  blank: { url: 'https://example.com/', refresh: 0 },
  mount(box, { url, refresh }, scene) {
    let shown: Picture | undefined;
    let timer: ReturnType<typeof setInterval> | undefined;

    /** Loads behind the page that is showing, so that a reload does not flash. */
    async function load(): Promise<void> {
      const page = webPage(url, scene);
      page.element.classList.add(css.waiting);
      box.append(page.element);
      await page.loaded;
      page.element.classList.remove(css.waiting);
      shown?.element.remove();
      shown = page;
    }

    return {
      ready: load(),
      start() {
        // Offline, the page that is there is better than the browser's own about the network.
        if (refresh > 0 && !scene.setting.still)
          timer = setInterval(() => navigator.onLine && load(), refresh * MINUTE);
      },
      stop: () => clearInterval(timer),
    };
  },
};
