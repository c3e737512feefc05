import { sql } from 'kysely';
import type { ChildAccountChange } from '#contract/schemas/account.ts';
import { type Account, accountById } from '#server/kernel/accounts/accounts.ts';
import { pluginsOf } from '#server/kernel/accounts/plugins.ts';
import { accountsBelow, ancestorsOfChild, lineage } from '#server/kernel/accounts/tree.ts';
import { flag, formsOf } from '#server/kernel/database/values.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { invalid, notFound } from '#server/kernel/platform/refusal.ts';
import { demandDepth, findCustomer } from './customers.ts';
import { demandFreeExternalId, externalIdFor } from './external-ids.ts';
import { handDownPlugins } from './plugins.ts';
import { setQuota } from './quotas.ts';

async function move(context: Context, id: number, parentId: number): Promise<void> {
  const platform = unscoped(context);
  const own = context.actor.account;

  const account = await findCustomer(context, id);
  const parent = parentId === own.id ? await accountById(context, own.id) : await findCustomer(context, parentId);
  if (lineage(parent).includes(id)) throw invalid('parent_account', 'validation.own_ancestor');
  if (!parent.reseller) throw invalid('parent_account', 'validation.not_a_reseller');

  const [before, after] = [account.ancestors, ancestorsOfChild(parent)];
  const below = await accountsBelow(platform, account).selectAll().orderBy('ancestors').orderBy('id').execute();
  const moved = [account, ...below].map(({ id, ancestors, parent_id, external_id }) => ({
    id,
    ancestors,
    parent_id,
    external_id,
  }));
  const deepest = moved.reduce((most, one) => Math.max(most, lineage(one).length), 0);
  demandDepth(deepest - lineage(account).length + lineage(parent).length + 1, 'parent_account');

  const ancestors = sql<string>`cast(${after} as text) || substr(ancestors, ${sql.lit(before.length + 1)})`;
  await platform.db
    .updateTable('accounts')
    .set({ ancestors })
    .where('id', 'in', accountsBelow(platform, account).select('id'))
    .execute();
  // The new reseller's portal may use the same ids for others.
  await platform.db.updateTable('users').set({ portal_id: null }).where('account_id', '=', id).execute();
  await platform.db
    .updateTable('accounts')
    .set({ ancestors, parent_id: parent.id, external_id: null })
    .where('id', '=', id)
    .execute();
  await emit(context, 'childAccounts.moved', { ids: [id], before: moved });
}

/** A deleted customer counts too, because restoring it needs its reseller. */
async function demandNoCustomers(context: Context, account: Account): Promise<void> {
  const below = accountsBelow(context, account).select('id').limit(1);
  if (await below.where('deleted_at', 'is', null).executeTakeFirst())
    throw invalid('reseller', 'validation.has_customers');
  if (await below.executeTakeFirst()) throw invalid('reseller', 'validation.has_deleted_customers');
}

/** In a transaction that holds the acting account's lock, and for a move or plugins the tree's. */
export async function changeCustomer(context: Context, id: number, change: ChildAccountChange): Promise<void> {
  const { db } = unscoped(context);
  const before = await findCustomer(context, id);
  const was = {
    company_name: before.company_name,
    status: before.suspended ? 0 : 1,
    reseller: before.reseller === 1,
    plugins: pluginsOf(before),
    storage_quota: before.storage_quota,
    parent_account: before.parent_id as number,
    external_id: externalIdFor(context.actor.account.id, before),
  };
  const { company_name, status, reseller, parent_account, external_id } = { ...was, ...change };
  const fields = (Object.keys(change) as (keyof typeof was)[]).filter(
    (field) => String(change[field]) !== String(was[field]),
  );

  if (fields.includes('parent_account')) await move(context, id, parent_account);
  if (fields.includes('external_id')) {
    if (parent_account !== context.actor.account.id) throw invalid('external_id', 'validation.external_id_not_own');
    if (external_id) await demandFreeExternalId(context, parent_account, external_id);
    await db.updateTable('accounts').set({ external_id }).where('id', '=', id).execute();
  }
  const plugins = fields.includes('plugins') ? change.plugins : undefined;
  if (plugins || fields.includes('parent_account'))
    await handDownPlugins(unscoped(context), await findCustomer(context, id), plugins);
  const stored = await db
    .updateTable('accounts')
    .set({ company_name, ...formsOf(company_name), suspended: flag(status === 0), reseller: flag(reseller) })
    .where('id', '=', id)
    // Another reseller may have deleted it since it was read, and then it must stay suspended.
    .where('deleted_at', 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (!stored) throw notFound();
  if (fields.includes('storage_quota')) await setQuota(context, id, change.storage_quota ?? null);
  if (!reseller) await demandNoCustomers(context, await findCustomer(context, id));

  const others = fields.filter((field) => field !== 'status');
  if (others.length > 0)
    await emit(context, 'childAccounts.changed', {
      ids: [id],
      label: company_name,
      fields: others,
      changes: changesBetween(was, change),
      also: id,
    });
  if (fields.includes('status'))
    await emit(context, status ? 'childAccounts.resumed' : 'childAccounts.suspended', {
      ids: [id],
      label: company_name,
      also: id,
    });
}
