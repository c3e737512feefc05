import type { FastifyRequest } from 'fastify';
import { findSignIn, keepAlive } from '../auth/sign-ins.ts';
import type { Platform } from '../platform/platform.ts';
import { type Actor, loadActor } from './actor.ts';
import type { Caller } from './caller.ts';
import { signInCookie } from './cookies.ts';
import { reachOf } from './origins.ts';

/**
 * The actor behind a sign-in, if this caller may use it: a sign-in works only from the origin that made it, and only
 * while that origin reaches the account. Refuses an origin that nobody lists.
 */
export async function admit(
  platform: Platform,
  caller: Caller,
  signInId: number | undefined,
): Promise<Actor | undefined> {
  const reaches = await reachOf(platform, caller);
  const actor = signInId === undefined ? undefined : await loadActor(platform, signInId);
  if (!actor || actor.signIn.origin !== (caller.widget?.origin ?? null) || !reaches(actor.account)) return undefined;
  if (!actor.owes) await keepAlive(platform, actor.signIn);
  return actor;
}

/** A widget is known by its bearer token alone: the console's cookie is never honoured for another origin. */
export async function authenticate(
  platform: Platform,
  caller: Caller,
  request: FastifyRequest,
): Promise<Actor | undefined> {
  if (caller.widget) {
    return admit(platform, caller, platform.keys.unseal<number>('bearer', caller.bearer));
  }
  return admit(platform, caller, await findSignIn(platform, request.cookies[signInCookie(platform, caller).name]));
}
