import { DAY, INVITATION_DAYS, INVITATION_PREFIX } from '#contract/constants.ts';
import { storeResetToken } from '../auth/password-reset.ts';
import { acrossAccounts } from '../gate/account-scope.ts';
import type { Context } from '../gate/actor.ts';
import { mailUser } from '../mail/queue.ts';
import { spend } from '../platform/rate-limit.ts';
import { randomToken } from '../platform/secrets.ts';
import type { User } from './users.ts';

/** Mails a link that chooses a password, and so claims the address. It voids any earlier one. In a transaction. */
export async function invite(context: Context, user: User, company: string): Promise<void> {
  const platform = { ...context, db: acrossAccounts(context.db) };
  // In the transaction on purpose: a mail that is not sent should not count.
  await spend(platform, 'invitationsPerAccount', context.actor.home.id);
  const token = INVITATION_PREFIX + randomToken();
  await storeResetToken(platform, user, token, INVITATION_DAYS * DAY);
  await mailUser(platform, user, ({ t, product, link }) => ({
    subject: t('mail.invitation.subject', { product }),
    intro: t('mail.invitation.intro', { product, company }),
    action: { label: t('mail.invitation.action'), url: link(`/password/reset/${token}`) },
    outro: t('mail.invitation.outro', { count: INVITATION_DAYS }),
  }));
}
