import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { STANDARD_FEATURES } from '#contract/commands.ts';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Play, Playable } from '#contract/schemas/publication.ts';
import type { Manifest, SyncRequest } from '#contract/schemas/screen.ts';
import type { ScreenPort } from '#stage/context.ts';
import type { ClockReading } from './clock.ts';
import { runCommand } from './commands.ts';
import { LastPlays, type TimedPlay } from './content/last-plays.ts';
import type { Outbox } from './content/outbox.ts';
import { type Message, messagesOutbox, playsOutbox } from './content/outboxes.ts';
import { Publications } from './content/publications.ts';
import { Sources } from './content/sources.ts';
import { Controls } from './controls.ts';
import { type CommandBatch, ScreenLink, type Status } from './link.ts';
import type { Machine } from './machine.ts';
import { screenPort } from './port.ts';
import { Scheduler, type Showing } from './scheduler.ts';
import { keepSerialLine, type SerialKeeper } from './serial.ts';

/** A whole screen but for its looks: it keeps the link and its content, obeys commands and its scheduler. It has no DOM. */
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
  readonly on: ReadonlySignal<boolean>;
  readonly showing: ReadonlySignal<Showing | undefined>;
  readonly #bootedAt = signal(Date.now());
  /** By the machine's clock. It changes with a restart that this program outlives. */
  readonly bootedAt: ReadonlySignal<number> = this.#bootedAt;

  readonly #scheduler: Scheduler;
  readonly #plays: Outbox<Play>;
  readonly #lastPlays = new LastPlays();
  readonly #messages: Outbox<Message>;
  readonly #soundBlocked = signal(false);
  /** By the screen's clock. */
  #startedAt: number;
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
    this.#startedAt = controls.now();
    this.link = link;
    this.publications = publications;
    this.sources = sources;
    this.#scheduler = new Scheduler(this, machine, () => void this.#restart());
    this.on = this.#scheduler.on;
    this.showing = this.#scheduler.showing;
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
        untracked(() => this.#scheduler.follow());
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
    this.#scheduler.stop();
    for (const part of [this.link, this.publications, this.sources, this.serial, this.#plays, this.#messages])
      part.stop();
  }

  played(part: TimedPlay): void {
    // Unpairing ends a play too, which the next account must not get.
    if (!this.manifest.peek()) return;
    const { due: _due, ...play } = this.#lastPlays.join(part);
    if (this.#stopped) this.controls.keepCutShort([...this.controls.cutShort(), { ...play, due: part.due }]);
    else void this.#plays.record(play);
  }

  skipped(media: Playable, cause: string, heldElsewhere: boolean): void {
    this.controls.note(`Skipped "${media.name}": ${cause}`);
    this.publications.check();
    this.#scheduler.noteBroken(media, heldElsewhere);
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
    return this.publications.fault.value ?? this.#scheduler.fault();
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
      screen_on: this.on.value,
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

  #correctClock(reading: ClockReading): number {
    const shift = this.controls.correctClock(reading);
    if (Math.abs(shift) >= MINUTE) {
      this.#scheduler.skipTime(shift);
      this.controls.note(`Clock corrected by ${Math.round(shift / SECOND)} s`);
    }
    if (Math.abs(shift) >= SECOND) {
      this.#startedAt += shift;
      this.link.sync();
    }
    if (shift !== 0) this.#scheduler.follow();
    return shift;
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
