import { setTimeout } from 'node:timers/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Platform } from '../platform/platform.ts';
import { consumeRateLimit } from '../platform/rate-limit.ts';
import { invalid, Refusal } from '../platform/refusal.ts';
import { hashToken } from '../platform/secrets.ts';
import type { Actor } from './actor.ts';

const KEPT_FOR = DAY;
/** How long a repeat waits for a first call that is still running. */
const WAIT = { times: 100, milliseconds: 100 };

export interface Answer {
  status: number;
  type: string;
  payload: string;
}

/** The id of a key that this call is the first to use, or the first call's answer. */
export type KeyUse = { claimed: number } | { replay: Answer };

/** An upload's body has not been read at this point, so it is known by its length. */
function hashOf({ url, body, headers }: FastifyRequest): string {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object && Object.keys(value).length > 1
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return hashToken(JSON.stringify([url, body ?? headers['content-length'] ?? '0'], sorted));
}

/** A key belongs to one user or token in one account, so nobody can read another's answer. */
export async function useKey(platform: Platform, actor: Actor, key: string, request: FastifyRequest): Promise<KeyUse> {
  const { db, keys, now } = platform;
  if (key === '' || key.length > LIMITS.idempotencyKeyLength)
    throw invalid('Idempotency-Key', 'validation.idempotency_key', { max: LIMITS.idempotencyKeyLength });
  await consumeRateLimit(platform, 'idempotencyKeysPerAccount', actor.home.id);
  const key_hash = hashToken(
    JSON.stringify([actor.account.id, actor.user.id, actor.signIn.kind, actor.signIn.token_id, key]),
  );
  const fresh = { request_hash: hashOf(request), answer: null, expires_at: now() + KEPT_FOR };

  for (let turn = 0; turn < WAIT.times; turn++) {
    const claim = await db
      .insertInto('idempotency_keys')
      .values({ account_id: actor.account.id, key_hash, ...fresh })
      .onConflict((conflict) =>
        conflict.column('key_hash').doUpdateSet(fresh).where('idempotency_keys.expires_at', '<=', now()),
      )
      .returning('id')
      .executeTakeFirst();
    if (claim) return { claimed: claim.id };

    const first = await db
      .selectFrom('idempotency_keys')
      .selectAll()
      .where('key_hash', '=', key_hash)
      .executeTakeFirst();
    if (first && first.request_hash !== fresh.request_hash) throw new Refusal(422, 'idempotency_key_reused');
    const replay = keys.unseal<Answer>('idempotency', first?.answer ?? undefined);
    if (replay) return { replay };
    await setTimeout(WAIT.milliseconds);
  }
  // A key whose process died stays here, because the change may have been committed.
  throw new Refusal(409, 'idempotency_key_busy', { retryAfterSeconds: 5 });
}

/** Keeps the answer, sealed since it may hold a secret. A failed call has changed nothing, so its key is free again. */
export async function settleKey(
  { db, keys }: Platform,
  id: number,
  reply: FastifyReply,
  payload: unknown,
): Promise<void> {
  if (reply.statusCode >= 400 || typeof payload !== 'string') {
    await db.deleteFrom('idempotency_keys').where('id', '=', id).execute();
    return;
  }
  const answer: Answer = { status: reply.statusCode, type: String(reply.getHeader('content-type')), payload };
  await db
    .updateTable('idempotency_keys')
    .set({ answer: keys.seal('idempotency', answer) })
    .where('id', '=', id)
    .execute();
}

export function sendReplay(reply: FastifyReply, { status, type, payload }: Answer): FastifyReply {
  return reply.status(status).type(type).header('idempotent-replayed', 'true').send(payload);
}
