import { SECOND } from '#contract/constants.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import type { Framing } from '#contract/schemas/zone-parts.ts';
import { fillWith } from '#domain/device-fields.ts';
import { embedOf } from '#domain/embed-links.ts';
import type { Slide } from '#domain/playback.ts';
import type { Scene } from '../context.ts';
import { element, pagePlaceholder, sandboxedFrame, withTimeout } from '../elements.ts';
import { embeddedPlayer } from '../embedded-player.ts';
import { failsToLoad, isReachable } from '../reachability.ts';
import * as css from '../stage.css.ts';
import { decoders } from './decoders.ts';
import { joinAt, keepInStep, offBy, seeksWell } from './video-step.ts';

const LOAD_WITHIN = 20 * SECOND;
const STALLED_AFTER = 10 * SECOND;
/** In milliseconds: a video that is joined later than this, or has this much more time than its length, seeks or repeats. */
const SLACK = 250;
const NO_PICTURE = 'The video has no picture that can be decoded';

/** One slide's element. */
export interface Picture {
  element: HTMLElement;
  /** Gives the reason if it cannot be shown. */
  loaded: Promise<string | undefined>;
  /** Keeps a video at the milliseconds that `offset` gives. It repeats if it is shorter than `length`. */
  follow?(offset: () => number, length: number): void;
  /** For what has a length of its own. `onEnd` gets the reason if it broke off. */
  play?(onEnd: (fault?: string) => void): void;
  /** For what must not run unseen: it has come into view, or stays there. */
  show?(slide?: Slide): void;
  /** Something else has its place for a while. */
  hide?(): void;
  update?(): void;
  pause?(): void;
  release(): void;
}

function image(url: string): Picture {
  const img = Object.assign(element('img', css.layer), { alt: '', src: url, draggable: false });
  const loaded = new Promise<string | undefined>((resolve) => {
    const drawable = (): void => resolve(undefined);
    // Decoding ahead spares a blank frame, but may be refused for a large image that draws well enough.
    // Chromium never frees an image that is released while its decoding waits for the file.
    img.onload = () => img.decode().then(drawable, drawable);
    img.onerror = () => resolve('The image cannot be decoded');
  });
  return {
    element: img,
    loaded,
    release() {
      img.onload = img.onerror = null;
      img.removeAttribute('src');
    },
  };
}

/** Whether a video would fail in this way with a decoder to spare. Only Chromium names the part that gave up. */
export function isFaultOfFile(fault: string): boolean {
  return fault === NO_PICTURE || fault.includes('DEMUXER');
}

/** With `startAt`, it is loaded only once it stands at that many milliseconds. */
function video(url: string, { muted }: Framing, scene: Scene, startAt?: () => number): Picture {
  const clip = Object.assign(element('video', css.layer), {
    preload: 'auto',
    playsInline: true,
    muted: true,
    src: url,
  });
  decoders.take(clip);
  let offset: (() => number) | undefined;
  const step = keepInStep(clip, () => offset?.() ?? 0);
  const cause = (): string => clip.error?.message || 'The video cannot be decoded';
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let blocked = false;

  function update(): void {
    clip.volume = scene.context.volume;
    const silent = muted || scene.context.volume === 0;
    if (clip.muted === silent) return;
    // Unmuting without leave would pause it, so the next video tries again.
    clip.muted = silent || blocked;
  }

  async function run(): Promise<void> {
    try {
      await clip.play();
    } catch (error) {
      if ((error as Error).name !== 'NotAllowedError' || clip.muted) return;
      blocked = clip.muted = true;
      await clip.play().catch(() => {});
    }
    if (blocked || !clip.muted) scene.context.onSound?.(blocked);
  }

  function resume(): void {
    if (clip.paused && !clip.ended && !document.hidden) void run();
  }

  function pause(): void {
    document.removeEventListener('visibilitychange', resume);
    clearInterval(watchdog);
    watchdog = undefined;
    clip.onended = clip.onerror = clip.onpause = clip.ontimeupdate = null;
    clip.pause();
  }

  return {
    element: clip,
    loaded: new Promise((resolve) => {
      // A browser that lacks the picture's codec may still take the sound.
      clip.onloadeddata = () => {
        const late = startAt?.() ?? 0;
        if (clip.videoWidth === 0) return resolve(NO_PICTURE);
        if (late < (seeksWell() ? SLACK : offBy().seek * SECOND)) return resolve(undefined);
        clip.onseeked = () => resolve(undefined);
        clip.currentTime = (late / SECOND) % clip.duration;
      };
      clip.onerror = () => resolve(cause());
    }),
    follow(given, length) {
      offset = given;
      clip.loop = length > clip.duration * SECOND + SLACK;
    },
    play(onEnd) {
      if (offset) joinAt(clip, offset());
      // A tap since it began lets a video that follows itself have its sound.
      if (navigator.userActivation?.hasBeenActive !== false) blocked = false;
      update();
      // It plays on, and is still watched.
      if (watchdog) return void run();
      let moved = true;
      clip.ontimeupdate = () => {
        moved = true;
        if (offset) step();
      };
      watchdog = setInterval(() => {
        // A browser may hold a video in a hidden tab, which is no fault of the video's.
        if (!moved && !clip.ended) onEnd(document.hidden ? undefined : 'The video has stalled');
        moved = false;
      }, STALLED_AFTER);
      clip.onended = () => onEnd();
      clip.onerror = () => onEnd(cause());
      clip.onpause = resume;
      document.addEventListener('visibilitychange', resume);
      void run();
    },
    update,
    pause,
    release() {
      pause();
      clip.onloadeddata = clip.onseeked = null;
      decoders.release(clip);
      // Without this a browser keeps the decoder until it next collects garbage.
      clip.removeAttribute('src');
      clip.load();
    },
  };
}

/** A site may refuse both questions and be framed all the same, so they count only while the server is out of reach too. */
async function reachFault(url: string, { isOffline }: Scene['context']): Promise<string | undefined> {
  if (!isOffline?.() || (await isReachable(url))) return undefined;
  return (await failsToLoad(url)) && isOffline() ? 'The page cannot be reached' : undefined;
}

export function webPage(url: string, scene: Scene, muted = false): Picture {
  const { context } = scene;
  if (context.thumbnailOf) return { element: pagePlaceholder(url), loaded: Promise.resolve(undefined), release() {} };
  const embed = embedOf(url);
  if (embed) return { ...embeddedPlayer(url, scene, muted), loaded: reachFault(embed.url, context) };
  const frame = sandboxedFrame(url, !muted && context.volume > 0);
  // A page that is still loading its last advertisement is as good as there.
  const loaded = withTimeout(
    new Promise<undefined>((resolve) => frame.addEventListener('load', () => resolve(undefined))),
    LOAD_WITHIN / 2,
    undefined,
  );
  const fault = reachFault(url, context).then((found) => found ?? loaded);
  return { element: frame, loaded: fault, release() {} };
}

/** Puts a copy of a video's frame behind it, which needs no decoder. */
export function frozenFrame(clip: HTMLVideoElement): Picture {
  const canvas = Object.assign(element('canvas', clip.className), { width: clip.videoWidth, height: clip.videoHeight });
  canvas.style.objectFit = clip.style.objectFit;
  canvas.getContext('2d')?.drawImage(clip, 0, 0);
  clip.before(canvas);
  return { element: canvas, loaded: Promise.resolve(undefined), release() {} };
}

/** A file as an image or as a video. */
export function pictureAt(
  url: string,
  kind: 'image' | 'video',
  framing: Framing,
  scene: Scene,
  startAt?: () => number,
): Picture {
  const picture = kind === 'image' ? image(url) : video(url, framing, scene, startAt);
  picture.element.classList.add(css.picture);
  picture.element.style.objectFit = framing.fit;
  let abandon = (_reason: string): void => {};
  const loaded = new Promise<string | undefined>((resolve) => {
    abandon = resolve;
    void picture.loaded.then(resolve);
  });
  return {
    ...picture,
    loaded: withTimeout(loaded, LOAD_WITHIN, 'It took too long to load'),
    release() {
      // What is released while it loads never says how that ended.
      abandon('It is no longer needed');
      picture.release();
    },
  };
}

export function pictureOf(
  { media, file }: Slide & { media: Playable },
  framing: Framing,
  scene: Scene,
  offset: () => number,
): Picture {
  const { thumbnailOf, urlOf, device } = scene.context;
  if (!file) return webPage(fillWith(device?.values)(media.url as string, 'address'), scene, framing.muted);
  if (thumbnailOf) return pictureAt(thumbnailOf(media) ?? '', 'image', framing, scene);
  return pictureAt(urlOf(file.hash), media.kind === 'video' ? 'video' : 'image', framing, scene, offset);
}
