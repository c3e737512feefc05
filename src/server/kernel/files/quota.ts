import { type SelectQueryBuilder, sql } from 'kysely';
import { MEGABYTE } from '#contract/constants.ts';
import { type Account, accountById } from '../accounts/accounts.ts';
import { accountsBelow, lineage } from '../accounts/tree.ts';
import type { Tables } from '../database/tables.ts';
import { acrossAccounts, unscoped } from '../gate/account-scope.ts';
import { type Platform, transact } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { removeUnusedOf } from './sweep.ts';

// A quota is for an account and all accounts below it together, so that it cannot be escaped by making customers.
// Any stranger can open a trial, so one that has a trial's quota stands apart from the quotas above it.

/** The first of the two numbers of an advisory lock. The second is an account's id. */
const QUOTA_LOCK = 0x51756f74;

export const totalSize = sql<number>`cast(coalesce(sum(files.size), 0) as bigint)`;

/** What is left under the tightest of the quotas that bind an account. */
export interface Room {
  /** Less than 0 under a quota that was lowered. */
  bytes: number;
  refusal(): Refusal;
}

/** The files that count, of all accounts. An index holds all that a sum of their sizes needs. */
export function countedFiles({ db }: Platform): SelectQueryBuilder<Tables, 'files', object> {
  return acrossAccounts(db).selectFrom('files').where('state', 'in', ['new', 'used']);
}

export async function storedBytes(platform: Platform, account: Account): Promise<{ own: number; below: number }> {
  const sum = countedFiles(platform).select(totalSize.as('bytes'));
  const own = await sum.where('account_id', '=', account.id).executeTakeFirstOrThrow();
  const customers = sum.where(
    'account_id',
    'in',
    accountsBelow(platform, account).select('id').where('trial_quota', '=', 0),
  );
  return { own: own.bytes, below: account.reseller ? (await customers.executeTakeFirstOrThrow()).bytes : 0 };
}

/** Those of an account and the accounts above it that have a quota, from the top down. */
export async function quotaHolders(platform: Platform, id: number): Promise<Account[]> {
  const account = await accountById(unscoped(platform), id);
  if (account.trial_quota) return [account];
  const line = lineage(account);
  const accounts = acrossAccounts(platform.db).selectFrom('accounts').selectAll().where('id', 'in', line);
  return accounts.where('storage_quota', 'is not', null).orderBy('ancestors').execute();
}

export const inMegabytes = (bytes: number): number => Math.round((10 * bytes) / MEGABYTE) / 10;

function overQuota(holder: Account, used: number, id: number): Refusal {
  // What a reseller has, and may have, is not its customer's to know.
  if (holder.id !== id) return new Refusal(413, 'storage_quota', { text: 'errors.storage_quota_above' });
  const values = { used: inMegabytes(used), quota: inMegabytes(holder.storage_quota as number) };
  return new Refusal(413, 'storage_quota', { values });
}

async function roomUnder(platform: Platform, holders: Account[], id: number): Promise<Room | undefined> {
  let room: Room | undefined;
  for (const holder of holders) {
    const { own, below } = await storedBytes(platform, holder);
    const bytes = (holder.storage_quota as number) - own - below;
    if (!room || bytes <= room.bytes) room = { bytes, refusal: () => overQuota(holder, own + below, id) };
  }
  return room;
}

/**
 * Undefined where no quota binds. Before it gives less than is `wanted`, it frees what was deleted a moment ago. It
 * promises nothing: `withinQuota` decides.
 */
export async function roomOf(platform: Platform, id: number, wanted: number): Promise<Room | undefined> {
  const holders = await quotaHolders(platform, id);
  const room = await roomUnder(platform, holders, id);
  if (!room || wanted <= room.bytes) return room;
  await removeUnusedOf(platform, id);
  return roomUnder(platform, holders, id);
}

/** Runs `add`, which adds rows of `files` that take so many bytes more, if they fit. Calls under one quota take turns. */
export async function withinQuota<Result>(
  platform: Platform,
  id: number,
  bytes: number,
  add: (platform: Platform) => Promise<Result>,
): Promise<Result> {
  const seen = await roomOf(platform, id, bytes);
  if (!seen) return add(platform);
  if (bytes > seen.bytes) throw seen.refusal();
  return transact(platform, async (inner) => {
    const holders = await quotaHolders(inner, id);
    // Not the account's own lock, which a reseller holds through its long changes. SQLite has one writer anyway.
    if (inner.settings.DATABASE_URL)
      for (const holder of holders)
        await sql`select pg_advisory_xact_lock(${sql.lit(QUOTA_LOCK)}, ${sql.lit(holder.id)})`.execute(inner.db);
    const room = await roomUnder(inner, holders, id);
    if (room && bytes > room.bytes) throw room.refusal();
    return add(inner);
  });
}
