import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Platform } from '#server/kernel/platform/platform.ts';

// The service's limits are for the whole server, so all processes keep them in two rows of `rate_limits`.

const [NEXT_CALL, PAUSE] = ['weather:next call', 'weather:pause'];
/** Four calls a second, where MET Norway allows twenty. */
const GAP = 250;

/** Resolves when it is this caller's turn to call the service. */
export async function awaitTurn({ db, now }: Platform, signal: AbortSignal): Promise<void> {
  const time = now();
  const queued = sql<number>`case when rate_limits.expires_at > ${time}
    then rate_limits.expires_at + ${sql.lit(GAP)} else excluded.expires_at end`;
  const { expires_at } = await db
    .insertInto('rate_limits')
    .values({ key: NEXT_CALL, spent: 0, expires_at: time + GAP })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ expires_at: queued }))
    .returning('expires_at')
    .executeTakeFirstOrThrow();
  await setTimeout(expires_at - GAP - time, undefined, { signal });
}

export async function pauseCalls({ db, now }: Platform, length: number): Promise<void> {
  const expires_at = now() + length;
  await db
    .insertInto('rate_limits')
    .values({ key: PAUSE, spent: 0, expires_at })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ expires_at }))
    .execute();
}

export async function isPaused({ db, now }: Platform): Promise<boolean> {
  const pause = db.selectFrom('rate_limits').select('key').where('key', '=', PAUSE).where('expires_at', '>', now());
  return (await pause.executeTakeFirst()) !== undefined;
}
