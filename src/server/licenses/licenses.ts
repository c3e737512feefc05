import { randomBytes } from 'node:crypto';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { type AccountPlace, isRoot } from '../accounts/tree.ts';
import type { Context } from '../gate/actor.ts';
import { batches } from '../platform/batches.ts';
import { lockAccount } from '../platform/database/locking.ts';
import type { Tables } from '../platform/database/tables.ts';
import { type Platform, transact } from '../platform/platform.ts';
import { notFound } from '../platform/refusal.ts';

export const LICENSE_TYPE = { trial: 1, standard: 2 } as const;

interface Issue {
  count: number;
  type: keyof typeof LICENSE_TYPE;
  additional: 'analytics'[];
  validUntil: number | null;
}

export function validAt(time: number) {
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
    // The end of one that was never valid is no news.
    notices: (issue.validUntil ?? Infinity) <= platform.now() ? 2 : 0,
  }));
  return transact(platform, async ({ db }) => {
    for await (const batch of batches(licenses)) await db.insertInto('licenses').values(batch).execute();
  });
}

/** Gives each device a free, valid licence for as long as there are any. Call it inside a transaction. */
export async function assignFreeLicenses(
  platform: Platform,
  account: AccountPlace,
  deviceIds: number[],
): Promise<void> {
  const { db, now } = platform;
  if (isRoot(account)) return;
  await lockAccount(platform, account.id);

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

/** Gives a licence to one device, in place of its own. Gives the device that it was taken from, if any. */
export async function moveLicense(context: Context, id: number, [deviceId]: number[]): Promise<number[]> {
  const { db, actor } = context;
  await lockAccount(context, actor.account.id);
  const before = await db.selectFrom('licenses').select('device_id').where('id', '=', id).executeTakeFirst();
  if (!before || !deviceId) throw notFound();
  // Not from a device that the actor may not see.
  if (
    before.device_id &&
    !(await db.selectFrom('devices').select('id').where('id', '=', before.device_id).executeTakeFirst())
  )
    throw notFound();
  await releaseLicenses(context, [deviceId]);
  await db.updateTable('licenses').set({ device_id: deviceId }).where('id', '=', id).execute();
  return before.device_id ? [before.device_id] : [];
}

/** Those of a batch of devices that lack a valid licence and need one. */
export async function unlicensedAmong({ db, now, actor }: Context, deviceIds: number[]): Promise<number[]> {
  if (isRoot(actor.account)) return [];
  const valid = await db
    .selectFrom('licenses')
    .select('device_id')
    .where('device_id', 'in', deviceIds)
    .where(validAt(now()))
    .execute();
  const licensed = new Set(valid.map(({ device_id }) => device_id));
  return deviceIds.filter((id) => !licensed.has(id));
}

/** The owner's own screens need no licence. */
export async function licensedAmong(
  { db, now }: Platform,
  account: AccountPlace,
  deviceIds: number[],
): Promise<Set<number | null>> {
  if (isRoot(account)) return new Set(deviceIds);
  const valid = db.selectFrom('licenses').select('device_id').where('device_id', 'in', deviceIds).where(validAt(now()));
  return new Set((await valid.execute()).map(({ device_id }) => device_id));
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
