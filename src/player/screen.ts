import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { STANDARD_FEATURES } from '#contract/commands.ts';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Play, Playable } from '#contract/schemas/publication.ts';
import type { Manifest, SyncRequest } from '#contract/schemas/screen.ts';
import { isValidOn } from '#domain/playback.ts';
import { isSkippedPage } from '#domain/skipped-pages.ts';
import { passesRules } from '#domain/tag-rules.ts';
import { timerState } from '#domain/timers.ts';
import { dateOf, knownTimezone, wallClock } from '#domain/wall-clock.ts';
import type { ScreenPort } from '#stage/context.ts';
import type { ClockReading } from './clock.ts';
import { runCommand } from './commands.ts';
import { LastPlays, type TimedPlay } from './content/last-plays.ts';
import type { Outbox } from './content/outbox.ts';
import { type Message, messagesOutbox, playsOutbox } from './content/outboxes.ts';
import { type PublishedLayout, programmeAt } from './content/programme.ts';
import { type LoadedPublication, Publications } from './content/publications.ts';
import { Sources } from './content/sources.ts';
import { Controls } from './controls.ts';
import { type CommandBatch, ScreenLink, type Status } from './link.ts';
import type { Machine } from './machine.ts';
import { screenPort } from './port.ts';
import { keepSerialLine, type SerialKeeper } from './serial.ts';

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

/** A whole screen but for its looks: it keeps the link and its content, obeys commands and the clock. It has no DOM. */
export class Screen {
  readonly link: ScreenLink;
  readonly controls: Controls;
  readonly publications: Publications;
  readonly sources: Sources;
  readonly port: ScreenPort;
  readonly serial: SerialKeeper;
  readonly manifest: ReadonlySignal<Manifest | undefined> = computed(() => {
    const pairingState = this.link.pairingState.value;
    return pairingState.name === 'paired' ? pairingState.manifest : undefined;
  });
  readonly #on = signal(true);
  readonly on: ReadonlySignal<boolean> = this.#on;
  readonly #showing = signal<Showing | undefined>(undefined);
  readonly showing: ReadonlySignal<Showing | undefined> = this.#showing;
  readonly #bootedAt = signal(Date.now());
  /** By the machine's clock. It changes with a restart that this program outlives. */
  readonly bootedAt: ReadonlySignal<number> = this.#bootedAt;

  readonly #plays: Outbox<Play>;
  readonly #lastPlays = new LastPlays();
  readonly #messages: Outbox<Message>;
  readonly #soundBlocked = signal(false);
  readonly #nothingToPlay = signal(false);
  /** The media that failed to play, until it is time to try them again or new files have come. */
  readonly #broken = signal<Broken[]>([]);
  /** By the screen's clock. */
  #startedAt: number;
  /** Only a reboot that falls due after it is carried out, so none is carried out twice. */
  #lookedAt: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;
  readonly #stops: (() => void)[];

  constructor(private readonly machine: Machine) {
    const controls = new Controls(machine);
    const link = new ScreenLink({
      ...machine,
      report: () => this.#report(),
      runCommands: (given) => this.#runCommands(given),
      onClockReading: (reading) => this.#correctClock(reading),
    });
    const sources = new Sources(machine.store, (key) => link.call(`/sources/${key}`, undefined, { method: 'GET' }));
    const publications = new Publications({
      ...machine,
      prepare: ({ layouts }) =>
        Promise.all([sources.complete(), machine.loadZones?.(layouts.flatMap(({ zones }) => zones))]),
      download: (path, from, signal) => link.download(path, from, signal),
      note: (event) => controls.note(event),
    });
    this.controls = controls;
    this.#startedAt = this.#lookedAt = controls.now();
    this.link = link;
    this.publications = publications;
    this.sources = sources;
    this.#plays = playsOutbox(machine.store, (plays) => link.deliver('/plays', { plays }));
    this.#messages = messagesOutbox(machine.store, (path, body) => link.deliver(path, body));
    this.port = screenPort(link, controls, this.#messages);
    this.serial = keepSerialLine(this, machine.serial);
    const outboxes = [this.#plays, this.#messages];
    this.#noteStart();
    for (const play of controls.cutShort()) this.played(play);
    controls.keepCutShort([]);

    const paired = computed(() => link.pairingState.value.name === 'paired');
    const news = computed(() =>
      JSON.stringify([this.#received(), this.#fault(), this.#soundBlocked.value, this.#features()]),
    );
    this.#stops = [
      effect(() => {
        void [this.manifest.value, publications.loaded.value, controls.byHand.value];
        untracked(() => this.#follow());
      }),
      effect(() => {
        const [manifest, loaded] = [this.manifest.value, publications.loaded.value];
        const digest = manifest?.publication?.digest;
        untracked(() => {
          sources.want(manifest?.sources ?? {}, loaded?.digest === digest);
          publications.want(digest ?? null);
        });
      }),
      // After a restart, a layout that is due later needs its code as much as one that has just arrived.
      publications.loaded.subscribe(
        (loaded) =>
          void machine.loadZones?.(loaded?.publication.layouts.flatMap(({ zones }) => zones) ?? []).catch(() => {}),
      ),
      paired.subscribe((is) => {
        for (const outbox of outboxes) is ? void outbox.send() : outbox.clear();
      }),
      onChange(paired, (is) => (is ? controls.note('Paired') : controls.forgetHistory())),
      onChange(link.pairingState, (now, before) => {
        if (now.name === 'paired' && before.name === 'pairing' && now.secret !== before.former)
          controls.resetSwitches();
      }),
      onChange(news, () => link.sync()),
      onChange(link.reachable, (is) => {
        controls.note(is ? 'The server is back' : 'The server cannot be reached');
        if (!is) return;
        publications.retry();
        for (const outbox of outboxes) void outbox.send();
      }),
      onChange(this.on, (is) => {
        controls.note(is ? 'Screen on' : 'Screen off');
        link.sync();
      }),
      onChange(this.#soundBlocked, (is) => controls.note(is ? 'The browser blocks sound' : 'Sound plays')),
    ];
    link.sync();
  }

  stop(): void {
    this.#stopped = true;
    this.controls.saveTime();
    for (const stop of this.#stops) stop();
    clearTimeout(this.#timer);
    for (const part of [this.link, this.publications, this.sources, this.serial, this.#plays, this.#messages])
      part.stop();
  }

  played(part: TimedPlay): void {
    // Unpairing ends a play too, which the next account must not get.
    if (!this.manifest.peek()) return;
    // An item may begin at the very moment at which a timer turns the screen off.
    if (!this.#on.peek() && part.duration < SECOND) return;
    const { due: _due, ...play } = this.#lastPlays.join(part);
    if (this.#stopped) this.controls.keepCutShort([...this.controls.cutShort(), { ...play, due: part.due }]);
    else void this.#plays.record(play);
  }

  skipped(media: Playable, cause: string, heldElsewhere: boolean): void {
    this.controls.note(`Skipped "${media.name}": ${cause}`);
    this.publications.check();
    this.#broken.value = [
      ...this.#broken.value,
      { media, loaded: this.publications.loaded.value, at: performance.now(), heldElsewhere },
    ];
    this.#follow();
  }

  sounded(blocked: boolean): void {
    this.#soundBlocked.value = blocked;
  }

  #noteStart(): void {
    const { platform, app_version } = this.machine.describe();
    this.controls.note(`Started build ${app_version} on ${platform}`);
  }

  /** Publishing the same again gives a new edition of what the screen already holds. */
  #received(): SyncRequest['received'] {
    const [named, held] = [this.manifest.value?.publication, this.publications.loaded.value];
    if (!named || !held?.whole || held.digest !== named.digest) return undefined;
    return { channel_id: named.channel_id, published_at: named.published_at };
  }

  #fault(): Status['content_fault'] {
    if (this.publications.fault.value) return this.publications.fault.value;
    if (this.#broken.value.some(({ media }) => media.kind !== 'web')) return 'unplayable';
    return this.#nothingToPlay.value ? 'nothing_to_play' : undefined;
  }

  #features(): string[] {
    return this.serial.line.value?.port.value ? [...STANDARD_FEATURES, 'serial'] : STANDARD_FEATURES;
  }

  #report(): Status {
    return untracked(() => ({
      ...this.machine.describe(),
      supportedFeatures: this.#features(),
      boot_time: new Date(this.#startedAt).toISOString(),
      muted: this.controls.muted.value,
      screen_on: this.#on.value,
      sound_blocked: this.#soundBlocked.value,
      content_fault: this.#fault(),
      received: this.#received(),
    }));
  }

  async #runCommands({ orders, correctedBy, answer }: CommandBatch): Promise<void> {
    const { machine, link, controls } = this;
    let restart = false;
    for (const { id, name, data } of orders) {
      const outcome = await runCommand(name, {
        machine,
        link,
        controls,
        correctedBy,
        data,
        line: this.serial.line.peek(),
      });
      answer({ id, ...outcome });
      if ((name === 'reboot' || name === 'update-software') && outcome.error === undefined) restart = true;
    }
    if (restart) await this.#restart();
  }

  async #restart(): Promise<void> {
    await this.machine.restart();
    this.#bootedAt.value = Date.now();
    this.#startedAt = this.controls.now();
    this.#noteStart();
    this.link.sync();
  }

  #present(on: boolean, showing: Showing | undefined): void {
    batch(() => {
      this.#on.value = on;
      this.#showing.value = showing;
    });
  }

  #correctClock(reading: ClockReading): number {
    const shift = this.controls.correctClock(reading);
    if (Math.abs(shift) >= MINUTE) {
      // No reboot fell due in the time that is skipped.
      this.#lookedAt += shift;
      this.controls.note(`Clock corrected by ${Math.round(shift / SECOND)} s`);
    }
    if (Math.abs(shift) >= SECOND) {
      this.#startedAt += shift;
      this.link.sync();
    }
    if (shift !== 0) this.#follow();
    return shift;
  }

  #follow(): void {
    clearTimeout(this.#timer);
    const [since, now] = [this.#lookedAt, this.controls.now()];
    this.#lookedAt = Math.max(since, now);
    const manifest = this.manifest.peek();
    if (!manifest) return this.#present(true, undefined);
    const minute = Math.floor(now / MINUTE);
    this.#followAfter(minute);

    // An old browser may not know the zone. Its own is the best guess.
    const timezone = knownTimezone(manifest.timezone) ?? this.machine.describe().timezone ?? 'UTC';
    const byHand = this.controls.byHand.peek();
    const { on, lastReboot = -Infinity } = timerState({ ...manifest, timezone }, now, byHand);
    const loaded = manifest.licensed ? this.publications.loaded.peek() : undefined;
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
    this.controls.note('Scheduled reboot');
    void this.#restart();
  }

  /** Every rule is set to the minute, so nothing changes until the clock shows another, be it earlier or later. */
  #followAfter(minute: number): void {
    const left = (minute + 1) * MINUTE - this.controls.now();
    this.#timer = setTimeout(() => this.#lookAtClock(minute), Math.min(left, LONGEST_WAIT));
  }

  #lookAtClock(minute: number): void {
    const { controls, link } = this;
    if (controls.clock.noticeJump()) {
      controls.saveTime();
      link.sync();
    }
    const jumped = !link.reachable.peek() && controls.clock.followJump();
    if (!jumped && Math.floor(controls.now() / MINUTE) === minute) return this.#followAfter(minute);
    controls.saveTime();
    this.#follow();
  }
}

function onChange<Value>(watched: ReadonlySignal<Value>, react: (value: Value, before: Value) => void): () => void {
  let known = watched.peek();
  return watched.subscribe((value) => {
    if (value === known) return;
    const before = known;
    known = value;
    react(value, before);
  });
}
