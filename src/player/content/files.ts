import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { StoredFile } from '#contract/schemas/publication.ts';
import type { Store } from './store.ts';

/** Gives a file's bytes from an offset on. */
export type Source = (from: number) => AsyncIterable<Uint8Array<ArrayBuffer>>;

/** A screen's media files. */
export interface Files {
  /** Undefined unless all of it has arrived and matched its hash. */
  open(file: StoredFile): Promise<Blob | undefined>;
  /** Goes on from where the last attempt ended. */
  fetch(file: StoredFile, source: Source): Promise<void>;
  keepOnly(hashes: Set<string>): Promise<void>;
}

/** As much of a file as is ever in memory. */
const PIECE_SIZE = 2 * 1024 * 1024;
const PREFIX = 'file/';

const sealOf = (hash: string): string => `${PREFIX}${hash}/whole`;
const pieceOf = (hash: string, index: number): string => `${PREFIX}${hash}/${index}`;

/** Gathers bytes into pieces of one size. What is left at the end is given only if it completes `length`. */
async function* inPieces(chunks: ReturnType<Source>, pieceSize: number, length: number): ReturnType<Source> {
  let left = length;
  let piece = new Uint8Array(Math.min(pieceSize, left));
  let filled = 0;
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      const taken = chunk.subarray(0, piece.length - filled);
      piece.set(taken, filled);
      filled += taken.length;
      chunk = chunk.subarray(taken.length);
      if (filled < piece.length) break;
      yield piece;
      left -= filled;
      if (left === 0) return;
      [piece, filled] = [new Uint8Array(Math.min(pieceSize, left)), 0];
    }
  }
  throw new Error('The download was cut short');
}

// `Blob.arrayBuffer` is younger than the browsers in many displays.
const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await new Response(blob).arrayBuffer());

/** Keeps each file as a row of pieces, and a seal that is written once they have been found to match the hash. */
export function verifiedFiles(store: Store, pieceSize: number = PIECE_SIZE): Files {
  async function piecesOf(hash: string): Promise<Blob[]> {
    const pieces: Blob[] = [];
    for (;;) {
      const piece = await store.get<Blob>(pieceOf(hash, pieces.length));
      if (!piece) return pieces;
      pieces.push(piece);
    }
  }

  async function discard(hash: string, why: string): Promise<never> {
    await store.remove(await store.keys(`${PREFIX}${hash}/`));
    throw new Error(why);
  }

  return {
    async open({ hash, size, type }) {
      if (!(await store.get(sealOf(hash)))) return undefined;
      const whole = new Blob(await piecesOf(hash), { type });
      return whole.size === size ? whole : undefined;
    },

    async fetch({ hash, size }, source) {
      await store.remove([sealOf(hash)]);
      const digest = sha256.create();
      const held = await piecesOf(hash);
      for (const piece of held)
        digest.update(await bytesOf(piece).catch(() => discard(hash, 'A stored piece cannot be read')));

      const from = held.reduce((sum, piece) => sum + piece.size, 0);
      let index = held.length;
      if (from < size) {
        for await (const piece of inPieces(source(from), pieceSize, size - from)) {
          digest.update(piece);
          await store.put(pieceOf(hash, index++), new Blob([piece]));
        }
      }
      if (bytesToHex(digest.digest()) !== hash) await discard(hash, 'A file does not match its hash');
      await store.put(sealOf(hash), true);
    },

    async keepOnly(hashes) {
      const spare = (await store.keys(PREFIX)).filter((key) => !hashes.has(key.split('/')[1] as string));
      if (spare.length > 0) await store.remove(spare);
    },
  };
}
