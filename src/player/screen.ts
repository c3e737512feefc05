import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { COMMAND_FEATURES } from '#contract/commands.ts';
import { MINUTE } from '#contract/constants.ts';
import type { Manifest, Report } from '#contract/schemas/screen.ts';
import { type TimerSettings, type TimerState, timerState } from '#domain/timers.ts';
import { carryOut } from './commands.ts';
import { Controls } from './controls.ts';
import { type Delivery, ScreenLink } from './link.ts';
import type { Machine } from './machine.ts';

/** A timeout does not notice that the machine slept or that its clock was set. */
const LONGEST_WAIT = MINUTE;
const FEATURES = [...new Set(Object.values(COMMAND_FEATURES))];

/** A whole screen but for its looks: it keeps the link, obeys commands and follows its timers. It has no DOM. */
export class Screen {
  readonly link: ScreenLink;
  readonly controls: Controls;
  readonly #on = signal(true);
  readonly on: ReadonlySignal<boolean> = this.#on;
  readonly #bootedAt = signal(Date.now());
  /** By the machine's clock. It changes with a restart that this program outlives. */
  readonly bootedAt: ReadonlySignal<number> = this.#bootedAt;

  /** By the machine's clock. Only a reboot that falls due after it is carried out, so none is carried out twice. */
  #lookedAt = Date.now();
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #stops: (() => void)[];

  constructor(private readonly machine: Machine) {
    this.controls = new Controls(machine);
    this.link = new ScreenLink({ ...machine, report: () => this.#report(), obey: (given) => this.#obey(given) });
    this.#noteStart();

    const { link, controls } = this;
    const manifest = computed(() => (link.standing.value.name === 'paired' ? link.standing.value.manifest : undefined));
    const paired = computed(() => link.standing.value.name === 'paired');
    this.#stops = [
      effect(() => {
        void [manifest.value, controls.byHand.value, controls.clockOffset.value];
        untracked(() => this.#follow(manifest.peek()));
      }),
      onChange(paired, (is) => (is ? controls.note('Paired') : controls.reset())),
      onChange(link.reachable, (is) => controls.note(is ? 'The server is back' : 'The server cannot be reached')),
      onChange(this.on, (is) => {
        controls.note(is ? 'Screen on' : 'Screen off');
        link.sync();
      }),
    ];
    link.sync();
  }

  stop(): void {
    for (const stop of this.#stops) stop();
    clearTimeout(this.#timer);
    this.link.stop();
  }

  #noteStart(): void {
    const { platform, app_version } = this.machine.describe();
    this.controls.note(`Started build ${app_version} on ${platform}`);
  }

  #report(): Report {
    return {
      ...this.machine.describe(),
      supportedFeatures: FEATURES,
      boot_time: new Date(this.#bootedAt.peek() + this.controls.clockOffset.peek()).toISOString(),
      muted: this.controls.muted.peek(),
      screen_on: this.#on.peek(),
    };
  }

  async #obey({ orders, serverAhead, answer }: Delivery): Promise<void> {
    const { machine, link, controls } = this;
    let restart = false;
    for (const { id, name } of orders) {
      const outcome = await carryOut(name, { machine, link, controls, serverAhead });
      answer({ id, ...outcome });
      if ((name === 'reboot' || name === 'update-software') && outcome.error === undefined) restart = true;
    }
    if (restart) await this.#restart();
  }

  async #restart(): Promise<void> {
    await this.machine.restart();
    this.#bootedAt.value = Date.now();
    this.#noteStart();
    this.link.sync();
  }

  #timerState(settings: TimerSettings, now: number): TimerState {
    const byHand = this.controls.byHand.peek();
    try {
      return timerState(settings, now, byHand);
    } catch {
      // An old browser may not know the zone. Its own is the best guess.
      return timerState({ ...settings, timezone: this.machine.describe().timezone ?? 'UTC' }, now, byHand);
    }
  }

  #follow(manifest: Manifest | undefined): void {
    clearTimeout(this.#timer);
    const offset = this.controls.clockOffset.peek();
    const since = this.#lookedAt + offset;
    this.#lookedAt = Date.now();
    const state = manifest && this.#timerState(manifest, this.#lookedAt + offset);
    this.#on.value = state?.on ?? true;
    if (!state) return;

    const { lastReboot = -Infinity, until } = state;
    this.#timer = setTimeout(() => this.#follow(manifest), Math.min(until - this.controls.now(), LONGEST_WAIT));
    if (lastReboot <= since) return;
    this.controls.note('Scheduled reboot');
    void this.#restart();
  }
}

function onChange<Value>(watched: ReadonlySignal<Value>, react: (value: Value) => void): () => void {
  let known = watched.peek();
  return watched.subscribe((value) => {
    if (value === known) return;
    known = value;
    react(value);
  });
}
