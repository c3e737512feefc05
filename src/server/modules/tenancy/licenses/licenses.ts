import { randomBytes } from 'node:crypto';
import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import { DAY, TRIAL_DAYS, TRIAL_LICENSES } from '#contract/constants.ts';
import { type LicenseEnd, readEnd } from '#domain/license-ends.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { BATCH_SIZE } from '#server/kernel/platform/batches.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';

export const LICENSE_TYPE = { trial: 1, standard: 2 } as const;

interface Issue {
  count: number;
  type: keyof typeof LICENSE_TYPE;
  additional: 'analytics'[];
  validUntil: number | null;
  utcOffset?: number;
}

export function validAt(time: number) {
  return (eb: ExpressionBuilder<Tables, 'licenses'>): Expression<SqlBool> =>
    eb('valid_until', 'is', null).or('valid_until', '>', time);
}

/** Refuses an end that has passed. */
export function demandFuture({ now }: Platform, text: string | null): LicenseEnd {
  const end = readEnd(text);
  if ((end.valid_until ?? Infinity) <= now()) throw invalid('valid_until', 'licenses.end_passed');
  return end;
}

const KEY_BYTES = 8;

/** In one go, since each call for random bytes costs far more than the bytes. */
export function makeKeys(count: number): string[] {
  const digits = randomBytes(count * KEY_BYTES)
    .toString('hex')
    .toUpperCase();
  return Array.from({ length: count }, (_, index) =>
    digits.slice(index * 2 * KEY_BYTES, (index + 1) * 2 * KEY_BYTES).replace(/.{4}(?!$)/g, '$&-'),
  );
}

export function issueLicenses(platform: Platform, account_id: number, issue: Issue): Promise<void> {
  const terms = {
    account_id,
    type: LICENSE_TYPE[issue.type],
    additional: JSON.stringify(issue.additional),
    valid_until: issue.validUntil,
    utc_offset: issue.utcOffset ?? 0,
    // The end of one that was never valid is no news.
    notices: (issue.validUntil ?? Infinity) <= platform.now() ? 2 : 0,
  };
  return transact(platform, async ({ db }) => {
    for (let left = issue.count; left > 0; left -= BATCH_SIZE) {
      const licenses = makeKeys(Math.min(left, BATCH_SIZE)).map((key) => ({ key, ...terms }));
      await db.insertInto('licenses').values(licenses).execute();
    }
  });
}

export function freeLicenses(
  { db }: Platform,
  account: number,
  time: number,
): SelectQueryBuilder<Tables, 'licenses', object> {
  return db
    .selectFrom('licenses')
    .where('account_id', '=', account)
    .where('device_id', 'is', null)
    .where(validAt(time));
}

export const startTrial: Subscriber = on('account.registered', async (platform, { account }) => {
  await issueLicenses(platform, account, {
    count: TRIAL_LICENSES,
    type: 'trial',
    additional: ['analytics'],
    validUntil: platform.now() + TRIAL_DAYS * DAY,
  });
  await emit(platform, 'licenses.trialStarted', { account });
});
