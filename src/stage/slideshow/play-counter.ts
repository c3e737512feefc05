import { SECOND } from '#contract/constants.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import type { Slide } from '#domain/playback.ts';
import type { Scene } from '../context.ts';

interface Running {
  slide: Slide & { media: Playable };
  /** The place at which it began, which with its start tells it from every other play. */
  zone: number;
  due: number | undefined;
  /** By `performance.now()`, so that a correction of the clock dates it right too. */
  began: number;
  shownSince: number | undefined;
  duration: number;
}

/** Turns the slides that a zone shows into plays. */
export class PlayCounter {
  #running: Running | undefined;

  constructor(private readonly scene: Scene) {}

  /** `origin` is that of a zone which follows the clock. `jumped` says that the slide did not come in its turn. */
  show(slide: Slide, origin: number | undefined, jumped: boolean): void {
    // A layout's own zones count their plays.
    if (slide.layout) return this.finish();
    const now = performance.now();
    this.pause();
    const last = this.#running;
    const continues =
      last?.slide.media.id === slide.media.id &&
      last.slide.campaign?.id === slide.campaign?.id &&
      (jumped || last.slide.playStart === slide.playStart);
    if (!continues) this.finish();
    const begun = this.#running ?? { zone: this.scene.place, began: now, duration: 0 };
    const due = origin === undefined ? undefined : origin + slide.playStart;
    this.#running = { ...begun, slide, due, shownSince: now };
  }

  pause(): void {
    const running = this.#running;
    if (running?.shownSince === undefined) return;
    running.duration += performance.now() - running.shownSince;
    running.shownSince = undefined;
  }

  /** A glimpse is no play, whatever cut it short: joining late, a publish, a touch, a timer, a reload or the clock. */
  finish(): void {
    this.pause();
    if (!this.#running) return;
    const { slide, zone, due, began, duration } = this.#running;
    this.#running = undefined;
    if (duration < Math.min(SECOND, (slide.end - slide.start) / 2)) return;
    this.scene.context.onPlayed?.({
      zone,
      due,
      started_at: Math.round(this.scene.context.now() - (performance.now() - began)),
      duration: Math.round(duration),
      media_id: slide.media.id,
      media_name: slide.media.name,
      ...(slide.campaign && { campaign_id: slide.campaign.id }),
    });
  }
}
