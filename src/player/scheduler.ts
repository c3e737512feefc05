import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import type { Manifest } from '#contract/schemas/screen.ts';
import { versionOf } from '#domain/playback.ts';
import { momentAt, type PlannedTakeover, type ScreenPlan } from '#domain/screen-timeline.ts';
import { timerState } from '#domain/timers.ts';
import { knownTimezone } from '#domain/wall-clock.ts';
import type { Overlays } from './content/overlays.ts';
import type { LoadedPublication, Publications } from './content/publications.ts';
import type { Controls } from './controls.ts';
import type { ScreenLink, Status } from './link.ts';
import type { Machine } from './machine.ts';
import { type Showing, showingOf, takeoverIn } from './showing.ts';

/** A timeout does not notice that the machine slept or that its clock was set. */
const LONGEST_WAIT = 2 * SECOND;
const BROKEN_FOR = 10 * MINUTE;

interface Broken {
  media: Playable;
  /** The publications that had it then. */
  holders: LoadedPublication[];
  at: number;
  /** Another zone plays it, so it only lacked a decoder and its layout still has something to show. */
  heldElsewhere: boolean;
}

interface ScreenParts {
  manifest: ReadonlySignal<Manifest | undefined>;
  controls: Controls;
  link: ScreenLink;
  publications: Publications;
  overlays: Overlays;
}

/** Decides by the clock whether the screen is on, what it shows, and when it reboots. */
export class Scheduler {
  readonly #on = signal(true);
  readonly on: ReadonlySignal<boolean> = this.#on;
  readonly #showing = signal<Showing | undefined>(undefined);
  readonly showing: ReadonlySignal<Showing | undefined> = this.#showing;
  readonly #takeover = signal<PlannedTakeover | undefined>(undefined);
  readonly takeover: ReadonlySignal<PlannedTakeover | undefined> = this.#takeover;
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
    const holders = this.#held().filter(({ publication }) =>
      publication.media.some((one) => versionOf(one) === versionOf(media)),
    );
    this.#broken.value = [...this.#broken.value, { media, holders, at: performance.now(), heldElsewhere }];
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
    if (!manifest) return this.#present(true, undefined, undefined);

    const held = this.#held();
    this.#broken.value = this.#broken
      .peek()
      .filter(({ holders, at }) => holders.some((one) => held.includes(one)) && performance.now() - at < BROKEN_FOR);
    const plan = this.#plan(manifest);
    const moment = momentAt(plan, now);
    this.#followAt(moment.until, now);
    this.#nothingToPlay.value = moment.programme?.nothingToPlay ?? false;
    const [winner] = moment.layers;
    const showing = showingOf(plan, moment, now, new Map(held.flatMap(({ files }) => [...files])));
    this.#present(winner !== 'timer' && winner !== 'rule', showing, takeoverIn(moment));

    const { lastReboot = -Infinity } = timerState(plan, now);
    if (lastReboot <= since) return;
    this.screen.controls.note('Scheduled reboot');
    this.onReboot();
  }

  #held(): LoadedPublication[] {
    const { publications, overlays } = this.screen;
    return [publications.loaded.peek() ?? [], overlays.loaded.peek()].flat();
  }

  #plan(manifest: Manifest): ScreenPlan {
    const { publications, overlays, controls } = this.screen;
    const { takeovers = [], campaigns = [] } = manifest;
    const broken = this.#broken.peek().flatMap(({ media, heldElsewhere }) => (heldElsewhere ? [] : versionOf(media)));
    return {
      ...manifest,
      // An old browser may not know the zone. Its own is the best guess.
      timezone: knownTimezone(manifest.timezone) ?? this.machine.describe().timezone ?? 'UTC',
      channel: publications.loaded.peek()?.publication,
      takeovers: takeovers.map((one) => ({ ...one, publication: overlays.of('takeovers', one.id)?.publication })),
      campaigns: campaigns.map((one) => ({ ...one, publication: overlays.of('campaigns', one.id)?.publication })),
      byHand: controls.byHand.peek(),
      isBroken: (media) => broken.includes(versionOf(media)),
    };
  }

  /** Nothing changes until then, unless the clock goes back to a minute before the one in which that was decided. */
  #followAt(until: number, decidedAt: number): void {
    const left = until - this.screen.controls.now();
    this.#timer = setTimeout(() => this.#lookAtClock(until, decidedAt), Math.min(left, LONGEST_WAIT));
  }

  #lookAtClock(until: number, decidedAt: number): void {
    const { controls, link } = this.screen;
    if (controls.clock.noticeJump()) {
      controls.saveTime();
      link.sync();
    }
    const jumped = !link.reachable.peek() && controls.clock.followJump();
    const now = controls.now();
    if (!jumped && now < until && now >= decidedAt - (decidedAt % MINUTE)) return this.#followAt(until, decidedAt);
    controls.saveTime();
    this.follow();
  }

  #present(on: boolean, showing: Showing | undefined, takeover: PlannedTakeover | undefined): void {
    batch(() => {
      this.#on.value = on;
      this.#showing.value = showing;
      this.#takeover.value = takeover;
    });
  }
}
