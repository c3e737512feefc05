import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import type { Manifest } from '#contract/schemas/screen.ts';
import { isValidOn } from '#domain/playback.ts';
import { isSkippedPage } from '#domain/skipped-pages.ts';
import { passesRules } from '#domain/tag-rules.ts';
import { timerState } from '#domain/timers.ts';
import { dateOf, knownTimezone, wallClock } from '#domain/wall-clock.ts';
import { type PublishedLayout, programmeAt } from './content/programme.ts';
import type { LoadedPublication, Publications } from './content/publications.ts';
import type { Controls } from './controls.ts';
import type { ScreenLink, Status } from './link.ts';
import type { Machine } from './machine.ts';

/** A timeout does not notice that the machine slept or that its clock was set. */
const LONGEST_WAIT = 2 * SECOND;
const BROKEN_FOR = 10 * MINUTE;

/** What is to be on the screen now. */
export interface Showing {
  layout: PublishedLayout;
  loaded: LoadedPublication;
  timezone: string;
  /** Whether a media item may play on this device today. */
  allows(media: Playable): boolean;
  /** The minute for which this was decided, as an instant. */
  at: number;
}

interface Broken {
  media: Playable;
  loaded: LoadedPublication | undefined;
  at: number;
  /** Another zone plays it, so it only lacked a decoder and its layout still has something to show. */
  heldElsewhere: boolean;
}

interface ScreenParts {
  manifest: ReadonlySignal<Manifest | undefined>;
  controls: Controls;
  link: ScreenLink;
  publications: Publications;
}

/** Decides by the clock whether the screen is on, what it shows, and when it reboots. */
export class Scheduler {
  readonly #on = signal(true);
  readonly on: ReadonlySignal<boolean> = this.#on;
  readonly #showing = signal<Showing | undefined>(undefined);
  readonly showing: ReadonlySignal<Showing | undefined> = this.#showing;
  readonly #nothingToPlay = signal(false);
  /** The media that failed to play, until it is time to try them again or new files have come. */
  readonly #broken = signal<Broken[]>([]);
  /** Only a reboot that falls due after it is carried out, so none is carried out twice. */
  #lookedAt: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly screen: ScreenParts,
    private readonly machine: Machine,
    private readonly onReboot: () => void,
  ) {
    this.#lookedAt = screen.controls.now();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  fault(): Status['content_fault'] {
    if (this.#broken.value.some(({ media }) => media.kind !== 'web')) return 'unplayable';
    return this.#nothingToPlay.value ? 'nothing_to_play' : undefined;
  }

  noteBroken(media: Playable, heldElsewhere: boolean): void {
    const loaded = this.screen.publications.loaded.value;
    this.#broken.value = [...this.#broken.value, { media, loaded, at: performance.now(), heldElsewhere }];
    this.follow();
  }

  /** The clock was corrected. No reboot fell due in the time that is skipped. */
  skipTime(shift: number): void {
    this.#lookedAt += shift;
  }

  /** Decides anew, and sees that it is called again. */
  follow(): void {
    clearTimeout(this.#timer);
    const [since, now] = [this.#lookedAt, this.screen.controls.now()];
    this.#lookedAt = Math.max(since, now);
    const manifest = this.screen.manifest.peek();
    if (!manifest) return this.#present(true, undefined);
    const minute = Math.floor(now / MINUTE);
    this.#followAfter(minute);

    // An old browser may not know the zone. Its own is the best guess.
    const timezone = knownTimezone(manifest.timezone) ?? this.machine.describe().timezone ?? 'UTC';
    const byHand = this.screen.controls.byHand.peek();
    const { on, lastReboot = -Infinity } = timerState({ ...manifest, timezone }, now, byHand);
    const loaded = manifest.licensed ? this.screen.publications.loaded.peek() : undefined;
    const today = dateOf(wallClock(timezone).readingAt(now));
    const allows = (media: Playable): boolean =>
      isValidOn(media, today) &&
      !isSkippedPage(loaded?.publication, media) &&
      passesRules(manifest.media_tag_rules, media.tags);
    const broken = this.#broken
      .peek()
      .filter((one) => one.loaded === loaded && performance.now() - one.at < BROKEN_FOR);
    this.#broken.value = broken;
    const works = (media: Playable): boolean =>
      allows(media) && !broken.some((one) => one.media.id === media.id && !one.heldElsewhere);
    const programme = loaded && programmeAt(loaded.publication, timezone, now, works, byHand);
    const layout = programme?.layout;
    this.#nothingToPlay.value = programme?.nothingToPlay ?? false;
    const showing = layout && loaded && { layout, loaded, timezone, allows, at: minute * MINUTE };
    this.#present(on && (programme?.on ?? true), showing);

    if (lastReboot <= since) return;
    this.screen.controls.note('Scheduled reboot');
    this.onReboot();
  }

  /** Every rule is set to the minute, so nothing changes until the clock shows another, be it earlier or later. */
  #followAfter(minute: number): void {
    const left = (minute + 1) * MINUTE - this.screen.controls.now();
    this.#timer = setTimeout(() => this.#lookAtClock(minute), Math.min(left, LONGEST_WAIT));
  }

  #lookAtClock(minute: number): void {
    const { controls, link } = this.screen;
    if (controls.clock.noticeJump()) {
      controls.saveTime();
      link.sync();
    }
    const jumped = !link.reachable.peek() && controls.clock.followJump();
    if (!jumped && Math.floor(controls.now() / MINUTE) === minute) return this.#followAfter(minute);
    controls.saveTime();
    this.follow();
  }

  #present(on: boolean, showing: Showing | undefined): void {
    batch(() => {
      this.#on.value = on;
      this.#showing.value = showing;
    });
  }
}
