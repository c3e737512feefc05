import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { SECOND } from '#contract/constants.ts';
import { Clock, type ClockReading } from './clock.ts';
import type { TimedPlay } from './content/last-plays.ts';
import type { Machine, Memory } from './machine.ts';

/** Together they keep the log below the size that the server accepts, in any script. */
const LOG = { lines: 300, lineLength: 240 };

/** A screen's own sound, switch, clock and log. */
export class Controls {
  readonly #memory: Signal<Memory>;
  readonly muted: ReadonlySignal<boolean> = computed(() => this.#memory.value.muted);
  readonly byHand: ReadonlySignal<Memory['byHand']> = computed(() => this.#memory.value.byHand);
  readonly clock: Clock;

  constructor(private readonly machine: Machine) {
    this.#memory = signal({ muted: false, clockOffset: 0, log: [], ...machine.loadMemory() });
    this.clock = new Clock(this.#memory.peek());
  }

  #change(change: Partial<Memory>): void {
    const memory = { ...this.#memory.peek(), ...change, ...this.clock.memory() };
    this.machine.saveMemory(memory);
    this.#memory.value = memory;
  }

  now(): number {
    return this.clock.now();
  }

  mute(muted: boolean): void {
    this.#change({ muted });
  }

  switchScreen(on: boolean): void {
    this.#change({ byHand: { on, at: this.now() } });
  }

  /** Gives how far the clock has moved. */
  correctClock(reading: ClockReading): number {
    const shift = this.clock.correct(reading);
    const { byHand, clockOffset } = this.#memory.peek();
    // A command cannot have come in the future.
    if (byHand && byHand.at > this.now()) this.#change({ byHand: { ...byHand, at: this.now() } });
    else if (shift !== 0 || Math.abs(this.clock.memory().clockOffset - clockOffset) >= SECOND) this.saveTime();
    return shift;
  }

  saveTime(): void {
    this.#change({});
  }

  note(event: string): void {
    const line = `${new Date(this.now()).toISOString()} ${event}`.slice(0, LOG.lineLength);
    this.#change({ log: [...this.#memory.peek().log, line].slice(-LOG.lines) });
  }

  log(): string {
    return this.#memory.peek().log.join('\n');
  }

  cutShort(): TimedPlay[] {
    return this.#memory.peek().cutShort ?? [];
  }

  keepCutShort(cutShort: TimedPlay[]): void {
    this.#change({ cutShort });
  }

  /** The next account to pair this screen inherits nothing from the last. */
  forgetHistory(): void {
    this.#change({ log: [], cutShort: [] });
  }

  /** These wait until the screen becomes another device, because a restored one has them as they were. */
  resetSwitches(): void {
    this.#change({ muted: false, byHand: undefined });
  }
}
