import type { Reinvitation } from '#contract/schemas/account.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { formsOf } from '#server/kernel/database/values.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { actingAs, type Context } from '#server/kernel/gate/actor.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { demandWithinReach, fullName, invite, mayEnter, releaseEmail } from '#server/modules/identity/index.ts';

/** Invites a customer's first administrator again, under a corrected name or address if one is given. */
export async function inviteCustomerAgain(
  context: Context,
  customer: Account,
  { return_to, ...correction }: Reinvitation,
): Promise<void> {
  const { actor } = context;
  // Whoever chooses the address could take the account over.
  if (!mayEnter(actor.home, actor.permissions, { ...customer, suspended: 0 }))
    throw new Refusal(403, 'access_withheld');
  const inside = actingAs(context, { ...actor, account: customer });
  await lockAccount(inside, customer.id);
  const id = customer.primary_user_id as number;
  const before = await inside.db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (before.email_verified_at !== null) throw new Refusal(409, 'step_done');

  const after = { ...before, ...correction };
  if (after.email !== before.email) {
    await demandWithinReach(inside, before);
    await releaseEmail(inside, before, after.email);
  }
  await inside.db
    .updateTable('users')
    .set({ ...correction, ...formsOf(fullName(after)) })
    .where('id', '=', id)
    .execute();
  await invite(context, after, customer.company_name, return_to);
  await emit(context, 'users.invited', {
    section: 'childAccounts',
    ids: [id],
    label: after.email,
    changes: changesBetween(before, correction),
    also: customer.id,
  });
}
