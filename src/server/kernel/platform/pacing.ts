import { setImmediate } from 'node:timers/promises';

/** In milliseconds. Another request takes about twenty turns of the event loop, and waits for a stretch at each. */
const STRETCH = 0.25;
const BATCH_BYTES = 256 * 1024;

let resumed = 0;

/** For each step of a long loop. It lets other requests through after each stretch, and costs nothing otherwise. */
export async function pause(): Promise<void> {
  if (performance.now() - resumed < STRETCH) return;
  await setImmediate();
  resumed = performance.now();
}

/** Slices items, in order, so that a slice holds few bytes or a single item. */
export async function* batchesBySize<Item extends { size: number }>(
  items: Iterable<Item>,
  most = 250,
): AsyncGenerator<Item[]> {
  let [batch, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    if (batch.length === most || (batch.length > 0 && bytes + item.size > BATCH_BYTES)) {
      yield batch;
      await pause();
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += item.size;
  }
  if (batch.length > 0) yield batch;
}
