import type { SelectQueryBuilder } from 'kysely';
import { LIMITS } from '#contract/limits.ts';
import type { NewChildAccount } from '#contract/schemas/account.ts';
import { type Account, accountById, type User } from '#server/kernel/accounts/accounts.ts';
import { accountsBelow, lineage } from '#server/kernel/accounts/tree.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { flag } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { invalid, notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { createAccount, invite, type NewUser } from '#server/modules/identity/index.ts';
import { demandFreeExternalId } from './external-ids.ts';
import { handDownPlugins } from './plugins.ts';
import { setQuota } from './quotas.ts';

/** Those of the acting account that have finished registering, and are not deleted. */
export function customersOf(context: Context): SelectQueryBuilder<Tables, 'accounts', object> {
  if (!context.actor.account.reseller) throw new Refusal(403, 'resellers_only');
  return accountsBelow(context, context.actor.account)
    .where('registered_at', 'is not', null)
    .where('accounts.deleted_at', 'is', null);
}

export async function findCustomer(context: Context, id: number): Promise<Account> {
  const account = await customersOf(context).selectAll().where('id', '=', id).executeTakeFirst();
  if (!account) throw notFound();
  return account;
}

/** Locks the resellers between the acting account and a customer from the top down, and then the customer. */
export async function lockCustomer(context: Context, id: number): Promise<Account> {
  const line = lineage(await findCustomer(context, id));
  for (const locked of line.slice(0, line.indexOf(context.actor.account.id)).reverse())
    await lockAccount(unscoped(context), locked);
  return findCustomer(context, id);
}

export function demandDepth(depth: number, field: string): void {
  if (depth > LIMITS.accountDepth) throw invalid(field, 'validation.nesting', { max: LIMITS.accountDepth });
}

/** In a transaction that holds the acting account's lock, and with plugins the tree's. It sends no mail. */
export async function addCustomer(
  context: Context,
  {
    plugins,
    storage_quota = null,
    ...fields
  }: Pick<NewChildAccount, 'company_name' | 'external_id' | 'reseller' | 'plugins' | 'storage_quota'>,
  administrator: NewUser,
): Promise<{ account: Account; user: User }> {
  const parent = await accountById(context, context.actor.account.id);
  if (!parent.reseller) throw new Refusal(403, 'resellers_only');
  if (parent.deleted_at !== null) throw new Refusal(403, 'account_deleted');
  demandDepth(lineage(parent).length + 1, 'company_name');
  if (fields.external_id) await demandFreeExternalId(context, parent.id, fields.external_id);
  // In the transaction on purpose: a customer that is not made should not count.
  await consumeRateLimit(context, 'newCustomersPerAccount', context.actor.home.id);

  const { account, user } = await createAccount(unscoped(context), { parent, ...fields, administrator });
  if (storage_quota !== null) await setQuota(context, account.id, storage_quota);
  if (plugins?.length) await handDownPlugins(unscoped(context), account, plugins);
  await emit(context, 'childAccounts.created', { ids: [account.id], label: account.company_name, also: account.id });
  return { account, user };
}

export async function createCustomer(
  context: Context,
  {
    email,
    first_name,
    last_name,
    language = context.actor.account.language,
    invite: send = true,
    return_to,
    ...fields
  }: NewChildAccount,
): Promise<number> {
  const { account, user } = await addCustomer(context, fields, {
    ...{ email, first_name, last_name, language },
    password_hash: null,
    email_verified_at: null,
    uninvited: flag(!send),
  });
  if (send) await invite(context, user, account.company_name, return_to);
  return account.id;
}
