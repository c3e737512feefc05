import { MINUTE, SECOND } from '#contract/constants.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import type { Framing } from '#contract/schemas/zone-parts.ts';
import { createSequence, type Slide } from '#domain/playback.ts';
import type { Scene, ZoneHandle, ZonePlay } from '../context.ts';
import * as css from '../stage.css.ts';
import { type Picture, pictureOf } from './picture.ts';
import { runTransition } from './transitions.ts';

/** How long a broken item is left out before it gets another try. */
const RETRY_BROKEN_AFTER = 10 * MINUTE;
const LOOK_AGAIN = 5 * SECOND;

interface Cue {
  slide: Slide;
  picture: Picture;
}

function discard({ picture }: Cue): void {
  picture.release();
  picture.element.remove();
}

/** Plays slides one after another in a box. Each loads unseen while the one before it plays, so there is no gap. */
export class Slideshow implements ZoneHandle {
  readonly #nextSlide: () => Slide | undefined;
  readonly #brokenAt = new Map<number, number>();
  #current: Cue | undefined;
  /** The play under way. It keeps the place at which it began, which with its start tells it from every other. */
  #record: ZonePlay | undefined;
  #shownSince: number | undefined;
  #loading: Cue | undefined;
  #upcoming: Promise<Cue | undefined>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #state: 'waiting' | 'playing' | 'changing' | 'stopped' = 'waiting';
  readonly ready: Promise<unknown>;

  constructor(
    private readonly box: HTMLElement,
    item: Pick<PlaylistItem, 'media_id' | 'playlist_id'>,
    private readonly framing: Framing,
    private readonly scene: Scene,
    /** Asked before each slide. If it gives a promise, something else has the box until that resolves. */
    private readonly interlude?: () => Promise<void> | undefined,
  ) {
    const root = { ...item, duration: null, transition: 'none' } as const;
    this.#nextSlide = createSequence(scene.context.content, root, (media) => this.#allows(media));
    this.#upcoming = this.#prepare();
    this.ready = this.#upcoming;
  }

  start(): void {
    void this.#advance();
  }

  update(): void {
    this.#current?.picture.update?.();
    if (this.#state === 'playing' && !(this.#current && this.#allows(this.#current.slide.media))) void this.#advance();
  }

  stop(): void {
    this.#finish();
    this.#state = 'stopped';
    for (const cue of [this.#current, this.#loading]) if (cue) discard(cue);
  }

  #allows(media: Playable): boolean {
    const brokenFor = performance.now() - (this.#brokenAt.get(media.id) ?? -Infinity);
    return brokenFor > RETRY_BROKEN_AFTER && this.scene.context.allows(media);
  }

  #skip(media: Playable, cause: string): void {
    this.#brokenAt.set(media.id, performance.now());
    this.scene.context.onBroken?.(media, cause);
  }

  /** The next slide that loads. An image or a page that follows itself simply stays. */
  async #prepare(): Promise<Cue | undefined> {
    for (let slide = this.#nextSlide(); slide; slide = this.#nextSlide()) {
      const shown = this.#current;
      if (shown?.slide.media === slide.media && shown.slide.file === slide.file && !shown.picture.play)
        return { slide, picture: shown.picture };

      const cue = { slide, picture: pictureOf(slide, this.framing, this.scene) };
      this.#loading = cue;
      cue.picture.element.classList.add(css.waiting);
      this.box.append(cue.picture.element);
      const fault = await cue.picture.loaded;
      if (this.#state === 'stopped') return undefined;
      if (fault === undefined) return cue;
      discard(cue);
      this.#skip(slide.media, fault);
    }
    return undefined;
  }

  /** Stops the slide, and adds its time to the play. */
  #halt(): void {
    clearTimeout(this.#timer);
    if (!this.#record || this.#shownSince === undefined) return;
    this.#current?.picture.pause?.();
    this.#record.duration += Math.round(performance.now() - this.#shownSince);
    this.#shownSince = undefined;
  }

  #finish(): void {
    this.#halt();
    if (this.#record) this.scene.context.onPlayed?.(this.#record);
    this.#record = undefined;
  }

  async #advance(): Promise<void> {
    if (this.#state === 'changing' || this.#state === 'stopped') return;
    this.#state = 'changing';
    clearTimeout(this.#timer);

    const interlude = this.interlude?.();
    if (interlude) {
      this.#halt();
      this.#current?.picture.hide?.();
      if (!(await this.#upcoming)?.slide.continues) this.#finish();
      await interlude;
    }

    let cue = await this.#upcoming;
    // The rules may have changed since it was chosen.
    if (this.#state === 'changing' && !(cue && this.#allows(cue.slide.media))) {
      if (cue && cue.picture !== this.#current?.picture) discard(cue);
      cue = await this.#prepare();
    }
    if (this.#state !== 'changing') return;
    if (cue?.slide.continues && cue.slide.media === this.#current?.slide.media) this.#halt();
    else this.#finish();
    this.#state = 'playing';
    // A transition would bring back the slide from before the interlude.
    if (cue) this.#play(interlude ? { ...cue, slide: { ...cue.slide, transition: 'none' } } : cue);
    else this.#rest();
  }

  #play(cue: Cue): void {
    const { slide, picture } = cue;
    const old = this.#current;
    [this.#current, this.#loading] = [cue, undefined];
    picture.element.classList.remove(css.waiting);
    picture.show?.();
    if (old && old.picture !== picture)
      runTransition(old.picture.element, picture.element, slide.transition, () => discard(old));
    this.#upcoming = Promise.resolve(undefined);
    if (this.scene.context.still) return;

    this.#record ??= {
      zone: this.scene.place,
      started_at: Math.round(this.scene.context.now()),
      duration: 0,
      media_id: slide.media.id,
      media_name: slide.media.name,
    };
    this.#shownSince = performance.now();
    if (slide.seconds) this.#timer = setTimeout(() => this.#advance(), slide.seconds * SECOND);
    picture.play?.((fault) => {
      if (fault) this.#skip(slide.media, fault);
      void this.#advance();
    });
    this.#upcoming = this.#prepare();
  }

  /** With nothing to play, the last picture stays, unless it is no longer allowed. */
  #rest(): void {
    if (this.#current && !this.scene.context.allows(this.#current.slide.media)) {
      discard(this.#current);
      this.#current = undefined;
    }
    this.#upcoming = Promise.resolve(undefined);
    if (!this.scene.context.still) this.#timer = setTimeout(() => this.#advance(), LOOK_AGAIN);
  }
}
