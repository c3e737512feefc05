import { type SwitchResults, switchQuery, switchResults } from '#contract/schemas/account.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { searchSql } from '#server/kernel/sections/filter-sql.ts';
import { loadItems } from '#server/kernel/sections/listing.ts';
import { mayEnter, refusalToEnter } from '#server/modules/identity/index.ts';
import { customersOf, findCustomer } from './customers.ts';
import { customersSection } from './section.ts';

/** Of the active ones, and of the suspended. */
const MOST_FOUND = 50;

async function search(context: Context, text: string): Promise<SwitchResults> {
  const all = customersOf(context).select('id').orderBy('name_sort').limit(MOST_FOUND);
  const matching = text ? all.where(searchSql(customersSection.fields(context.now()), text)) : all;
  const found = await Promise.all(
    ([0, 1] as const).map((suspended) => matching.where('suspended', '=', suspended).execute()),
  );

  const results: SwitchResults = { accounts: {}, resellers: {}, users: {} };
  for (const { parent_account, primary_user, ...account } of await loadItems(
    context,
    customersSection,
    found.flat().map(({ id }) => id),
  )) {
    results.accounts[account.id] = {
      ...account,
      parent_account: parent_account.id,
      primary_user: primary_user?.id ?? null,
    };
    results.resellers[parent_account.id] = parent_account;
    if (primary_user) results.users[primary_user.id] = primary_user;
  }
  return results;
}

/** `context` acts in the user's own account, not in the one that they have switched into. */
async function visit(context: Context, visiting_id: number | null): Promise<void> {
  const { db, actor } = context;
  const left =
    actor.signIn.visiting_id &&
    (await unscoped(context)
      .db.selectFrom('accounts')
      .selectAll()
      .where('id', '=', actor.signIn.visiting_id)
      .executeTakeFirst());
  if (left) await emit(context, 'childAccounts.left', { ids: [left.id], label: left.company_name, also: left.id });
  await db.updateTable('sign_ins').set({ visiting_id, ended_visit: null }).where('id', '=', actor.signIn.id).execute();
}

export const switchingRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/reseller/search',
    summary: "Accounts below the user's own, by name or by their primary user's address",
    access: 'manage_accounts',
    atHome: true,
    query: switchQuery,
    reply: switchResults,
    handle: (context, { query }) => search(context, query.search),
  }),

  route({
    method: 'POST',
    path: '/reseller/login/:id',
    summary: "Switch this sign-in into a customer's account, with no more than the user's own permissions",
    access: 'manage_accounts',
    inPerson: true,
    atHome: true,
    params: idInPath,
    reply: success,
    handle: (context, { params }) =>
      transact(context, async (inner) => {
        const { home, permissions } = inner.actor;
        const customer = await findCustomer(inner, params.id);
        if (!mayEnter(home, permissions, customer)) throw refusalToEnter(customer);
        await visit(inner, customer.id);
        await emit(inner, 'childAccounts.entered', {
          ids: [customer.id],
          label: customer.company_name,
          also: customer.id,
        });
        return DONE;
      }),
  }),

  route({
    method: 'POST',
    path: '/reseller/leave',
    summary: "Switch back to the user's own account",
    access: 'signed-in',
    atHome: true,
    reply: success,
    handle: (context) => transact(context, (inner) => visit(inner, null).then(() => DONE)),
  }),
];
