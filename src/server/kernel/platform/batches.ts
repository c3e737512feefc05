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

/** An id whose item is gone is left out. */
export function inOrderOf<Item extends { id: number }>(ids: readonly number[], items: readonly Item[]): Item[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Slices `items` for `for await`, and lets other requests through between the slices. */
export async function* batches<Item>(items: readonly Item[], size = BATCH_SIZE): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await setImmediate();
    yield items.slice(start, start + size);
  }
}

/** Regroups batches of any length, so that all but the last are full. Their statements are then the same, and prepared once. */
export async function* evenBatches<Item>(source: AsyncIterable<Item[]>, size = BATCH_SIZE): AsyncGenerator<Item[]> {
  const held: Item[] = [];
  for await (const batch of source) {
    held.push(...batch);
    while (held.length >= size) yield held.splice(0, size);
  }
  if (held.length > 0) yield held;
}

/** Has `source` make its next item while the caller works on the last, as long as it `may`. `source` must change nothing. */
export async function* oneAhead<Item>(source: AsyncIterator<Item>, may = (): boolean => true): AsyncGenerator<Item> {
  for (let current = await source.next(); !current.done; ) {
    const next = may() ? source.next() : undefined;
    // Its failure is met below, or is of no interest once the caller has failed.
    next?.catch(() => {});
    yield current.value;
    current = await (next ?? source.next());
  }
}
