import { setTimeout } from 'node:timers/promises';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Presence } from './presence.ts';

/** How far an account may get ahead of its share. */
const HEAD_START = SECOND / 2;
const LONGEST_REST = 2 * SECOND;
/** In milliseconds. Others count as gone once they have sent no statement for so long. */
const QUIET = 100;

/**
 * The database's processes cannot be given a lower priority, as workers are. So while others use it, an account whose
 * statements keep it busy gets half of the time.
 */
export class TimeShare {
  /** By account: when the time that it has had is made up for. */
  readonly #evenAt = new Map<number, number>();

  constructor(private readonly presence: Presence) {}

  /** For a call whose statements have just taken so many milliseconds. It waits at most as long again, and only while it `mayRest`. */
  async restAfter(account: number, spent: number, mayRest: () => Promise<boolean>): Promise<void> {
    const now = performance.now();
    for (const [other, at] of this.#evenAt) if (at < now - MINUTE) this.#evenAt.delete(other);
    const due = Math.max(this.#evenAt.get(account) ?? -Infinity, now - spent) + 2 * spent;
    // What it took while nobody else was there is not held against it.
    const until = Math.min(due - HEAD_START, now + Math.min(spent, LONGEST_REST));
    this.#evenAt.set(account, until + HEAD_START);

    for (;;) {
      const left = Math.min(until, this.presence.othersAt(account) + QUIET) - performance.now();
      if (left < 1 || !(await mayRest())) return;
      await setTimeout(left);
    }
  }
}
