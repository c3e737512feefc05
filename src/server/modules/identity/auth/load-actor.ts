import { accountById } from '#server/kernel/accounts/accounts.ts';
import type { Actor } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { mustUseSignOn } from '../sign-on/policy.ts';
import { rightsOfToken } from '../tokens/rights.ts';
import { groupOf } from '../users/grants.ts';
import { permissionsOf, roleById } from '../users/roles.ts';
import { owedStep } from './owed-step.ts';
import { unstoredById } from './unstored-sign-ins.ts';
import { mayEnter } from './visits.ts';

/** Undefined when the sign-in has ended, its user is disabled, or its account is suspended. */
export async function loadActor(platform: Platform, signInId: number): Promise<Actor | undefined> {
  const { db, now } = platform;
  const signIn =
    unstoredById(signInId) ??
    (await db.selectFrom('sign_ins').selectAll().where('id', '=', signInId).executeTakeFirst());
  if (!signIn || signIn.expires_at <= now()) return undefined;

  const [user, home] = await Promise.all([
    db.selectFrom('users').selectAll().where('id', '=', signIn.user_id).executeTakeFirst(),
    db.selectFrom('accounts').selectAll().where('id', '=', signIn.account_id).executeTakeFirst(),
  ]);
  if (!user || user.disabled || !home || home.suspended) return undefined;
  if (signIn.kind === 'person' && !signIn.by_sign_on && mustUseSignOn(home, user)) return undefined;

  const role = await roleById(platform, user.role_id);
  const own = permissionsOf(role, user);
  const actor = { signIn, user, home, account: home, role, group: await groupOf(platform, user), owes: undefined };
  if (signIn.token_id !== null) {
    // Whoever holds the token vouches for the user, who therefore owes no step.
    const { cap, mayMintFor, provisioning } = await rightsOfToken(platform, signIn.token_id);
    if (signIn.kind === 'minted' && !mayMintFor(home)) return undefined;
    return { ...actor, provisioning, permissions: new Set(own.filter((permission) => cap.includes(permission))) };
  }

  const owes = await owedStep(platform, actor);
  const permissions = new Set(owes ? [] : own);
  // A visitor who is no longer welcome finds themselves back at home.
  const visited = signIn.visiting_id ? await accountById(platform, signIn.visiting_id) : undefined;
  return { ...actor, owes, permissions, account: visited && mayEnter(home, permissions, visited) ? visited : home };
}
