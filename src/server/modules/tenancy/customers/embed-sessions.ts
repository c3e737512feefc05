import type { ChildAccountChange } from '#contract/schemas/account.ts';
import type { VouchedCustomer, VouchedUser } from '#contract/schemas/embed-session.ts';
import { mintReply, mintRequest } from '#contract/schemas/embed-session.ts';
import type { Account, User } from '#server/kernel/accounts/accounts.ts';
import { lockAccount, withAccountLock } from '#server/kernel/database/locking.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { actingAs, demand } from '#server/kernel/gate/actor.ts';
import type { Route } from '#server/kernel/gate/route.ts';
import { route } from '#server/kernel/gate/route.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import type { Minter } from '#server/modules/identity/index.ts';
import {
  demandMinter,
  findMintable,
  findVouched,
  isUpToDate,
  mint,
  newVouchedUser,
  refusalToEnter,
  saveVouched,
} from '#server/modules/identity/index.ts';
import { giveLicenses } from '../licenses/handing-down.ts';
import { changeCustomer } from './changing.ts';
import { addCustomer, findCustomer } from './customers.ts';
import { findByExternalId } from './external-ids.ts';
import { withTreeLock } from './tree-lock.ts';

interface Vouched {
  customer: VouchedCustomer;
  user: VouchedUser;
}

interface Member {
  account: Account;
  user: User;
}

async function findWelcoming(
  context: Context,
  minter: Minter,
  { external_id }: VouchedCustomer,
): Promise<Account | undefined> {
  const account = await findByExternalId(context, context.actor.account.id, external_id);
  if (account && !minter.mayMintFor(account)) throw refusalToEnter(account);
  return account;
}

/** What each call keeps up to date. The rest is only for a new customer. */
function changeOf(account: Account, { company_name, storage_quota }: VouchedCustomer): ChildAccountChange | undefined {
  const change = {
    ...(company_name && company_name !== account.company_name && { company_name }),
    ...(storage_quota !== undefined && storage_quota !== account.storage_quota && { storage_quota }),
  };
  return Object.keys(change).length > 0 ? change : undefined;
}

/** Most calls are for a known user with nothing new, and take no lock. */
async function findUnchanged(context: Context, minter: Minter, given: Vouched): Promise<Member | undefined> {
  const account = await findWelcoming(context, minter, given.customer);
  if (!account || changeOf(account, given.customer)) return undefined;
  const user = await findVouched(unscoped(context), account.id, given.user.external_id);
  return user && (await isUpToDate(unscoped(context), user, given.user)) ? { account, user } : undefined;
}

async function createAccountFor(context: Context, { customer, user }: Vouched): Promise<Account> {
  const { company_name, licenses: count, language = context.actor.account.language, ...fields } = customer;
  if (!company_name) throw invalid('customer.company_name', 'validation.required');
  const { account } = await addCustomer(context, { company_name, ...fields }, newVouchedUser(user, language));
  if (count) await giveLicenses(context, account, { count });
  return account;
}

/** Creates or updates the customer and the user. In a transaction that holds the reseller's lock. */
async function provision(context: Context, minter: Minter, given: Vouched): Promise<Member> {
  demand(context.actor, 'manage_accounts');
  const known = await findWelcoming(context, minter, given.customer);
  const { id } = known ?? (await createAccountFor(context, given));
  const change = known && changeOf(known, given.customer);
  if (change) await changeCustomer(context, id, change);

  await lockAccount(unscoped(context), id);
  const account = await findCustomer(context, id);
  if (!minter.mayMintFor(account)) throw refusalToEnter(account);
  return { account, user: await saveVouched(actingAs(context, { ...context.actor, account }), given.user) };
}

export const embedSessionRoute: Route = route({
  method: 'POST',
  path: '/embed/sessions',
  summary:
    "With a reseller's API token: sign a user in to the widgets on one site, and create them and their customer if need be",
  access: 'signed-in',
  body: mintRequest,
  reply: mintReply,
  async handle(context, { body: { origin, email, customer, user } }) {
    const minter = await demandMinter(context);
    if (email && (customer || user)) throw invalid('email', 'validation.email_or_customer');
    if (email) return mint(context, minter, await findMintable(context, minter, email), origin);
    if (!customer || !user) throw invalid(customer ? 'user' : user ? 'customer' : 'email', 'validation.required');

    const known = await findUnchanged(context, minter, { customer, user });
    if (known) return mint(context, minter, known, origin);
    const withLock = customer.plugins?.length ? withTreeLock : withAccountLock;
    return withLock(context, async (inner) =>
      mint(inner, minter, await provision(inner, minter, { customer, user }), origin),
    );
  },
});
