import { SECOND } from '#contract/constants.ts';
import type { Framing } from '#contract/schemas/zone-parts.ts';
import type { Scene } from '#stage/context.ts';
import { pictureAt } from '#stage/slideshow/picture.ts';
import * as css from '#stage/stage.css.ts';
import type { Offer } from '../schema.ts';
import type { Loaded } from './supply.ts';

/** How far a video may run over, or lag behind, the length that was booked. */
const OVERRUN = 5 * SECOND;

/** `unseen` is no fault of the ad's: the page was hidden, or the zone was taken away. */
type Ending = 'played' | 'unseen' | { fault: string };

export interface Spot extends Loaded {
  play(): Promise<Ending>;
  update(): void;
}

/** One ad's element. It loads unseen, and plays once. */
export function spotOf(box: HTMLElement, ad: Offer, file: Blob, framing: Framing, scene: Scene): Spot {
  const url = URL.createObjectURL(file);
  const picture = pictureAt(url, ad.kind === 'video' ? 'video' : 'image', framing, scene);
  const { element } = picture;
  element.classList.add(css.waiting);
  box.append(element);
  let end: ((ending: Ending) => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hide = (): void => end?.('unseen');

  function timeUp(): void {
    const behind = element instanceof HTMLVideoElement && element.currentTime * SECOND < ad.duration;
    end?.(behind ? { fault: 'The video has stalled' } : 'played');
  }

  return {
    loaded: picture.loaded,
    update: () => picture.update?.(),
    play: () =>
      new Promise((resolve) => {
        end = resolve;
        element.classList.remove(css.waiting);
        document.addEventListener('visibilitychange', hide);
        timer = setTimeout(timeUp, ad.duration + (picture.play ? OVERRUN : 0));
        picture.play?.((fault) => resolve(fault ? { fault } : 'played'));
      }),
    release() {
      hide();
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', hide);
      picture.release();
      element.remove();
      URL.revokeObjectURL(url);
    },
  };
}
