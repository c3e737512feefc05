import { sql } from 'kysely';
import { MINUTE, SECOND } from '#contract/constants.ts';
import { RATES, type RateName } from '#contract/limits.ts';
import type { Database } from '../database/tables.ts';
import type { Platform } from './platform.ts';
import { Refusal } from './refusal.ts';

function tooMany(rate: RateName, wait: number): Refusal {
  const { max, window } = RATES[rate];
  return new Refusal(429, 'too_many_requests', {
    values: { max, minutes: window / MINUTE, count: Math.ceil(wait / MINUTE) },
    retryAfterSeconds: Math.ceil(wait / SECOND),
  });
}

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

  if (spent > max && amount >= 0) throw tooMany(rate, expires_at - time);
}

const attemptsUnderWay = new WeakMap<Database, Map<string, number>>();

/**
 * Counts only the attempts that throw, so one that succeeds writes nothing. Those that are under way in this process
 * count as failed meanwhile, so that a burst cannot outrun the count.
 */
export async function limitFailures<Result>(
  platform: Platform,
  rate: RateName,
  who: string,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const { db, now } = platform;
  const { max, window } = RATES[rate];
  const key = `${rate}:${who}`;
  const underWay = attemptsUnderWay.get(db) ?? new Map<string, number>();
  const withThisOne = (underWay.get(key) ?? 0) + 1;
  attemptsUnderWay.set(db, underWay.set(key, withThisOne));
  try {
    const { spent = 0, expires_at = now() + window } =
      (await db
        .selectFrom('rate_limits')
        .selectAll()
        .where('key', '=', key)
        .where('expires_at', '>', now())
        .executeTakeFirst()) ?? {};
    if (spent + withThisOne > max) throw tooMany(rate, expires_at - now());
    return await attempt().catch(async (error: unknown) => {
      await consumeRateLimit(platform, rate, who);
      throw error;
    });
  } finally {
    const left = (underWay.get(key) as number) - 1;
    if (left > 0) underWay.set(key, left);
    else underWay.delete(key);
  }
}
