import { MINUTE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { success } from '#contract/schemas/basics.ts';
import { remindRequest, resetReply, resetRequest } from '#contract/schemas/guest.ts';
import { accountById, type User } from '#server/kernel/accounts/accounts.ts';
import type { Caller } from '#server/kernel/gate/caller.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { mailUser } from '#server/kernel/mail/queue.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { hashToken, randomToken } from '#server/kernel/platform/secrets.ts';
import { reachOf } from '../embed/reach.ts';
import { mayReturnTo, storeReturnPage, takeReturnPage } from '../embed/return-page.ts';
import { findInvitations } from '../registration/invited.ts';
import { claimEmail } from '../registration/trials.ts';
import { mailInvitation } from '../users/invitations.ts';
import { endSignInsOf } from './endings.ts';
import { findReachableUser } from './login.ts';
import { limitSending } from './mailed-codes.ts';
import { hashPassword } from './passwords.ts';
import { storeResetToken } from './reset-tokens.ts';

const LIFETIME_MINUTES = 60;

function sendResetLink(platform: Platform, user: User, page: string | undefined): Promise<void> {
  const token = randomToken();
  return transact(platform, async (inner) => {
    await storeResetToken(inner, user, token, LIFETIME_MINUTES * MINUTE);
    await storeReturnPage(inner, user, page ?? null);
    await mailUser(inner, user, ({ t, product, link }) => ({
      subject: t('mail.reset.subject', { product }),
      intro: t('mail.reset.intro', { product }),
      action: { label: t('mail.reset.action'), url: link(`/password/reset/${token}`) },
      outro: t('mail.reset.outro', { count: LIFETIME_MINUTES }),
    }));
  });
}

/** Anybody can ask for a link, so the page loses its query, which could steer a redirect on that site. */
async function pageFor(platform: Platform, user: User, wanted: string | undefined): Promise<string | undefined> {
  if (!wanted || !(await mayReturnTo(platform, user, wanted))) return undefined;
  const { origin, pathname, hash } = new URL(wanted);
  return origin + pathname + hash.split('?')[0];
}

/** Someone who has only been invited has no password to reset, so they get the invitation again. */
async function remind(platform: Platform, caller: Caller, email: string, wanted: string | undefined): Promise<void> {
  const user = await findReachableUser(platform, caller, email);
  if (user) return sendResetLink(platform, user, await pageFor(platform, user, wanted));
  for (const { user: invited, account } of await findInvitations(platform, await reachOf(platform, caller), email)) {
    const page = invited.return_to ?? (await pageFor(platform, invited, wanted));
    await transact(platform, (inner) => mailInvitation(inner, invited, account.company_name, page));
  }
}

/** Sets a password. That lifts a lock, voids any reset link, and ends every sign-in but `keptSignIn`. */
export function replacePassword(
  platform: Platform,
  user: User,
  password_hash: string,
  keptSignIn?: number,
): Promise<void> {
  return transact(platform, async (inner) => {
    await inner.db.updateTable('users').set({ password_hash, failed_logins: 0 }).where('id', '=', user.id).execute();
    await inner.db.deleteFrom('password_resets').where('user_id', '=', user.id).execute();
    await endSignInsOf(inner, 'password_changed', user, keptSignIn);
  });
}

export const passwordResetRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/auth/password/remind',
    summary:
      'Mail a reset link, or an open invitation again. The answer is the same whether or not the address is known',
    access: 'guest',
    body: remindRequest,
    reply: success,
    async handle(platform, { body, caller }) {
      await limitSending(platform, caller, 'reset', body.email);
      // Not awaited, or the time that the answer takes would tell which addresses are known.
      remind(platform, caller, body.email, body.return_to).catch((err: unknown) =>
        platform.log.error({ err }, 'reset link not queued'),
      );
      return DONE;
    },
  }),

  route({
    method: 'POST',
    path: '/auth/password/reset',
    summary: 'Set a new password with the token of a reset link or an invitation',
    access: 'guest',
    body: resetRequest,
    reply: resetReply,
    async handle(platform, { body, caller }) {
      const reset = await platform.db
        .updateTable('password_resets')
        .set((eb) => ({ tries: eb('tries', '+', 1) }))
        .where('token_hash', '=', hashToken(body.token))
        .where('tries', '<', LIMITS.triesPerCode)
        .where('expires_at', '>', platform.now())
        .returning(['id', 'user_id'])
        .executeTakeFirst();
      if (!reset) throw new Refusal(422, 'reset_link_invalid');
      const user = await platform.db
        .selectFrom('users')
        .selectAll()
        .where('id', '=', reset.user_id)
        .executeTakeFirstOrThrow();
      const reaches = await reachOf(platform, caller);
      if (user.email !== body.email || !reaches(await accountById(platform, user.account_id)))
        throw new Refusal(422, 'reset_email_mismatch');

      const hash = await hashPassword(body.password);
      return transact(platform, async (inner) => {
        const { numDeletedRows } = await inner.db
          .deleteFrom('password_resets')
          .where('id', '=', reset.id)
          .executeTakeFirstOrThrow();
        if (numDeletedRows === 0n) throw new Refusal(422, 'reset_link_invalid');
        if (user.email_verified_at === null) await claimEmail(inner, user);
        await replacePassword(inner, user, hash);
        return { ...DONE, return_to: await takeReturnPage(inner, user) };
      });
    },
  }),
];
