import { DAY, INVITATION_DAYS, INVITATION_PREFIX } from '#contract/constants.ts';
import type { InvitationWay } from '#contract/schemas/guest.ts';
import { accountById, type User } from '#server/kernel/accounts/accounts.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { mailUser } from '#server/kernel/mail/queue.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { randomToken } from '#server/kernel/platform/secrets.ts';
import { storeResetToken } from '../auth/reset-tokens.ts';
import { mayReturnTo, storeReturnPage } from '../embed/return-page.ts';
import { signOnLink } from '../sign-on/addresses.ts';
import { mustUseSignOn } from '../sign-on/policy.ts';

/**
 * A token that chooses a password, and so claims the address, or the account's single sign-on for someone who signs in
 * through its provider. It voids any earlier token. In a transaction.
 */
export async function renewInvitation(given: Platform, user: User): Promise<InvitationWay> {
  const platform = unscoped(given);
  const account = await accountById(platform, user.account_id);
  await platform.db.updateTable('users').set({ uninvited: 0 }).where('id', '=', user.id).execute();
  const name = account.sign_on_mode !== 'off' && account.sign_on_name;
  if (name && (user.directory_name !== null || mustUseSignOn(account, user))) {
    await platform.db.deleteFrom('password_resets').where('user_id', '=', user.id).execute();
    return { sign_on: name };
  }
  const token = INVITATION_PREFIX + randomToken();
  await storeResetToken(platform, user, token, INVITATION_DAYS * DAY);
  return { token };
}

/** In a transaction, whose database reaches the user's account. Without `page`, it leads back to where the last one did. */
export async function mailInvitation(platform: Platform, user: User, company: string, page?: string): Promise<void> {
  if (page) await storeReturnPage(platform, user, page);
  const signOnQuery = (page ?? user.return_to) ? '?invited=1' : '';
  const { token, sign_on } = await renewInvitation(platform, user);
  await mailUser(platform, user, ({ t, product, address, link }) => ({
    subject: t('mail.invitation.subject', { product }),
    intro: t('mail.invitation.intro', { product, company }),
    action: sign_on
      ? { label: t('mail.invitation.sign_on_action'), url: signOnLink(address, sign_on) + signOnQuery }
      : { label: t('mail.invitation.action'), url: link(`/password/reset/${token}`) },
    outro: sign_on ? t('mail.invitation.sign_on_outro') : t('mail.invitation.outro', { count: INVITATION_DAYS }),
  }));
}

/** Mails an invitation at the actor's wish. In a transaction. */
export async function invite(context: Context, user: User, company: string, page?: string): Promise<void> {
  const platform = unscoped(context);
  if (page && !(await mayReturnTo(platform, user, page))) throw invalid('return_to', 'validation.return_to');
  // In the transaction on purpose: a mail that is not sent should not count.
  await consumeRateLimit(platform, 'invitationsPerAccount', context.actor.home.id);
  await mailInvitation(platform, user, company, page);
}
