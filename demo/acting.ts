import type { User } from '#server/kernel/accounts/accounts.ts';
import { type Actor, actingAs, type Context } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { createSignIn, endSignIn, findUserByEmail, loadActor } from '#server/modules/identity/index.ts';
import type { LOGINS } from './logins.ts';

/** Does some work as one of the demo's users would. */
export async function actAs<Result>(
  platform: Platform,
  email: keyof typeof LOGINS,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const user = (await findUserByEmail(platform, email)) as User;
  const actor = (await loadActor(platform, (await createSignIn(platform, user, { by_sign_on: 1 })).id)) as Actor;
  const result = await transact(actingAs(platform, actor), work);
  await endSignIn(platform, undefined, actor.signIn.id);
  return result;
}
