import { type SelectQueryBuilder, sql } from 'kysely';
import type { Figures } from '#contract/schemas/account.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { countedFiles, totalSize } from '#server/kernel/files/quota.ts';
import { acrossAccounts } from '#server/kernel/gate/account-scope.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { validAt } from '../licenses/licenses.ts';

export const NO_FIGURES: Figures = { devices: 0, online: 0, licenses: 0, free_licenses: 0, storage: 0 };

/** What each of some accounts has, by its id. One that has nothing is missing. */
export async function figuresOf(
  platform: Platform,
  accounts: number[] | SelectQueryBuilder<Tables, 'accounts', { id: number }>,
): Promise<Map<number, Figures>> {
  const db = acrossAccounts(platform.db);
  const count = sql<number>`count(*)`;
  const parts = await Promise.all([
    db
      .selectFrom('devices')
      .select(['account_id', count.as('devices'), sql<number>`sum(online)`.as('online')])
      .where('account_id', 'in', accounts)
      .where('deleted_at', 'is', null)
      .groupBy('account_id')
      .execute(),
    db
      .selectFrom('licenses')
      .select(['account_id', count.as('licenses'), sql<number>`count(*) - count(device_id)`.as('free_licenses')])
      .where('account_id', 'in', accounts)
      .where(validAt(platform.now()))
      .groupBy('account_id')
      .execute(),
    countedFiles(platform)
      .select(['account_id', totalSize.as('storage')])
      .where('account_id', 'in', accounts)
      .groupBy('account_id')
      .execute(),
  ]);

  const figures = new Map<number, Figures>();
  for (const { account_id, ...part } of parts.flat())
    figures.set(account_id, { ...(figures.get(account_id) ?? NO_FIGURES), ...part });
  return figures;
}
