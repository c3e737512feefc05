import { sql } from 'kysely';
import { MEGABYTE } from '#contract/constants.ts';
import { PLUGINS } from '#contract/plugins.ts';
import { bytesIn } from '../database/sizes.ts';
import { acrossAccounts } from '../gate/account-scope.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { inMegabytes, quotaHolders } from './quota.ts';

// An account's large rows may take as many bytes as the smallest quota that binds it, apart from its files.
// `accounts.record_bytes` only ever adds what they grow by, so deleting needs no bookkeeping. The rows themselves are
// measured when that figure no longer fits.

/** So that a quota which is meant to keep files out leaves an account usable. */
const LEAST_ALLOWED = 5 * MEGABYTE;

export const LARGE_COLUMNS = {
  media: ['url'],
  playlists: ['items'],
  layouts: ['zones'],
  channels: ['schedules', 'overrides'],
  campaigns: ['items', 'audience'],
  templates: ['canvas', 'bundle'],
  parts: ['content', 'uses'],
  form_answers: ['given', 'uid', 'edition', 'device_name'],
  form_editions: ['questions'],
  ...Object.fromEntries(PLUGINS.map((plugin) => [plugin, ['document']])),
};

async function bytesOf({ db }: Platform, table: string, by: 'id' | 'account_id', id: number): Promise<number> {
  const columns = (LARGE_COLUMNS as Record<string, string[]>)[table];
  if (!columns) return 0;
  const { bytes } = await acrossAccounts(db)
    .selectFrom(table as 'layouts')
    .select(sql<number>`cast(coalesce(sum(${bytesIn(...columns)}), 0) as bigint)`.as('bytes'))
    // These are indexed only by their form.
    .where(
      table.startsWith('form_')
        ? sql<boolean>`form_id in (select id from forms where account_id = ${id})`
        : sql<boolean>`${sql.ref(by)} = ${id}`,
    )
    .executeTakeFirstOrThrow();
  return bytes;
}

/** Infinite where no quota binds. */
async function allowanceOf(platform: Platform, id: number): Promise<number> {
  const quotas = (await quotaHolders(platform, id)).map(({ storage_quota }) => storage_quota as number);
  return Math.max(LEAST_ALLOWED, Math.min(...quotas));
}

async function measure(platform: Platform, id: number): Promise<number> {
  let used = 0;
  for (const table of Object.keys(LARGE_COLUMNS)) used += await bytesOf(platform, table, 'account_id', id);
  return used;
}

function overAllowance(used: number): Refusal {
  return new Refusal(413, 'storage_quota', {
    text: 'errors.storage_quota_records',
    values: { used: inMegabytes(used) },
  });
}

/**
 * Refuses what `chargeRecords()` would, with no lock. For a call that may be refused again and again, so that measuring
 * the rows holds nobody up.
 */
export async function demandRecordRoom(platform: Platform, id: number, growth: number, times: number): Promise<void> {
  const allowed = times * (await allowanceOf(platform, id));
  const account = acrossAccounts(platform.db).selectFrom('accounts').select('record_bytes').where('id', '=', id);
  const { record_bytes } = await account.executeTakeFirstOrThrow();
  if ((record_bytes ?? Infinity) + growth <= allowed) return;
  const used = await measure(platform, id);
  if (used + growth > allowed) throw overAllowance(used);
}

/**
 * Call it under the account's lock, after its rows have grown by so many bytes. It refuses if they now take more than
 * so many `times` what is allowed.
 */
export async function chargeRecords(platform: Platform, id: number, growth: number, times = 1): Promise<void> {
  if (growth <= 0) return;
  const account = acrossAccounts(platform.db).updateTable('accounts').where('id', '=', id);
  const { record_bytes } = await account
    .set((eb) => ({ record_bytes: eb('record_bytes', '+', growth) }))
    .returning('record_bytes')
    .executeTakeFirstOrThrow();
  const allowed = times * (await allowanceOf(platform, id));
  if ((record_bytes ?? Infinity) <= allowed) return;

  const used = await measure(platform, id);
  if (used > allowed) throw overAllowance(used - growth);
  await account.set({ record_bytes: used }).execute();
}

/** Runs `write`, which changes one row, and charges what that has grown by. Under the account's lock. */
export async function withinRecordQuota(
  platform: Platform,
  { account, table, id }: { account: number; table: string; id: number },
  write: () => Promise<unknown>,
): Promise<void> {
  const before = await bytesOf(platform, table, 'id', id);
  await write();
  await chargeRecords(platform, account, (await bytesOf(platform, table, 'id', id)) - before);
}
