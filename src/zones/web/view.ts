import { MINUTE, SECOND } from '#contract/constants.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { fillWith } from '#domain/device-fields.ts';
import type { Scene, ZoneHandle, ZoneView } from '#stage/context.ts';
import { withTimeout } from '#stage/elements.ts';
import { type Picture, webPage } from '#stage/slideshow/picture.ts';
import * as css from '#stage/stage.css.ts';

/** A slow page does not hold up its layout for longer. */
const READY_WITHIN = 3 * SECOND;
const TRY_AGAIN = MINUTE;

function mountPage(box: HTMLElement, { url, refresh }: ZoneOf<'web'>, scene: Scene): ZoneHandle {
  let shown: Picture | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let started = false;
  let stopped = false;

  /** Loads behind the page that is showing, so that a reload does not flash, and one that fails leaves it there. */
  async function load(): Promise<void> {
    const page = webPage(url, scene);
    page.element.classList.add(css.waiting);
    box.append(page.element);
    const fault = await page.loaded;
    if (fault) page.element.remove();
    else {
      page.element.classList.remove(css.waiting);
      shown?.element.remove();
      shown = page;
      if (started && !stopped) page.show?.();
    }
    const pause = fault ? TRY_AGAIN : refresh * MINUTE;
    if (pause > 0 && !stopped && !scene.context.still) timer = setTimeout(load, pause);
  }

  return {
    ready: withTimeout(load(), READY_WITHIN, undefined),
    start() {
      started = true;
      shown?.show?.();
    },
    update: () => shown?.update?.(),
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}

/** A page that cannot be shown leaves its zone empty. That may change while the zone plays. */
export const view: ZoneView<'web'> = {
  mount(box, zone, scene) {
    // The server lists addresses as they were typed, and this zone's has been filled in.
    function isSkipped(): boolean {
      const { content, device } = scene.context;
      return (content.skipped_pages ?? []).some((url) => fillWith(device?.values)(url, 'address') === zone.url);
    }
    let page = isSkipped() ? undefined : mountPage(box, zone, scene);
    let started = false;
    return {
      ready: page?.ready,
      start() {
        started = true;
        page?.start?.();
      },
      update() {
        if (isSkipped()) {
          page?.stop?.();
          page = undefined;
          box.textContent = '';
        } else if (page) page.update?.();
        else {
          page = mountPage(box, zone, scene);
          if (started) page.start?.();
        }
      },
      stop: () => page?.stop?.(),
    };
  },
};
