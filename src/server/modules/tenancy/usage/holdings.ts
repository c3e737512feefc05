import { sql } from 'kysely';
import { joinRests } from '#domain/license-lending.ts';
import type { Holdings, LicenseEnds } from '#domain/usage.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { accountsBelow } from '#server/kernel/accounts/tree.ts';
import { countedFiles, totalSize } from '#server/kernel/files/quota.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { readTerm } from '../licenses/lending.ts';
import { LICENSE_TYPE } from '../licenses/licenses.ts';

const count = sql<number>`count(*)`.as('count');

export async function deviceCounts({ db }: Platform, ids: number[]): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('devices')
    .select(['account_id', count])
    .where('account_id', 'in', ids)
    .where('deleted_at', 'is', null)
    .groupBy('account_id')
    .execute();
  return new Map(rows.map((row) => [row.account_id, row.count]));
}

async function storageSizes(platform: Platform, ids: number[]): Promise<Map<number, number>> {
  const rows = await countedFiles(platform)
    .select(['account_id', totalSize.as('size')])
    .where('account_id', 'in', ids)
    .groupBy('account_id')
    .execute();
  return new Map(rows.map((row) => [row.account_id, row.size]));
}

/**
 * A reseller's include those of all accounts below it, so that handing one down does not count it twice. For the same
 * reason a licence lasts through the rests that come back to any of these.
 */
async function licenseEnds(platform: Platform, accounts: Account[]): Promise<Map<number, LicenseEnds>> {
  const time = platform.now();
  const lots = platform.db
    .selectFrom('licenses')
    .select(['valid_until', 'utc_offset', 'lenders', count])
    .where('type', '=', LICENSE_TYPE.standard)
    .where((eb) => eb('valid_until', 'is', null).or('valid_until', '>', time).or('lenders', 'is not', null))
    .groupBy(['valid_until', 'utc_offset', 'lenders']);
  const ids = accounts.map(({ id }) => id);
  const own = await lots.select('account_id').where('account_id', 'in', ids).groupBy('account_id').execute();
  const byHolder = groupedBy(own, ({ account_id }) => account_id);

  const ends = new Map<number, LicenseEnds>();
  for (const account of accounts) {
    const below = accountsBelow(platform, account).select('id');
    const handedDown = account.reseller ? await lots.where('account_id', 'in', below).execute() : [];
    const resellers = account.reseller ? await below.where('reseller', '=', 1).execute() : [];
    const inside = new Set([account, ...resellers].map(({ id }) => id));
    const counts = new Map<number | null, number>();
    for (const lot of [...(byHolder.get(account.id) ?? []), ...handedDown]) {
      const { valid_until: end } = joinRests(readTerm(lot), (lender) => inside.has(lender));
      if ((end ?? Infinity) > time) counts.set(end, (counts.get(end) ?? 0) + lot.count);
    }
    ends.set(
      account.id,
      [...counts].sort(([one], [other]) => (one ?? Infinity) - (other ?? Infinity)),
    );
  }
  return ends;
}

/** What each of a batch of accounts has now. It needs a database that spans accounts. */
export async function holdingsOf(platform: Platform, accounts: Account[]): Promise<Map<number, Holdings>> {
  if (accounts.length === 0) return new Map();
  const ids = accounts.map(({ id }) => id);
  const devices = await deviceCounts(platform, ids);
  const storage = await storageSizes(platform, ids);
  const ends = await licenseEnds(platform, accounts);
  return new Map(
    ids.map((id) => [
      id,
      { devices: devices.get(id) ?? 0, storage: storage.get(id) ?? 0, license_ends: ends.get(id) ?? [] },
    ]),
  );
}
