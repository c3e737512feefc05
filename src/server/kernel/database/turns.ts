/** An account's id. Work that is done for no single account has none. */
export type Holder = number | undefined;

/** Shares out a number of places. Accounts take turns, and one that has a place never gets the last free one. */
export class Turns {
  /** In the order in which the accounts are next. */
  readonly #waiting = new Map<Holder, Set<() => void>>();
  readonly #held = new Map<Holder, number>();
  #free: number;

  constructor(
    places: number,
    private readonly perAccount: number,
  ) {
    this.#free = places;
  }

  /** Gives the function that hands the place on, or undefined if none came within `patience` milliseconds. */
  async take(holder: Holder, patience: number): Promise<(() => void) | undefined> {
    if (this.#admits(holder)) this.#count(holder, 1);
    else if (!(await this.#wait(holder, patience))) return undefined;
    return () => {
      this.#count(holder, -1);
      const queue = this.#waiting.get(holder);
      if (queue && this.#waiting.delete(holder)) this.#waiting.set(holder, queue);
      this.#admitWaiting();
    };
  }

  #admits(holder: Holder): boolean {
    const held = this.#held.get(holder) ?? 0;
    return held === 0 ? this.#free > 0 : this.#free > 1 && (holder === undefined || held < this.perAccount);
  }

  #count(holder: Holder, change: 1 | -1): void {
    const held = (this.#held.get(holder) ?? 0) + change;
    if (held > 0) this.#held.set(holder, held);
    else this.#held.delete(holder);
    this.#free -= change;
  }

  #wait(holder: Holder, patience: number): Promise<boolean> {
    const queue = this.#waiting.get(holder) ?? new Set();
    this.#waiting.set(holder, queue);
    return new Promise((resolve) => {
      const leave = (admitted: boolean): void => {
        clearTimeout(timer);
        queue.delete(admit);
        if (queue.size === 0) this.#waiting.delete(holder);
        resolve(admitted);
      };
      const admit = (): void => leave(true);
      const timer = setTimeout(leave, patience, false);
      queue.add(admit);
    });
  }

  #admitWaiting(): void {
    for (const [holder, queue] of this.#waiting) {
      if (this.#free === 0) return;
      for (const admit of queue) {
        if (!this.#admits(holder)) break;
        this.#count(holder, 1);
        admit();
      }
    }
  }
}
