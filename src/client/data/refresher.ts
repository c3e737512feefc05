import type { Query, QueryClient } from '@tanstack/query-core';

const PAUSE = 300;

export type Staleness = (query: Query) => boolean;

/**
 * Fetches stale queries again, one round at a time. A burst of changes costs a round or two, and a reply that set out
 * before a change is never the last word.
 */
export function createRefresher(cache: QueryClient): (isStale: Staleness) => void {
  let waiting: Staleness[] = [];
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      const tests = waiting;
      waiting = [];
      const stale = cache.getQueryCache().findAll({ predicate: (query) => tests.some((test) => test(query)) });
      await Promise.allSettled(stale.map((query) => query.promise));
      await cache.invalidateQueries({ predicate: (query) => stale.includes(query) });
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
    running = false;
  }

  return (isStale) => {
    waiting.push(isStale);
    if (!running) void drain();
  };
}
