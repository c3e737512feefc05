import { setImmediate } from 'node:timers/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

export interface Packed {
  length: number;
  bytes: Uint8Array;
}

/** A worker can pack a batch, which spares the server both that and the copying of its objects. */
export function pack(items: unknown[]): Packed {
  // A copy, because zlib's result is a view of a larger buffer.
  return { length: items.length, bytes: new Uint8Array(deflateRawSync(JSON.stringify(items), { level: 1 })) };
}

/** Holds batches of plain JSON values packed, in a small part of the memory that they take as objects. */
export class Spool<Item> implements AsyncIterable<Item[]> {
  length = 0;
  readonly #batches: Uint8Array[] = [];

  add(items: Item[]): void {
    if (items.length > 0) this.addPacked(pack(items));
  }

  addPacked({ length, bytes }: Packed): void {
    if (length === 0) return;
    this.#batches.push(bytes);
    this.length += length;
  }

  /** Gives copies of the batches as they were added, and lets other requests through between them. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Item[]> {
    for (const batch of this.#batches) {
      await setImmediate();
      yield JSON.parse(inflateRawSync(batch).toString());
    }
  }
}
