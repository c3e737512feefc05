import type { Connection, Purpose } from './pool.ts';
import type { TimeShare } from './time-share.ts';
import type { Timeouts } from './timeouts.ts';

/** In milliseconds. A call whose statements take less in all never rests, whatever else its account is doing. */
const STRETCH = 25;
const WAITERS = 'select pid from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid)) limit 1';

/** Decides after which of one call's statements it rests, on PostgreSQL. */
export class Pace {
  /** Those of the call that are open. */
  readonly transactions = new Set<Connection>();
  #spent = 0;
  #excused = false;

  constructor(
    private readonly share: TimeShare,
    private readonly account: number,
    private readonly timeouts: Timeouts,
  ) {}

  async after(milliseconds: number, purpose: Purpose, transaction?: Connection): Promise<void> {
    // A change's first long statement may have only waited for a lock.
    if (purpose === 'write' && milliseconds >= STRETCH && !this.#excused) this.#excused = true;
    else this.#spent += milliseconds;

    const spent = this.#spent;
    if (spent < STRETCH || this.transactions.size > (transaction ? 1 : 0)) return;
    this.#spent = 0;
    await this.share.restAfter(this.account, spent, () => this.#holdsUpNobody(transaction));
  }

  async #holdsUpNobody(transaction?: Connection): Promise<boolean> {
    if (!transaction) return true;
    // It may have failed meanwhile, and its connection is then another's.
    if (!this.transactions.has(transaction)) return false;
    return (await transaction.run(WAITERS, [], this.timeouts.statement)).rows.length === 0;
  }
}
