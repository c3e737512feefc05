import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { waitForBandwidth } from '../platform/bandwidth.ts';
import { pause } from '../platform/pacing.ts';

export const JSON_TYPE = 'application/json; charset=utf-8';

/** In characters. A reply that ends within the first chunk is sent whole, with its length. */
const CHUNK = 256 * 1024;

type Pieces = AsyncIterable<string> | Iterable<string>;

async function* chunksOf(account: number, pieces: Pieces): AsyncGenerator<string> {
  let chunk = '';
  for await (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK) continue;
    await waitForBandwidth(account, Buffer.byteLength(chunk));
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/**
 * Sends JSON that is made as the client reads it, so a slow one holds a chunk or two and nothing else. A failure after
 * the first chunk breaks the connection off. It takes the place of the route's reply schema, so its caller applies that.
 */
export async function sendJson<Reply>(reply: FastifyReply, account: number, pieces: Pieces): Promise<Reply> {
  const chunks = chunksOf(account, pieces);
  const first = (await chunks.next()).value as string;
  async function* all(): AsyncGenerator<string> {
    yield first;
    yield* chunks;
  }
  const payload = first.length < CHUNK ? first : Readable.from(all(), { objectMode: false });
  return reply.type(JSON_TYPE).send(payload) as Reply;
}

/** The JSON of some entries with commas between them, for the inside of an array or an object. */
export async function* joined<Entry>(
  batches: AsyncIterable<Entry[]> | Iterable<Entry[]>,
  jsonOf: (entry: Entry) => string,
): AsyncGenerator<string> {
  let comma = '';
  for await (const batch of batches) {
    let text = '';
    for (const entry of batch) {
      text += comma + jsonOf(entry);
      comma = ',';
      await pause();
    }
    yield text;
  }
}
