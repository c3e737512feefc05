import { type ReadonlySignal, signal } from '@preact/signals';
import { SECOND } from '#contract/constants.ts';
import type { Interaction } from '#contract/schemas/zone-parts.ts';

/** Someone who touched the screen this recently is taken to be still there. */
const STILL_THERE = 30 * SECOND;

/** The layout that a visitor has opened over the scheduled one, until they have gone. It has no DOM. */
export class Visit {
  readonly #opened = signal<Interaction | undefined>(undefined);
  readonly opened: ReadonlySignal<Interaction | undefined> = this.#opened;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #idle = false;
  #holds = 0;
  #lastActivity = -Infinity;

  open(interaction: Interaction): void {
    this.#opened.value = interaction;
    this.resetIdleTimer();
  }

  noteActivity(): void {
    this.#lastActivity = performance.now();
    this.resetIdleTimer();
  }

  isInUse(): boolean {
    return this.isHeld() || performance.now() - this.#lastActivity < STILL_THERE;
  }

  /** Someone is there: the idle time starts again. */
  resetIdleTimer(): void {
    clearTimeout(this.#timer);
    this.#idle = false;
    const opened = this.#opened.peek();
    if (!opened) return;
    this.#timer = setTimeout(() => {
      this.#idle = true;
      this.#endIfLeft();
    }, opened.idle_seconds * SECOND);
  }

  /** Keeps the layout open, however idle, until the returned function is called. */
  hold(): () => void {
    this.#holds++;
    return () => {
      this.#holds--;
      this.#endIfLeft();
    };
  }

  isHeld(): boolean {
    return this.#holds > 0;
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#opened.value = undefined;
  }

  #endIfLeft(): void {
    if (this.#idle && this.#holds === 0) this.end();
  }
}
