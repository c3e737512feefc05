import type { Selectable } from 'kysely';
import { PERMISSIONS, type Permission } from '#contract/permissions.ts';
import type { Tables } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { scopedTo } from './account-scope.ts';

/** Who is acting, and in which account. Read afresh for every request, so a change of rights applies at once. */
export interface Actor {
  signIn: Selectable<Tables['sign_ins']>;
  user: Selectable<Tables['users']>;
  account: Selectable<Tables['accounts']>;
  role: Selectable<Tables['roles']>;
  permissions: ReadonlySet<Permission>;
}

/** The platform for a signed-in request: `db` reaches the actor's account and no other. */
export interface Context extends Platform {
  actor: Actor;
}

export function actingAs(platform: Platform, actor: Actor): Context {
  return { ...platform, actor, db: scopedTo(platform.db, actor.account.id) };
}

/** Undefined when the sign-in has ended or its account is suspended. */
export async function loadActor({ db, now }: Platform, signInId: number): Promise<Actor | undefined> {
  const signIn = await db.selectFrom('sign_ins').selectAll().where('id', '=', signInId).executeTakeFirst();
  if (!signIn || signIn.expires_at <= now()) return undefined;

  const [user, account] = await Promise.all([
    db.selectFrom('users').selectAll().where('id', '=', signIn.user_id).executeTakeFirst(),
    db.selectFrom('accounts').selectAll().where('id', '=', signIn.account_id).executeTakeFirst(),
  ]);
  if (!user || !account || account.suspended) return undefined;

  const role = await db.selectFrom('roles').selectAll().where('id', '=', user.role_id).executeTakeFirstOrThrow();
  const permissions = role.administrator ? PERMISSIONS : (JSON.parse(role.permissions) as Permission[]);
  return { signIn, user, account, role, permissions: new Set(permissions) };
}

export function demand(actor: Actor, permission: Permission): void {
  if (!actor.permissions.has(permission)) throw new Refusal(403, 'forbidden', { values: { permission } });
}
