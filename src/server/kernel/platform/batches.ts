import { setImmediate } from 'node:timers/promises';

/** Small enough for the parameter limit of either database, even with 30 columns a row. */
export const BATCH_SIZE = 1000;

/** For work that reads whole items. Another request needs several turns, and waits for a batch at each. */
export const SMALL_BATCH = 250;

export function groupedBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Slices `items` for `for await`, and lets other requests through between the slices. */
export async function* batches<Item>(items: readonly Item[], size = BATCH_SIZE): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await setImmediate();
    yield items.slice(start, start + size);
  }
}

/** Has `source` make its next item while the caller waits for the database with the last. `source` must change nothing. */
export async function* oneAhead<Item>(source: AsyncIterator<Item>): AsyncGenerator<Item> {
  for (let current = await source.next(); !current.done; ) {
    const next = source.next();
    // Its failure is met below, or is of no interest once the caller has failed.
    next.catch(() => {});
    yield current.value;
    current = await next;
  }
}
