import { LIMITS } from '#contract/limits.ts';
import { accountById, type User } from '#server/kernel/accounts/accounts.ts';
import type { Caller } from '#server/kernel/gate/caller.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { limitFailures } from '#server/kernel/platform/rate-limit.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import type { Lane } from '#server/kernel/tasks/task.ts';
import { inLane } from '#server/kernel/workers/lanes.ts';
import { reachOf } from '../embed/reach.ts';
import { mustUseSignOn } from '../sign-on/policy.ts';
import { findUserByEmail } from '../users/users.ts';
import { whyClosed } from './endings.ts';
import { passwordMatches } from './passwords.ts';

/** A user out of the page's reach does not exist for it: it can neither learn of them nor lock them out. */
export async function findReachableUser(platform: Platform, caller: Caller, email: string): Promise<User | undefined> {
  const user = await findUserByEmail(platform, email);
  const reaches = await reachOf(platform, caller);
  return user && reaches(await accountById(platform, user.account_id)) ? user : undefined;
}

/** One at a time for an account, so that its sign-ins neither take every thread nor outrun the count of wrong ones. */
const PASSWORD_CHECKS: Lane = { name: 'passwords', concurrency: 3, perAccount: 1 };

/** Refuses a locked user, and counts a wrong password towards the lock. */
export function tryPassword(platform: Platform, user: User, password: string): Promise<boolean> {
  return inLane(PASSWORD_CHECKS, { account: user.account_id }, () => countAttempt(platform, user, password));
}

async function countAttempt({ db }: Platform, { id, password_hash }: User, password: string): Promise<boolean> {
  const stored = await db.selectFrom('users').select('failed_logins').where('id', '=', id).executeTakeFirst();
  if (!stored || stored.failed_logins >= LIMITS.wrongPasswords) throw new Refusal(423, 'account_locked');

  const matches = await passwordMatches(password_hash, password);
  const row = db.updateTable('users').where('id', '=', id);
  if (!matches) await row.set((eb) => ({ failed_logins: eb('failed_logins', '+', 1) })).execute();
  else if (stored.failed_logins > 0) await row.set({ failed_logins: 0 }).execute();
  return matches;
}

/** The user whom an email and password prove. */
export async function checkLogin(platform: Platform, caller: Caller, email: string, password: string): Promise<User> {
  const { user, account } = await limitFailures(platform, 'failedSignInsPerClient', caller.ip, async () => {
    const user = await findReachableUser(platform, caller, email);
    const matches = await (user ? tryPassword(platform, user, password) : passwordMatches(undefined, password));
    if (!user || !matches) throw new Refusal(404, 'login_failed');
    if (user.disabled) throw new Refusal(403, 'user_disabled');
    const account = await accountById(platform, user.account_id);
    if (account.suspended) throw new Refusal(403, whyClosed(account));
    return { user, account };
  });
  if (mustUseSignOn(account, user)) throw new Refusal(403, 'sso_error', { text: 'errors.sso.required' });
  return user;
}
