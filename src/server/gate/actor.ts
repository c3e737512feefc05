import type { Selectable } from 'kysely';
import type { OwedStep } from '#contract/guest.ts';
import type { Permission } from '#contract/permissions.ts';
import { owedStep } from '../auth/owed-step.ts';
import type { Tables } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { rightsOfToken } from '../tokens/rights.ts';
import { permissionsOf, type Role, roleById } from '../users/roles.ts';
import { scopedTo } from './account-scope.ts';

/** Who is acting, and in which account. Read afresh for every request, so a change of rights applies at once. */
export interface Actor {
  signIn: Selectable<Tables['sign_ins']>;
  user: Selectable<Tables['users']>;
  account: Selectable<Tables['accounts']>;
  role: Role;
  permissions: ReadonlySet<Permission>;
  /** While a step is owed, the sign-in reaches that step and nothing else. */
  owes: OwedStep | undefined;
}

/** The platform for a signed-in request: `db` reaches the actor's account and no other. */
export interface Context extends Platform {
  actor: Actor;
}

export function actingAs(platform: Platform, actor: Actor): Context {
  return { ...platform, actor, db: scopedTo(platform.db, actor.account.id) };
}

/** Undefined when the sign-in has ended or its account is suspended. */
export async function loadActor(platform: Platform, signInId: number): Promise<Actor | undefined> {
  const { db, now } = platform;
  const signIn = await db.selectFrom('sign_ins').selectAll().where('id', '=', signInId).executeTakeFirst();
  if (!signIn || signIn.expires_at <= now()) return undefined;

  const [user, account] = await Promise.all([
    db.selectFrom('users').selectAll().where('id', '=', signIn.user_id).executeTakeFirst(),
    db.selectFrom('accounts').selectAll().where('id', '=', signIn.account_id).executeTakeFirst(),
  ]);
  if (!user || !account || account.suspended) return undefined;

  const role = await roleById(platform, user.role_id);
  if (signIn.token_id === null) {
    const owes = await owedStep(platform, { signIn, user, account });
    return { signIn, user, account, role, owes, permissions: new Set(owes ? [] : permissionsOf(role)) };
  }

  // Whoever holds the token vouches for the user, who therefore owes no step.
  const { cap, mayMintFor } = await rightsOfToken(platform, signIn.token_id);
  if (signIn.kind === 'minted' && !mayMintFor(account)) return undefined;
  const permissions = new Set(permissionsOf(role).filter((permission) => cap.includes(permission)));
  return { signIn, user, account, role, owes: undefined, permissions };
}

export function demand(actor: Actor, permission: Permission): void {
  if (!actor.permissions.has(permission)) throw new Refusal(403, 'forbidden', { values: { permission } });
}
