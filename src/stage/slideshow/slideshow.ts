import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import type { Framing } from '#contract/schemas/zone-parts.ts';
import type { Root } from '#domain/play-lengths.ts';
import { type PlaybackRules, type Slide, slideAt, versionOf } from '#domain/playback.ts';
import { contentUsedBy } from '#domain/references.ts';
import type { Scene, ZoneHandle } from '../context.ts';
import * as css from '../stage.css.ts';
import { decoders } from './decoders.ts';
import { frozenFrame, type Picture } from './picture.ts';
import { PlayCounter } from './play-counter.ts';
import { discard, LEEWAY, SlideLoader, samePicture, VIDEO_AHEAD } from './slide-loader.ts';
import { runTransition } from './transitions.ts';
import { lengthOf, measureVideos } from './video-lengths.ts';
import { seeksWell } from './video-step.ts';
import { ZoneClock } from './zone-clock.ts';

/** How long a broken item is left out before it gets another try. */
const RETRY_BROKEN_AFTER = 10 * MINUTE;
const LOOK_AGAIN = 5 * SECOND;
interface Shown {
  slide: Slide;
  picture: Picture;
  /** When it is to end, by `performance.now()`. */
  until: number;
  /** Its picture cannot go on, and only fills the box until another has loaded. */
  spent?: boolean;
}

/** Shows in a box whichever slide the clock names. Each loads unseen while the one before it plays, so there is no gap. */
export class Slideshow implements ZoneHandle {
  readonly #clock: ZoneClock;
  readonly #loader: SlideLoader;
  readonly #plays: PlayCounter;
  readonly #brokenAt = new Map<string, number>();
  #shown: Shown | undefined;
  /** The start of the slide before which an interlude has had its chance. */
  #offeredAt: number | undefined;
  #afterInterlude = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #state: 'waiting' | 'playing' | 'interlude' | 'stopped' = 'waiting';
  #measured = false;
  readonly ready: Promise<unknown>;

  constructor(
    box: HTMLElement,
    private readonly root: Root,
    framing: Framing,
    private readonly scene: Scene,
    /** Asked before each slide. If it gives a promise, something else has the box until that resolves. */
    private readonly interlude?: () => Promise<void> | undefined,
  ) {
    this.#clock = new ZoneClock(scene);
    this.#loader = new SlideLoader(box, framing, scene, {
      clock: this.#clock,
      onLoaded: () => this.#catchUp(),
      onBroken: (...fault) => this.#skip(...fault),
      freeDecoder: () => this.#freeDecoder(),
    });
    this.#plays = new PlayCounter(scene);
    this.ready = this.#prepare();
  }

  start(): void {
    this.#state = 'playing';
    this.#catchUp();
  }

  update(): void {
    this.#shown?.picture.update?.();
    this.#catchUp();
  }

  halt(): void {
    this.#end();
    this.#freeDecoder();
  }

  stop(): void {
    this.#end();
    if (this.#shown) discard(this.#shown.picture);
  }

  #end(): void {
    this.#state = 'stopped';
    clearTimeout(this.#timer);
    this.#plays.finish();
    this.#loader.drop();
  }

  /** Loads the first slide while another layout still plays. */
  async #prepare(): Promise<void> {
    const { content, urlOf, still } = this.scene.context;
    const used = contentUsedBy({ media: [this.root.media_id ?? 0], playlists: [this.root.playlist_id ?? 0] }, content);
    const measuring = still ? undefined : measureVideos(used.media, urlOf);
    if (measuring) await measuring;
    this.#measured = true;
    while (this.#state === 'waiting' && !this.#loader.current) {
      const slide = this.#slideAt(this.#clock.time());
      if (!slide || (this.#loader.needsDecoder(slide) && !decoders.hasSpare())) return;
      await this.#loader.load(slide, false);
    }
    this.#catchUp();
  }

  #works(media: Playable | undefined): boolean {
    if (!media) return true;
    const brokenFor = performance.now() - (this.#brokenAt.get(versionOf(media)) ?? -Infinity);
    return brokenFor > RETRY_BROKEN_AFTER && this.scene.context.allows(media);
  }

  #skip(media: Playable, cause: string, heldElsewhere = false): void {
    this.#brokenAt.set(versionOf(media), performance.now());
    this.scene.context.onBroken?.(media, cause, heldElsewhere);
  }

  #rules(): PlaybackRules {
    const { allows, inHours } = this.scene.context;
    return { allows, inHours, lengthOf, seed: this.#clock.seed() };
  }

  /** An item that is broken here keeps its time, which the others fill, so the zone stays in step with other screens. */
  #slideAt(time: number): Slide | undefined {
    const { content, rotationsOf } = this.scene.context;
    const rules = this.#rules();
    const due = slideAt(content, this.root, { ...rules, rotations: rotationsOf?.(this.scene.place) }, time);
    if (!due || this.#works(due.media)) return due;
    const from = due.playStart;
    const other = slideAt(content, this.root, { ...rules, allows: (media) => this.#works(media) }, time - from);
    if (!other) return undefined;
    const end = Math.min(due.end, from + other.end);
    return { ...other, start: from + other.start, playStart: from + other.playStart, end };
  }

  /** The slide that is due, and the time. A small step back of the clock does not bring the last one back. */
  #due(): { slide: Slide | undefined; time: number } {
    const time = this.#clock.time();
    const early = (this.#shown?.slide.start ?? -Infinity) - time;
    const begun = early > 0 && early < LEEWAY ? this.#slideAt(time + early) : undefined;
    return { slide: begun && this.#isShown(begun) ? begun : this.#slideAt(time), time };
  }

  #isShown(slide: Slide): boolean {
    return this.#hasPictureOf(slide) && this.#shown?.slide.start === slide.start;
  }

  /** A picture that follows itself simply stays. A video then loops, where the browser does that well. A layout starts anew. */
  #canStay(slide: Slide): boolean {
    return !slide.layout && this.#hasPictureOf(slide) && (seeksWell() || !this.#loader.needsDecoder(slide));
  }

  #hasPictureOf(slide: Slide): boolean {
    return this.#shown !== undefined && !this.#shown.spent && samePicture(this.#shown.slide, slide);
  }

  /** Brings the box up to the clock, and sees that it is called again. Calling it more often does no harm. */
  #catchUp(): void {
    if (this.#state !== 'playing' || !this.#measured) return;
    clearTimeout(this.#timer);
    const awaited =
      this.#loader.current?.due && this.#works(this.#loader.current.slide.media) ? this.#loader.current : undefined;
    if (awaited?.state === 'loading') return;
    // What loads for longer than it lasts would never be seen, so it stands in until the next has loaded.
    if (awaited && performance.now() - awaited.since > LEEWAY && this.#clock.time() >= awaited.slide.end)
      this.#show(awaited.slide);

    const { slide } = this.#due();
    if (!slide) return this.#idle();
    if (!this.#isShown(slide)) {
      if (this.#shown && this.#clock.isOverAt(slide.start)) return this.#waitForEnd();
      if (this.#offeredAt !== slide.start && this.#startInterlude(slide)) return;
      if (!this.#canStay(slide) && !this.#loader.obtain(slide)) return;
      this.#show(slide);
    }
    if (!this.scene.context.still) this.#lookAhead(slide);
  }

  /** An item that began now would only flash up, and count as a play. */
  #waitForEnd(): void {
    this.#loader.drop();
    this.#timer = setTimeout(() => this.#catchUp(), LOOK_AGAIN);
  }

  #lookAhead(slide: Slide): void {
    const shown = this.#shown as Shown;
    let wait = slide.end - this.#clock.time();
    Object.assign(shown, { slide, until: performance.now() + wait });
    const next = this.#slideAt(slide.end) ?? slide;
    shown.picture.follow?.(
      () => this.#clock.time() - slide.start,
      this.#canStay(next) ? Infinity : slide.end - slide.start,
    );

    if (this.#loader.current && !samePicture(this.#loader.current.slide, next)) this.#loader.drop();
    if (!this.#loader.current && !this.#canStay(next)) {
      // A layout may hold videos.
      if ((next.layout || this.#loader.needsDecoder(next)) && wait > VIDEO_AHEAD) wait -= VIDEO_AHEAD;
      else if (this.#loader.needsDecoder(next) && !decoders.hasSpare()) wait = Math.min(wait, SECOND / 2);
      else void this.#loader.load(next, false);
    }
    this.#timer = setTimeout(() => this.#catchUp(), Math.ceil(Math.min(wait, MINUTE)));
  }

  /** The video that has ended leaves its last frame in the box, as do those of a layout. */
  #freeDecoder(): void {
    const shown = this.#shown;
    if (shown?.slide.layout) {
      shown.picture.pause?.();
      shown.spent = true;
    }
    if (!(shown?.picture.element instanceof HTMLVideoElement)) return;
    const frame = frozenFrame(shown.picture.element);
    discard(shown.picture);
    this.#plays.pause();
    Object.assign(shown, { picture: frame, spent: true });
  }

  #show(slide: Slide): void {
    if (slide.layout) this.#freeDecoder();
    const old = this.#shown;
    const picture = old && this.#canStay(slide) ? old.picture : this.#loader.take();
    decoders.keep(picture.element);
    this.#shown = { slide, picture, until: Infinity };
    picture.element.classList.remove(css.waiting);
    picture.show?.(slide);
    if (old && old.picture !== picture) {
      old.picture.pause?.();
      // A transition would bring back the slide from before the interlude.
      const transition = this.#afterInterlude ? 'none' : slide.transition;
      runTransition(old.picture.element, picture.element, transition, () => discard(old.picture));
    }
    if (this.scene.context.still) return;

    this.#clock.run();
    const jumped = old !== undefined && old.slide.end !== slide.start && performance.now() < old.until;
    this.#plays.show(slide, this.#clock.origin(), jumped);
    this.#afterInterlude = false;
    picture.follow?.(() => this.#clock.time() - slide.start, slide.end - slide.start);
    picture.play?.((fault) => {
      if (!fault || !slide.media || this.#shown?.picture !== picture) return;
      this.#shown.spent = true;
      this.#skip(slide.media, fault);
      this.#catchUp();
    });
  }

  /**
   * Whether an interlude takes the box. Other screens have other ads, so the zone then leaves their step and goes on from
   * the start of the slide, which would otherwise be cut or never seen.
   */
  #startInterlude(slide: Slide | undefined): boolean {
    this.#offeredAt = slide?.start;
    const interlude = this.interlude?.();
    if (!interlude) return false;
    this.#state = 'interlude';
    if (slide) this.#clock.hold(slide.start);
    if (slide && slide.playStart < slide.start) this.#plays.pause();
    else this.#plays.finish();
    this.#shown?.picture.pause?.();
    this.#shown?.picture.hide?.();
    void interlude.then(() => {
      if (this.#state === 'stopped') return;
      [this.#state, this.#afterInterlude] = ['playing', true];
      this.#catchUp();
    });
    return true;
  }

  /** With nothing to play, the last picture stays, unless it is no longer allowed. */
  #idle(): void {
    this.#plays.finish();
    this.#loader.drop();
    const { content, allows } = this.scene.context;
    const media = this.#shown?.slide.media;
    const isEmpty = (): boolean => !slideAt(content, this.root, this.#rules(), 0);
    if (this.#shown && ((media && !allows(media)) || isEmpty())) {
      discard(this.#shown.picture);
      this.#shown = undefined;
    } else if (this.#shown) {
      this.#shown.picture.pause?.();
      this.#shown.spent = true;
    }
    if (!this.scene.context.still && !this.#startInterlude(undefined))
      this.#timer = setTimeout(() => this.#catchUp(), LOOK_AGAIN);
  }
}
