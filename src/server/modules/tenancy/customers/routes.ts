import { z } from 'zod';
import {
  childAccount,
  childAccountChange,
  type Figures,
  newChildAccount,
  overview,
  reinvitation,
} from '#contract/schemas/account.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { customerLot, licenseOrder, licenseReturn } from '#contract/schemas/license.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { isRoot } from '#server/kernel/accounts/tree.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { changeRoute, creationRoute } from '#server/kernel/sections/saving.ts';
import { giveLicenses, stockOf, takeLicensesBack } from '../licenses/handing-down.ts';
import { returnEndedTerms } from '../licenses/lending.ts';
import { validAt } from '../licenses/licenses.ts';
import { lotsOf, lotsWithOffline } from '../licenses/lots.ts';
import { recallLicenses } from '../licenses/recalling.ts';
import { changeCustomer } from './changing.ts';
import { createCustomer, customersOf, findCustomer, lockCustomer } from './customers.ts';
import { figuresOf, NO_FIGURES } from './figures.ts';
import { inviteCustomerAgain } from './invitation.ts';
import { customersSection } from './section.ts';
import { lockingTree } from './tree-lock.ts';

function customerRoute<Body>(
  path: string,
  summary: string,
  body: z.ZodType<Body>,
  work: (context: Context, customer: Account, body: Body) => Promise<void>,
): Route {
  return route({
    method: 'POST',
    path: `/childAccounts/:id/${path}`,
    summary,
    access: 'manage_accounts',
    params: idInPath,
    body,
    reply: success.extend({ resource: childAccount }),
    handle: (context, { params: { id }, ...call }) =>
      withAccountLock(context, async (inner) => {
        await work(inner, await lockCustomer(inner, id), call.body);
        return { ...DONE, resource: await loadItem(inner, customersSection, id) };
      }),
  });
}

export const customerRoutes: Route[] = [
  lockingTree(creationRoute(customersSection, 'manage_accounts', newChildAccount, createCustomer)),
  lockingTree(changeRoute(customersSection, 'manage_accounts', childAccountChange, changeCustomer)),
  customerRoute(
    'invitation',
    "Invite a customer's first administrator again, and correct their name or address",
    reinvitation,
    inviteCustomerAgain,
  ),
  customerRoute(
    'licenses',
    "Give a customer licences: new ones from the server's owner, or free ones of a reseller's own",
    licenseOrder,
    giveLicenses,
  ),
  customerRoute(
    'licenses/return',
    'Take licences back from a customer: free ones, or with `assigned` also those in use',
    licenseReturn,
    (context, customer, body) => (body.assigned ? recallLicenses : takeLicensesBack)(context, customer, body),
  ),

  route({
    method: 'GET',
    path: '/childAccounts/:id/licenses',
    summary: "A customer's valid licences, counted by their terms",
    access: 'manage_accounts',
    params: idInPath,
    reply: z.object({ resources: z.array(customerLot) }),
    async handle(context, { params }) {
      const { id } = await findCustomer(context, params.id);
      const held = unscoped(context).db.selectFrom('licenses').where('account_id', '=', id);
      return { resources: await lotsWithOffline(held.where(validAt(context.now()))) };
    },
  }),

  route({
    method: 'GET',
    path: '/reseller/overview',
    summary: "What all of a reseller's customers have together, and what it has to give",
    access: 'manage_accounts',
    reply: overview,
    async handle(context) {
      const customers = customersOf(context);
      await returnEndedTerms(context, context.actor.account.id);
      const states = await customers.select('suspended').execute();
      const total = { ...NO_FIGURES };
      for (const figures of (await figuresOf(context, customers.select('id'))).values())
        for (const name of Object.keys(total) as (keyof Figures)[]) total[name] += figures[name];
      const { account } = context.actor;
      const lots = isRoot(account) ? [] : await lotsOf(stockOf(context, account.id));
      return {
        customers: { ...total, accounts: states.length, suspended: states.filter(({ suspended }) => suspended).length },
        stock: isRoot(account) ? null : lots.reduce((sum, { count }) => sum + count, 0),
        lots,
      };
    },
  }),
];
