import { SECOND } from '#contract/constants.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import type { Framing } from '#contract/schemas/zone-parts.ts';
import type { Slide } from '#domain/playback.ts';
import type { Scene } from '../context.ts';
import * as css from '../stage.css.ts';
import { decoders } from './decoders.ts';
import { layoutPicture } from './layout-picture.ts';
import { isFaultOfFile, type Picture, pictureOf } from './picture.ts';
import { noteLength } from './video-lengths.ts';
import type { ZoneClock } from './zone-clock.ts';

/** A video holds a decoder while it waits, so it is loaded no earlier than this. */
export const VIDEO_AHEAD = 5 * SECOND;
/** A timer that is late, or a clock that is corrected, by less than this changes no slide out of turn. */
export const LEEWAY = SECOND;

interface Loading {
  slide: Slide;
  picture: Picture;
  since: number;
  /** `crowded`: a video that failed ahead of its turn, perhaps only for want of a decoder. */
  state: 'loading' | 'ready' | 'crowded';
  /** Its turn has come. */
  due: boolean;
  /** How many other videos held a decoder when it began. */
  beside: number;
}

interface Owner {
  clock: ZoneClock;
  /** A slide has loaded, or has failed to. */
  onLoaded(): void;
  onBroken(media: Playable, cause: string, heldElsewhere: boolean): void;
  freeDecoder(): void;
}

export function discard(picture: Picture): void {
  picture.release();
  picture.element.remove();
}

export function samePicture(one: Slide, other: Slide): boolean {
  if (one.layout || other.layout)
    return one.layout?.id === other.layout?.id && one.campaign?.publication === other.campaign?.publication;
  return one.media.id === other.media.id && one.file?.hash === other.file?.hash && one.media.url === other.media.url;
}

/** Loads one slide at a time, unseen, and finds a decoder for it if it is a video. */
export class SlideLoader {
  #current: Loading | undefined;

  constructor(
    private readonly box: HTMLElement,
    private readonly framing: Framing,
    private readonly scene: Scene,
    private readonly owner: Owner,
  ) {}

  get current(): Readonly<Loading> | undefined {
    return this.#current;
  }

  needsDecoder({ media }: Slide): boolean {
    return media?.kind === 'video' && !this.scene.context.thumbnailOf;
  }

  /** Whether the slide's picture is ready. If not, it is on its way. */
  obtain(slide: Slide): boolean {
    const ahead = this.#current && samePicture(this.#current.slide, slide) ? this.#current : undefined;
    if (ahead?.state === 'ready') return true;
    const isVideo = this.needsDecoder(slide);
    // Some devices leave a video waiting for a decoder, where others refuse it.
    const stuck = isVideo && ahead && ahead.beside > 0 && performance.now() - ahead.since > VIDEO_AHEAD - LEEWAY;
    if (ahead?.state === 'loading' && !stuck) {
      ahead.due = true;
      decoders.keep(ahead.picture.element);
      return false;
    }
    this.drop();
    if (isVideo && (ahead || !decoders.hasSpare())) this.owner.freeDecoder();
    if (isVideo && !decoders.hasSpare()) decoders.reclaim();
    void this.load(slide, true, ahead?.beside);
    return false;
  }

  /** `failedBeside` is the number of videos beside which the same has just failed to load ahead. */
  async load(slide: Slide, due: boolean, failedBeside?: number): Promise<void> {
    const beside = this.needsDecoder(slide) ? decoders.inUse() : 0;
    const picture = slide.layout
      ? layoutPicture(slide, this.framing, this.scene, this.owner.clock)
      : pictureOf(slide, this.framing, this.scene, () => this.owner.clock.time() - slide.start);
    const loading: Loading = { slide, picture, since: performance.now(), state: 'loading', due, beside };
    this.#current = loading;
    picture.element.classList.add(css.waiting);
    this.box.append(picture.element);
    if (!due && this.needsDecoder(slide)) decoders.lend(picture.element, () => this.drop());
    const fault = await picture.loaded;
    if (this.#current !== loading) return;

    const crowded = fault !== undefined && beside > 0 && !isFaultOfFile(fault);
    if (fault === undefined) {
      loading.state = 'ready';
      if (slide.media && picture.element instanceof HTMLVideoElement) noteLength(slide.media, picture.element);
      if (failedBeside !== undefined && beside < failedBeside) decoders.limitTo(failedBeside);
    } else if (crowded && !due) {
      Object.assign(loading, { state: 'crowded', due: false });
      discard(picture);
    } else {
      this.drop();
      const heldElsewhere = crowded && decoders.holds(this.scene.context.urlOf(slide.file?.hash ?? ''));
      if (slide.media && !(crowded && decoders.reclaim())) this.owner.onBroken(slide.media, fault, heldElsewhere);
    }
    this.owner.onLoaded();
  }

  drop(): void {
    if (this.#current) discard(this.#current.picture);
    this.#current = undefined;
  }

  /** Hands over the picture that has loaded. */
  take(): Picture {
    const { picture } = this.#current as Loading;
    this.#current = undefined;
    return picture;
  }
}
