import type { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import type { Actor } from '../gate/actor.ts';
import type { Call } from '../gate/route.ts';
import { JSON_TYPE, joined, sendJson } from '../gate/streamed-json.ts';

interface Listed {
  /** Trims each of them, as a route's reply schema would. */
  schema: z.ZodType;
  resources: AsyncIterable<object[]>;
  /** The arrays to send empty, with their lengths in `counts`. */
  counted?: string[];
}

function withCounts(item: Record<string, unknown>, counted: string[]): object {
  const arrays = counted.flatMap((name) => (Array.isArray(item[name]) ? [[name, item[name].length] as const] : []));
  if (arrays.length === 0) return item;
  return { ...item, ...Object.fromEntries(arrays.map(([name]) => [name, []])), counts: Object.fromEntries(arrays) };
}

/** Sends `{ ...fields, resources }`, of which only one batch is in memory at a time. */
export async function sendList<Reply>(
  { request, reply, actor }: Call,
  fields: object,
  { schema, resources, counted }: Listed,
): Promise<Reply> {
  const opening = `${JSON.stringify(fields).slice(0, -1)},"resources":[`;
  const entries = joined(resources, (item) => {
    const shown = schema.encode(item) as Record<string, unknown>;
    return JSON.stringify(counted ? withCounts(shown, counted) : shown);
  });

  if (request.method === 'POST' && request.headers['idempotency-key'] !== undefined) {
    // This answer is stored for a repeat of the call, so it has to be whole.
    let text = opening;
    for await (const piece of entries) {
      text += piece;
      if (text.length > LIMITS.storedAnswerBytes) break;
    }
    return reply.type(JSON_TYPE).send(`${text}]}`) as Reply;
  }

  async function* pieces(): AsyncGenerator<string> {
    yield opening;
    yield* entries;
    yield ']}';
  }
  return sendJson(reply, (actor as Actor).account.id, pieces());
}
