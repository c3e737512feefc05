import { sql } from 'kysely';
import { MINUTE, SECOND } from '#contract/constants.ts';
import { RATES, type RateName } from '#contract/limits.ts';
import type { Platform } from './platform.ts';
import { Refusal } from './refusal.ts';

/**
 * Counts `amount` against a rate and refuses with 429 past it; 0 only checks, and a negative amount gives back. The
 * count is in the database, so that it survives a restart. Call it outside any transaction, which would undo it.
 */
export async function consumeRateLimit(
  { db, now }: Platform,
  rate: RateName,
  who: string | number,
  amount = 1,
): Promise<void> {
  const { max, window } = RATES[rate];
  const time = now();
  const lapsed = sql`rate_limits.expires_at <= ${time}`;
  const { spent, expires_at } = await db
    .insertInto('rate_limits')
    .values({ key: `${rate}:${who}`, spent: amount, expires_at: time + window })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        spent: sql`excluded.spent + case when ${lapsed} then 0 else rate_limits.spent end`,
        expires_at: sql`case when ${lapsed} then excluded.expires_at else rate_limits.expires_at end`,
      }),
    )
    .returning(['spent', 'expires_at'])
    .executeTakeFirstOrThrow();

  if (spent <= max || amount < 0) return;
  const wait = expires_at - time;
  throw new Refusal(429, 'too_many_requests', {
    values: { max, minutes: window / MINUTE, count: Math.ceil(wait / MINUTE) },
    retryAfterSeconds: Math.ceil(wait / SECOND),
  });
}
