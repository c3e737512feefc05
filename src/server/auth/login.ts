import type { Caller } from '../gate/caller.ts';
import { reachOf } from '../gate/origins.ts';
import type { Platform } from '../platform/platform.ts';
import { spend } from '../platform/rate-limit.ts';
import { Refusal } from '../platform/refusal.ts';
import { findUserByEmail, type User } from '../users/users.ts';
import { passwordMatches } from './passwords.ts';

/** The user whom an email and password prove. A user out of the page's reach looks like a wrong password. */
export async function checkLogin(platform: Platform, caller: Caller, email: string, password: string): Promise<User> {
  // Charged first and given back on success, so that a burst of guesses cannot outrun the count.
  await spend(platform, 'failedSignInsPerClient', caller.ip);

  const user = await findUserByEmail(platform, email);
  const account =
    user && (await platform.db.selectFrom('accounts').selectAll().where('id', '=', user.account_id).executeTakeFirst());
  const reaches = await reachOf(platform, caller);
  const matches = await passwordMatches(user?.password_hash, password);
  if (!user || !account || !reaches(account) || !matches) throw new Refusal(404, 'login_failed');
  if (account.suspended) throw new Refusal(403, 'account_suspended');

  await spend(platform, 'failedSignInsPerClient', caller.ip, -1);
  return user;
}
