import { sql } from 'kysely';
import { type Account, accountById } from '#server/kernel/accounts/accounts.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { findCustomer } from '../customers/customers.ts';
import { deletedCustomersOf } from './deleted-section.ts';
import { cancelErasure, scheduleErasure } from './erasure.ts';
import { freeAllLicenses, reclaimLicenses } from './freed-licenses.ts';

/** Its reseller first, as when that gives it licences. Gives both as they are under the locks. */
async function lockWithParent(platform: Platform, { id, parent_id }: Account): Promise<[Account, Account]> {
  for (const locked of [parent_id as number, id]) await lockAccount(platform, locked);
  return [await accountById(platform, id), await accountById(platform, parent_id as number)];
}

async function demandNoCustomers({ db }: Platform, id: number): Promise<void> {
  const { count } = await db
    .selectFrom('accounts')
    .select(sql<number>`count(*)`.as('count'))
    .where('parent_id', '=', id)
    .where('registered_at', 'is not', null)
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (count > 0) throw new Refusal(409, 'has_customers', { values: { number: count } });
}

/** Under `withTreeLock()`. */
export async function deleteCustomer(context: Context, id: number): Promise<void> {
  const platform = unscoped(context);
  const { db } = platform;
  const [customer, parent] = await lockWithParent(platform, await findCustomer(context, id));
  await demandNoCustomers(platform, id);

  const deleted_at = context.now();
  await freeAllLicenses(platform, customer, parent);
  // It counts as suspended too, which shuts every way in.
  await db
    .updateTable('accounts')
    .set({ deleted_at, suspended: 1, was_suspended: customer.suspended })
    .where('id', '=', id)
    .execute();
  await db.deleteFrom('accounts').where('parent_id', '=', id).where('registered_at', 'is', null).execute();
  await db.deleteFrom('password_resets').where('account_id', '=', id).execute();
  await db.deleteFrom('tasks').where('for_account', '=', id).execute();
  await scheduleErasure(platform, id, deleted_at);

  await emit(context, 'account.deleted', { account: id });
  await emit(context, 'childAccounts.deleted', { ids: [id], label: customer.company_name, also: id });
}

/** Under `withTreeLock()`. Gives how many of its licences were no longer to be had. */
export async function restoreCustomer(context: Context, id: number): Promise<number> {
  const platform = unscoped(context);
  const found = await deletedCustomersOf(context).selectAll().where('id', '=', id).executeTakeFirst();
  if (!found) throw notFound();
  const [customer, parent] = await lockWithParent(platform, found);
  if (customer.erasing) throw notFound();
  if (parent.deleted_at !== null) throw new Refusal(409, 'reseller_deleted', { values: { name: parent.company_name } });

  await platform.db
    .updateTable('accounts')
    .set({ deleted_at: null, suspended: customer.was_suspended })
    .where('id', '=', id)
    .execute();
  await cancelErasure(platform, id);
  const missing = await reclaimLicenses(platform, customer, parent);

  await emit(context, 'account.restored', { account: id });
  await emit(context, 'childAccounts.restored', { ids: [id], label: customer.company_name, also: id });
  return missing;
}
