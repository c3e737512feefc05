import { setImmediate } from 'node:timers/promises';

/** Small enough for the parameter limit of either database, even with 30 columns a row. */
const BATCH_SIZE = 1000;

/** Slices `items` for `for await`, and lets other requests through between the slices. */
export async function* batches<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    if (start > 0) await setImmediate();
    yield items.slice(start, start + BATCH_SIZE);
  }
}
