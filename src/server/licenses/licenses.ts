import { randomBytes } from 'node:crypto';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { type AccountPlace, isRoot } from '../accounts/tree.ts';
import type { Context } from '../gate/actor.ts';
import { batches } from '../platform/batches.ts';
import type { Tables } from '../platform/database/tables.ts';
import { type Platform, transact } from '../platform/platform.ts';

export const LICENSE_TYPE = { trial: 1, standard: 2 } as const;

interface Issue {
  count: number;
  type: keyof typeof LICENSE_TYPE;
  additional: 'analytics'[];
  validUntil: number | null;
}

function validAt(time: number) {
  return (eb: ExpressionBuilder<Tables, 'licenses'>): Expression<SqlBool> =>
    eb('valid_until', 'is', null).or('valid_until', '>', time);
}

function makeKey(): string {
  return randomBytes(8)
    .toString('hex')
    .toUpperCase()
    .replace(/.{4}(?!$)/g, '$&-');
}

export function issueLicenses(platform: Platform, account_id: number, issue: Issue): Promise<void> {
  const licenses = Array.from({ length: issue.count }, () => ({
    account_id,
    key: makeKey(),
    type: LICENSE_TYPE[issue.type],
    additional: JSON.stringify(issue.additional),
    valid_until: issue.validUntil,
  }));
  return transact(platform, async ({ db }) => {
    for await (const batch of batches(licenses)) await db.insertInto('licenses').values(batch).execute();
  });
}

/** Gives each device a free, valid licence for as long as there are any. Call it inside a transaction. */
export async function assignFreeLicenses(
  { db, now }: Platform,
  account: AccountPlace,
  deviceIds: number[],
): Promise<void> {
  if (isRoot(account)) return;
  // Writing the account's row makes two registrations take turns, so that both cannot pick the same licence.
  await db.updateTable('accounts').set({ ancestors: account.ancestors }).where('id', '=', account.id).execute();

  const free = await db
    .selectFrom('licenses')
    .select('id')
    .where('account_id', '=', account.id)
    .where('device_id', 'is', null)
    .where(validAt(now()))
    .orderBy('id')
    .limit(deviceIds.length)
    .execute();
  if (free.length === 0) return;

  const ids = free.map(({ id }) => id);
  const cases = ids.map((id, index) => sql`when ${sql.lit(id)} then ${sql.lit(deviceIds[index])}`);
  const device_id = sql<number>`case id ${sql.join(cases, sql` `)} end`;
  await db.updateTable('licenses').set({ device_id }).where('id', 'in', ids).execute();
}

export async function releaseLicenses({ db }: Platform, deviceIds: number[]): Promise<void> {
  await db.updateTable('licenses').set({ device_id: null }).where('device_id', 'in', deviceIds).execute();
}

/** The owner's own screens need no licence. */
export async function isLicensed({ db, now }: Platform, account: AccountPlace, deviceId: number): Promise<boolean> {
  if (isRoot(account)) return true;
  const license = db.selectFrom('licenses').select('id').where('device_id', '=', deviceId).where(validAt(now()));
  return (await license.executeTakeFirst()) !== undefined;
}

/** The account's licences, counted by the instant at which they end, soonest first. */
export async function licenseTerms({ db }: Context): Promise<{ valid_until: number | null; count: number }[]> {
  return db
    .selectFrom('licenses')
    .select(({ fn }) => ['valid_until', fn.countAll<number>().as('count')])
    .groupBy('valid_until')
    .orderBy('valid_until', (order) => order.asc().nullsLast())
    .execute();
}
