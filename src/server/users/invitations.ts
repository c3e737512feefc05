import { DAY, INVITATION_DAYS, INVITATION_PREFIX } from '#contract/constants.ts';
import { accountById } from '../accounts/accounts.ts';
import { storeResetToken } from '../auth/password-reset.ts';
import { acrossAccounts } from '../gate/account-scope.ts';
import type { Context } from '../gate/actor.ts';
import { mailUser } from '../mail/queue.ts';
import { spend } from '../platform/rate-limit.ts';
import { randomToken } from '../platform/secrets.ts';
import { signOnLink } from '../sign-on/addresses.ts';
import { mustUseSignOn } from '../sign-on/policy.ts';
import type { User } from './users.ts';

/**
 * Mails a link that chooses a password, and so claims the address, or the account's own link to someone who signs in
 * through its provider. It voids any earlier one. In a transaction.
 */
export async function invite(context: Context, user: User, company: string): Promise<void> {
  const platform = { ...context, db: acrossAccounts(context.db) };
  // In the transaction on purpose: a mail that is not sent should not count.
  await spend(platform, 'invitationsPerAccount', context.actor.home.id);
  const account = await accountById(platform, user.account_id);
  const name = account.sign_on_mode !== 'off' && account.sign_on_name;
  if (name && (user.directory_name !== null || mustUseSignOn(account, user))) {
    await platform.db.deleteFrom('password_resets').where('user_id', '=', user.id).execute();
    return mailUser(platform, user, ({ t, product }) => ({
      subject: t('mail.invitation.subject', { product }),
      intro: t('mail.invitation.intro', { product, company }),
      action: { label: t('mail.invitation.sign_on_action'), url: signOnLink(platform, name) },
      outro: t('mail.invitation.sign_on_outro'),
    }));
  }

  const token = INVITATION_PREFIX + randomToken();
  await storeResetToken(platform, user, token, INVITATION_DAYS * DAY);
  await mailUser(platform, user, ({ t, product, link }) => ({
    subject: t('mail.invitation.subject', { product }),
    intro: t('mail.invitation.intro', { product, company }),
    action: { label: t('mail.invitation.action'), url: link(`/password/reset/${token}`) },
    outro: t('mail.invitation.outro', { count: INVITATION_DAYS }),
  }));
}
