import { accountById, type User } from '#server/kernel/accounts/accounts.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { reachOf } from './reach.ts';

// A mailed link always opens this server, so that no other site sees its token. The page to go on to is kept here,
// where whoever holds the link cannot change it.

/** Whether a page is on a site that reaches the user's account. */
export async function mayReturnTo(given: Platform, user: User, page: string): Promise<boolean> {
  const platform = unscoped(given);
  try {
    const reaches = await reachOf(platform, { foreignOrigin: new URL(page).origin });
    return reaches(await accountById(platform, user.account_id));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export async function storeReturnPage(platform: Platform, user: User, page: string | null): Promise<void> {
  await unscoped(platform).db.updateTable('users').set({ return_to: page }).where('id', '=', user.id).execute();
}

/** Where to go on to now that the link has been used, if that site is still allowed. It is given once. */
export async function takeReturnPage(platform: Platform, user: User): Promise<string | undefined> {
  if (user.return_to === null) return undefined;
  await storeReturnPage(platform, user, null);
  return (await mayReturnTo(platform, user, user.return_to)) ? user.return_to : undefined;
}
