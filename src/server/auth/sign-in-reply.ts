import type { z } from 'zod';
import type { loginReply } from '#contract/schemas/auth.ts';
import { loadActor } from '../gate/actor.ts';
import { signInCookie } from '../gate/cookies.ts';
import type { Call } from '../gate/route.ts';
import type { Platform } from '../platform/platform.ts';
import type { User } from '../users/users.ts';
import { createSignIn, endSignIn, tokensFor } from './sign-ins.ts';

/** Signs a user in, in the caller's way: a cookie for the console, tokens and a refresh cookie for a widget. */
export async function beginSignIn(
  platform: Platform,
  { caller, actor, reply }: Call,
  user: User,
  { bySignOn = false } = {},
): Promise<z.infer<typeof loginReply>> {
  if (actor) await endSignIn(platform, actor.signIn);
  const { id, secret } = await createSignIn(platform, user, caller.widget?.origin, bySignOn);
  const { name, options } = signInCookie(platform, caller);
  reply.setCookie(name, secret, options);

  const owes = (await loadActor(platform, id))?.owes;
  return {
    success: true,
    ...(owes ? { message: owes } : { twofa: true }),
    ...(caller.widget && tokensFor(platform, id)),
  };
}
