/** An account's id. Work that is done for no single account has none. */
export type Holder = number | undefined;

/** A holder that is next whoever else waits, and never rests. No account has this id. */
export const FIRST = 0;

/** When to give up waiting. */
export interface Patience {
  milliseconds?: number;
  signal?: AbortSignal;
}

/** In milliseconds: a turn counts as long after the first, and the rest after it ends once nobody else has come for the second. */
const [LONG_TURN, QUIET] = [50, 100];

/** Shares out a number of places. Accounts take turns, and one that has a place never gets the last free one. */
export class Turns {
  /** In the order in which the accounts are next. */
  readonly #waiting = new Map<Holder, Set<() => void>>();
  readonly #held = new Map<Holder, number>();
  /** With the timer that notices when the others have finished. */
  readonly #resting = new Map<Holder, NodeJS.Timeout>();
  #free: number;
  #lastBegan = 0;

  /**
   * An account whose long turn kept others waiting then rests for as long again, up to `longestRest` milliseconds. Without
   * that, work of several short turns would wait for a long one before each.
   */
  constructor(
    places: number,
    private readonly perAccount: number,
    private readonly longestRest = 0,
  ) {
    this.#free = places;
  }

  /** Gives the function that hands the place on, or undefined if patience ran out. */
  async take(holder: Holder, patience: Patience): Promise<(() => void) | undefined> {
    if (this.#admits(holder)) this.#count(holder, 1);
    else if (!(await this.#wait(holder, patience))) return undefined;
    const began = performance.now();
    this.#lastBegan = began;
    return () => {
      this.#count(holder, -1);
      for (const quiet of this.#resting.values()) quiet.refresh();
      const queue = this.#waiting.get(holder);
      this.#waiting.delete(holder);
      const rest = Math.min(performance.now() - began, this.longestRest);
      if (holder !== undefined && holder !== FIRST && rest > LONG_TURN && this.#waiting.size > 0)
        this.#rest(holder, rest);
      if (queue) this.#waiting.set(holder, queue);
      this.#admitWaiting();
    };
  }

  /** For how many milliseconds no place has been free, nor changed hands. */
  get fullFor(): number {
    return this.#free > 0 ? 0 : performance.now() - this.#lastBegan;
  }

  #admits(holder: Holder): boolean {
    if (this.#resting.has(holder)) return false;
    const held = this.#held.get(holder) ?? 0;
    return held === 0 ? this.#free > 0 : this.#free > 1 && (holder === undefined || held < this.perAccount);
  }

  #count(holder: Holder, change: 1 | -1): void {
    const held = (this.#held.get(holder) ?? 0) + change;
    if (held > 0) this.#held.set(holder, held);
    else this.#held.delete(holder);
    this.#free -= change;
  }

  #rest(holder: Holder, milliseconds: number): void {
    const end = (): void => {
      for (const timer of [longest, quiet]) clearTimeout(timer);
      this.#resting.delete(holder);
      this.#admitWaiting();
    };
    const [longest, quiet] = [setTimeout(end, milliseconds), setTimeout(end, QUIET)];
    this.#resting.set(holder, quiet);
  }

  #wait(holder: Holder, { milliseconds, signal }: Patience): Promise<boolean> {
    const queue = this.#waiting.get(holder) ?? new Set();
    this.#waiting.set(holder, queue);
    return new Promise((resolve) => {
      const leave = (admitted: boolean): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
        queue.delete(admit);
        if (queue.size === 0) this.#waiting.delete(holder);
        resolve(admitted);
      };
      const admit = (): void => leave(true);
      const giveUp = (): void => leave(false);
      const timer = milliseconds === undefined ? undefined : setTimeout(giveUp, milliseconds);
      signal?.addEventListener('abort', giveUp);
      queue.add(admit);
    });
  }

  #admitWaiting(): void {
    this.#admitFrom(FIRST);
    for (const holder of this.#waiting.keys()) {
      if (this.#free === 0) return;
      this.#admitFrom(holder);
    }
  }

  #admitFrom(holder: Holder): void {
    for (const admit of this.#waiting.get(holder) ?? []) {
      if (!this.#admits(holder)) return;
      this.#count(holder, 1);
      admit();
    }
  }
}
