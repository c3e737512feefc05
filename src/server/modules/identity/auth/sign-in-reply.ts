import type { z } from 'zod';
import type { loginReply } from '#contract/schemas/auth.ts';
import type { User } from '#server/kernel/accounts/accounts.ts';
import { writeInPassing } from '#server/kernel/database/bookkeeping.ts';
import { flag } from '#server/kernel/database/values.ts';
import type { Actor } from '#server/kernel/gate/actor.ts';
import { signInCookie } from '#server/kernel/gate/cookies.ts';
import type { Call } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { reviewAccess } from './access-review.ts';
import { markBrowser, signOutOthers } from './browsers.ts';
import { endSignIn } from './endings.ts';
import { loadActor } from './load-actor.ts';
import { createSignIn, findSignIn, tokensFor } from './sign-ins.ts';

/** Signs a user in, in the caller's way: a cookie for the console, tokens and a refresh cookie for a widget. */
export async function beginSignIn(
  platform: Platform,
  call: Call,
  user: User,
  { bySignOn = false } = {},
): Promise<z.infer<typeof loginReply>> {
  const { caller, request, reply } = call;
  const { name, options } = signInCookie(platform, caller);
  const replaced = call.actor?.signIn.id ?? (await findSignIn(platform, request.cookies[name]));
  const browser = caller.widget && markBrowser(call);
  const { id, secret, stored } = await createSignIn(platform, user, {
    origin: caller.widget?.origin,
    domain: caller.domain?.name,
    by_sign_on: flag(bySignOn),
    ...browser,
  });

  async function settle(): Promise<Actor | undefined> {
    const actor = await loadActor(platform, id);
    if (!actor) {
      // Access was taken away since the user was checked.
      await reviewAccess(platform, user.account_id);
      return undefined;
    }
    if (replaced) await endSignIn(platform, call.actor?.user.id === user.id ? undefined : 'user_changed', replaced);
    if (browser) await signOutOthers(platform, browser, user.id);
    return actor;
  }

  if (stored) void writeInPassing(platform, `sign-in ${id}`, () => stored.then(settle));
  const actor = await (stored ? loadActor(platform, id) : settle());
  if (!actor) throw new Refusal(403, 'user_disabled');
  reply.setCookie(name, secret, options);

  const { owes } = actor;
  return {
    success: true,
    ...(owes ? { message: owes } : { twofa: true }),
    ...(caller.widget && tokensFor(platform, id)),
  };
}
