import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { STANDARD_FEATURES } from '#contract/commands.ts';
import { MINUTE, SECOND } from '#contract/constants.ts';
import { PLAYBACK_FEATURES } from '#contract/content.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Play, Playable, Publication } from '#contract/schemas/publication.ts';
import type { Manifest, SyncRequest } from '#contract/schemas/screen.ts';
import type { PlannedTakeover } from '#domain/screen-timeline.ts';
import { weatherPlaceOf } from '#domain/weather-place.ts';
import type { ScreenPort } from '#stage/context.ts';
import type { ClockReading } from './clock.ts';
import { runCommand } from './commands.ts';
import { Forecasts } from './content/forecasts.ts';
import { LastPlays, type TimedPlay } from './content/last-plays.ts';
import type { Outbox } from './content/outbox.ts';
import { type Message, messagesOutbox, playsOutbox } from './content/outboxes.ts';
import { Overlays } from './content/overlays.ts';
import { type Dependencies, Publications } from './content/publications.ts';
import { SharedFiles } from './content/shared-files.ts';
import { Sources } from './content/sources.ts';
import type { Store } from './content/store.ts';
import { StoredFonts } from './content/stored-fonts.ts';
import { Controls } from './controls.ts';
import { type CommandBatch, ScreenLink, type Status } from './link.ts';
import type { Machine } from './machine.ts';
import { screenPort } from './port.ts';
import { Scheduler } from './scheduler.ts';
import { keepSerialLine, type SerialKeeper } from './serial.ts';
import type { Showing } from './showing.ts';

/** As many as a sync may name. */
const MOST_TAKEOVERS_REPORTED = 100;

/** A whole screen but for its looks: it keeps the link and its content, obeys commands and its scheduler. It has no DOM. */
export class Screen {
  readonly link: ScreenLink;
  readonly controls: Controls;
  readonly publications: Publications;
  readonly overlays: Overlays;
  readonly sources: Sources;
  readonly fonts: StoredFonts;
  readonly forecasts: Forecasts;
  readonly port: ScreenPort;
  readonly serial: SerialKeeper;
  readonly manifest: ReadonlySignal<Manifest | undefined> = computed(() => {
    const pairingState = this.link.pairingState.value;
    return pairingState.name === 'paired' ? pairingState.manifest : undefined;
  });
  readonly on: ReadonlySignal<boolean>;
  readonly showing: ReadonlySignal<Showing | undefined>;
  /** The one that has the screen. A text is not among what is `showing`. */
  readonly takeover: ReadonlySignal<PlannedTakeover | undefined>;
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
    const files = new SharedFiles(machine.files);
    const store: Store = { ...machine.store, put: (key, value) => files.withRoom(() => machine.store.put(key, value)) };
    const sources = new Sources(store, (key) => link.call(`/sources/${key}`, undefined, { method: 'GET' }));
    const fonts = new StoredFonts(store, machine.serverUrl);
    const loadZones = (zones: Zone[]): Promise<unknown> =>
      Promise.all([machine.loadZones?.(zones), fonts.keepFor(zones)]);
    const receiving: Dependencies = {
      ...machine,
      files,
      download: (path, from, signal) => link.download(path, from, signal),
      note: (event) => controls.note(event),
    };
    const publications = new Publications({
      ...receiving,
      prepare: (publication) => Promise.all([sources.complete(), loadZones(zonesOf(publication))]),
    });
    // A takeover does not wait for sources, of which most are the channel's. They show as they arrive.
    const overlays = new Overlays({ ...receiving, prepare: (publication) => loadZones(zonesOf(publication)) });
    this.controls = controls;
    this.#startedAt = controls.now();
    this.link = link;
    this.publications = publications;
    this.overlays = overlays;
    this.sources = sources;
    this.fonts = fonts;
    this.forecasts = new Forecasts({ store, ask: () => link.call('/weather'), now: () => controls.now() });
    this.#scheduler = new Scheduler(this, machine, () => void this.#restart());
    this.on = this.#scheduler.on;
    this.showing = this.#scheduler.showing;
    this.takeover = this.#scheduler.takeover;
    this.#plays = playsOutbox(store, (plays) => link.deliver('/plays', { plays }));
    this.#messages = messagesOutbox(store, (path, body) => link.deliver(path, body));
    this.port = screenPort(link, controls, this.#messages);
    this.serial = keepSerialLine(this, machine.serial);
    const outboxes = [this.#plays, this.#messages];
    this.#noteStart();
    for (const play of controls.cutShort()) this.played(play);
    controls.keepCutShort([]);

    const paired = computed(() => link.pairingState.value.name === 'paired');
    const news = computed(() =>
      JSON.stringify([this.#fault(), this.#soundBlocked.value, this.#features(), this.forecasts.lack.value]),
    );
    const receipt = computed(() => JSON.stringify(this.#received()));
    const heldZones = computed(() =>
      [publications.loaded.value ?? [], overlays.loaded.value]
        .flat()
        .flatMap(({ publication }) => zonesOf(publication)),
    );
    const heldTakeovers = computed(() => this.#heldTakeovers().join());
    const shownTakeover = computed(() => this.takeover.value?.id);
    this.#stops = [
      effect(() => {
        void [this.manifest.value, publications.loaded.value, overlays.loaded.value, controls.byHand.value];
        untracked(() => this.#scheduler.follow());
      }),
      effect(() => {
        const [manifest, loaded] = [this.manifest.value, publications.loaded.value];
        const digest = manifest?.publication?.digest;
        untracked(() => {
          sources.want(manifest?.sources ?? {}, loaded?.digest === digest);
          overlays.want(manifest);
          publications.want(digest ?? null);
        });
      }),
      // After a restart, a layout that is due later needs its code and its fonts as much as one that has just arrived.
      effect(() => void loadZones(heldZones.value).catch(() => {})),
      effect(() => {
        const position = this.manifest.value?.position;
        const place = position ? weatherPlaceOf(position) : null;
        const needed = heldZones.value.some(({ kind }) => kind === 'weather');
        untracked(() => this.forecasts.want(needed ? place : undefined));
      }),
      paired.subscribe((is) => {
        for (const outbox of outboxes) is ? void outbox.send() : outbox.clear();
      }),
      onChange(paired, (is) => (is ? controls.note('Paired') : controls.forgetHistory())),
      onChange(link.pairingState, (now, before) => {
        if (now.name === 'paired' && before.name === 'pairing' && now.secret !== before.former)
          controls.resetSwitches();
      }),
      onChange(news, () => link.sync()),
      onChange(receipt, (held) => held && link.sync()),
      onChange(heldTakeovers, (ids) => ids && link.syncSoon()),
      // A note stores the time too, so a restart with no clock does not go back to before this.
      onChange(shownTakeover, (id) => controls.note(id ? `Takeover ${id} shows` : 'No takeover shows')),
      onChange(link.reachable, (is) => {
        controls.note(is ? 'The server is back' : 'The server cannot be reached');
        if (!is) return;
        publications.retry();
        overlays.retry();
        for (const outbox of outboxes) void outbox.send();
      }),
      onChange(this.on, (is) => {
        controls.note(is ? 'Screen on' : 'Screen off');
        if (this.takeover.peek()) link.syncSoon();
        else link.sync();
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
    this.forecasts.stop();
    const { link, publications, overlays, sources, serial } = this;
    for (const part of [link, publications, overlays, sources, serial, this.#plays, this.#messages]) part.stop();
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
    this.overlays.check();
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

  #heldTakeovers(): number[] {
    const { takeovers = [] } = this.manifest.value ?? {};
    return takeovers.flatMap(({ id, digest }) => (!digest || this.overlays.of('takeovers', id)?.whole ? id : []));
  }

  #fault(): Status['content_fault'] {
    return this.publications.fault.value ?? this.overlays.fault.value ?? this.#scheduler.fault();
  }

  #features(): string[] {
    return [...STANDARD_FEATURES, ...PLAYBACK_FEATURES, ...(this.serial.line.value?.port.value ? ['serial'] : [])];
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
      no_weather: this.forecasts.lack.value,
      received: this.#received(),
      takeovers: this.#heldTakeovers().slice(0, MOST_TAKEOVERS_REPORTED),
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

function zonesOf({ layouts }: Publication): Zone[] {
  return layouts.flatMap(({ zones }) => zones);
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
