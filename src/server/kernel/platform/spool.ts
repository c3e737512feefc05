import { setImmediate } from 'node:timers/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Holds batches of plain JSON values packed, in a small part of the memory that they take as objects. */
export class Spool<Item> implements AsyncIterable<Item[]> {
  length = 0;
  readonly #batches: Uint8Array[] = [];

  add(items: Item[]): void {
    if (items.length === 0) return;
    // A copy, because zlib's result is a view of a larger buffer.
    this.#batches.push(new Uint8Array(deflateRawSync(JSON.stringify(items), { level: 1 })));
    this.length += items.length;
  }

  /** Gives copies of the batches as they were added, and lets other requests through between them. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Item[]> {
    for (const batch of this.#batches) {
      await setImmediate();
      yield JSON.parse(inflateRawSync(batch).toString());
    }
  }
}
