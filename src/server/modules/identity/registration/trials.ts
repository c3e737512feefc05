import { DAY, HOUR } from '#contract/constants.ts';
import type { OrganisationStage } from '#contract/schemas/guest.ts';
import { type Account, accountById, findRootAccount, type User } from '#server/kernel/accounts/accounts.ts';
import type { Brand } from '#server/kernel/accounts/brands.ts';
import { formsOf } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Job } from '#server/kernel/platform/jobs.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { acceptTerms } from '../auth/terms.ts';
import type { Reach } from '../embed/reach.ts';
import { changeEmailPreferences } from '../users/email-preferences.ts';
import { findUserByEmail, type NewUser } from '../users/users.ts';
import { createAccount } from './create-account.ts';

const ABANDONED_AFTER = 30 * DAY;

/** The account under which a stranger may open a trial: the brand's, or without one the owner's, if it has opted in. */
export async function findOpenParent(
  platform: Platform,
  reaches: Reach,
  brand: Brand | undefined,
): Promise<Account | undefined> {
  if (!platform.settings.OPEN_REGISTRATION) return undefined;
  const parent = await (brand ? accountById(platform, brand.account_id) : findRootAccount(platform));
  return parent?.open_signup && parent.reseller && !parent.suspended && reaches(parent) ? parent : undefined;
}

export function isRefusedDomain({ settings }: Platform, email: string): boolean {
  return settings.REFUSED_EMAIL_DOMAINS.some((domain) => email.endsWith(`@${domain}`) || email.endsWith(`.${domain}`));
}

/** Someone who verified an address and left before choosing a password has no way back in but to start again. */
export async function demandFreeEmail(platform: Platform, email: string): Promise<void> {
  if ((await findUserByEmail(platform, email))?.first_name) throw new Refusal(422, 'email_taken');
}

/** An account that has yet to be named. Until its address is verified, it claims nothing and blocks nobody. */
export async function beginRegistration(
  platform: Platform,
  parent: Account,
  person: Pick<NewUser, 'email' | 'language'> & Partial<NewUser>,
): Promise<User> {
  const administrator = { password_hash: null, first_name: '', last_name: '', email_verified_at: null, ...person };
  return (await createAccount(platform, { parent, company_name: '', administrator })).user;
}

/** A registration that holds the address and was never finished gives way to an invitation. */
export function claimEmail(platform: Platform, user: User): Promise<void> {
  return transact(unscoped(platform), async (inner) => {
    const holder = await findUserByEmail(inner, user.email);
    if (holder?.id === user.id) return;
    if (holder) {
      if ((await accountById(inner, user.account_id)).registered_at === null) await demandFreeEmail(inner, user.email);
      const unfinished = inner.db
        .deleteFrom('accounts')
        .where('id', '=', holder.account_id)
        .where('registered_at', 'is', null);
      if ((await unfinished.executeTakeFirstOrThrow()).numDeletedRows === 0n) throw new Refusal(422, 'email_taken');
    }
    // The address may have been changed since it was proved.
    await inner.db
      .updateTable('users')
      .set({ email_verified_at: inner.now() })
      .where('id', '=', user.id)
      .where('email', '=', user.email)
      .execute();
  });
}

/** Names the account, which starts its trial. */
export function finishRegistration(
  context: Context,
  { organisation_name, preferences, ...profile }: OrganisationStage,
): Promise<void> {
  const { account, user } = context.actor;
  return transact(context, async (inner) => {
    const { numUpdatedRows } = await inner.db
      .updateTable('accounts')
      .set({
        company_name: organisation_name,
        ...formsOf(organisation_name),
        profile: JSON.stringify(profile),
        registered_at: inner.now(),
      })
      .where('registered_at', 'is', null)
      .executeTakeFirstOrThrow();
    // A second submission at the same moment must not bring a second trial.
    if (numUpdatedRows === 0n) return;

    await acceptTerms(inner, account, user.id);
    await changeEmailPreferences(inner, user, preferences);
    await emit(inner, 'account.registered', {});
  });
}

export const removeAbandonedRegistrations: Job = {
  name: 'remove abandoned registrations',
  every: HOUR,
  irreversible: true,
  async run({ db, now }) {
    await db
      .deleteFrom('accounts')
      .where('registered_at', 'is', null)
      .where('created_at', '<', now() - ABANDONED_AFTER)
      .execute();
  },
};
