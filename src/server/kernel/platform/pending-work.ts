import { Unavailable } from './availability.ts';

/** What a shutdown waits for before it closes the database: calls that may outlive their connection, and work that nobody awaits. */
export class PendingWork {
  readonly #pending = new Set<Promise<unknown>>();
  #closed = false;

  /** Starts some work, unless the server is stopping. */
  run<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#closed ? Promise.reject(new Unavailable('shutting down')) : this.track(work());
  }

  /** For work that has begun already. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    const forget = (): unknown => this.#pending.delete(work);
    this.#pending.add(work);
    work.then(forget, forget);
    return work;
  }

  /** From now on nothing starts. Resolves once all that had started has ended. */
  async finish(): Promise<void> {
    this.#closed = true;
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
  }
}
