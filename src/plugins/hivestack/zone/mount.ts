import { SECOND } from '#contract/constants.ts';
import { sourceKey } from '#contract/plugins.ts';
import type { Scene, ZoneHandle } from '#stage/context.ts';
import { element } from '#stage/elements.ts';
import { Slideshow } from '#stage/slideshow/slideshow.ts';
import * as css from '#stage/stage.css.ts';
import type { Offer } from '../schema.ts';
import type { HivestackZone } from './schema.ts';
import { type Spot, spotOf } from './spot.ts';
import { Supply } from './supply.ts';

/** How long before its turn an ad is asked for. */
const AHEAD = 30 * SECOND;

/** The fallback plays as any playlist does, and ads come between its items. A preview shows only the fallback. */
export function mount(box: HTMLElement, zone: HivestackZone, scene: Scene): ZoneHandle {
  const fallback = box.appendChild(element('div', css.layer));
  const { screen } = scene.context;
  const playlist = { playlist_id: zone.playlist_id, media_id: null };
  if (!screen || zone.item_id === null) return new Slideshow(fallback, playlist, zone, scene);

  const supply = new Supply<Spot>({
    screen,
    path: `/${sourceKey('hivestack', zone.item_id)}`,
    size: () => ({ width: box.clientWidth, height: box.clientHeight }),
    now: () => scene.context.now(),
    load: (ad, file) => spotOf(box, ad, file, zone, scene),
  });
  const gap = zone.gap * SECOND;
  let playing: Spot | undefined;
  let notBefore = 0;

  async function play({ ad, spot }: { ad: Offer; spot: Spot }): Promise<void> {
    playing = spot;
    supply.askIn(Math.max(0, ad.duration + gap - AHEAD));
    fallback.classList.add(css.waiting);
    const startedAt = scene.context.now();
    const ending = await spot.play();
    if (ending !== 'unseen') supply.report(ad, startedAt, ending === 'played' ? undefined : ending.fault);
    spot.release();
    playing = undefined;
    fallback.classList.remove(css.waiting);
    notBefore = performance.now() + gap;
    await interlude();
  }

  function interlude(): Promise<void> | undefined {
    const next = !document.hidden && performance.now() >= notBefore && supply.take();
    return next ? play(next) : undefined;
  }

  const slideshow = new Slideshow(fallback, playlist, zone, scene, interlude);
  return {
    ready: slideshow.ready,
    start() {
      slideshow.start();
      supply.askIn(0);
    },
    update() {
      slideshow.update();
      playing?.update();
    },
    halt() {
      supply.stop();
      slideshow.halt();
    },
    stop() {
      supply.stop();
      slideshow.stop();
      playing?.release();
    },
  };
}
