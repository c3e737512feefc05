import { type Embed, embedOf } from '#domain/embed-links.ts';
import type { Scene } from './context.ts';
import { element, sandboxedFrame } from './elements.ts';
import type { Picture } from './slideshow/picture.ts';
import * as css from './stage.css.ts';

/** A player that is refused its sound does not start at all, so the browser is asked first. */
function maySound(): boolean {
  const probe = new Audio();
  probe.play().catch(() => {});
  const allowed = !probe.paused;
  probe.pause();
  return allowed;
}

/** Another site's player for a link. It starts as it loads, so it has a frame only while it is shown. */
export function embeddedPlayer(link: string, scene: Scene, muted: boolean): Omit<Picture, 'loaded'> {
  const holder = element('div', css.layer);
  /** Whether the frame was meant to sound. Undefined while there is none. */
  let sounding: boolean | undefined;

  function show(): void {
    const { volume, still, onSound } = scene.context;
    const wanted = !muted && !still && volume > 0;
    if (wanted === sounding) return;
    const audible = wanted && maySound();
    const { url, kind } = embedOf(link, { autoplay: !still, muted: !audible }) as Embed;
    const frame = sandboxedFrame(url, audible || kind === 'video');
    frame.classList.remove(css.page);
    if (kind === 'video') {
      frame.allow += '; encrypted-media';
      // A touch would pause it for good.
      frame.classList.add(css.picture);
      if (wanted) onSound?.(!audible);
    }
    hide();
    holder.append(frame);
    sounding = wanted;
  }

  function hide(): void {
    holder.textContent = '';
    sounding = undefined;
  }

  return { element: holder, show, hide, update: () => void (sounding === undefined || show()), release: hide };
}
