import type { FastifyRequest } from 'fastify';
import type { Selectable } from 'kysely';
import type { Language } from '#contract/constants.ts';
import type { OwedStep } from '#contract/guest.ts';
import type { Permission } from '#contract/permissions.ts';
import type { Account, User } from '../accounts/accounts.ts';
import { covers } from '../accounts/plugins.ts';
import { chargedTo } from '../database/driver.ts';
import type { Tables } from '../database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { type FolderLimits, scopedTo } from './account-scope.ts';
import type { Caller } from './caller.ts';

export type Role = Selectable<Tables['roles']>;

export interface Membership {
  id: number;
  name: string;
  /** Those that are granted, and whatever lies below them at this moment. */
  folders: FolderLimits;
}

/** Who is acting, and in which account. Read afresh for every request, so a change of rights applies at once. */
export interface Actor {
  signIn: Selectable<Tables['sign_ins']>;
  user: User;
  /** The user's own account. */
  home: Account;
  /** The same, unless they have switched into a customer's. */
  account: Account;
  role: Role;
  /** Also those of plugins that the account lacks. `meets()` minds that. */
  permissions: ReadonlySet<Permission>;
  group: Membership | undefined;
  /** While a step is owed, the sign-in reaches that step and nothing else. */
  owes: OwedStep | undefined;
  /** The holder of a provisioning token, which reaches SCIM and nothing else. */
  provisioning?: boolean;
}

/** How the kernel learns who is acting. The module that keeps sign-ins provides it. */
export interface Authenticator {
  authenticate(platform: Platform, caller: Caller, request: FastifyRequest): Promise<Actor | undefined>;
  loadActor(platform: Platform, signInId: number): Promise<Actor | undefined>;
  /** The same actor inside the account that `X-Account` names. Refuses one that they may not enter. */
  enter(platform: Platform, actor: Actor, account: string): Promise<Actor>;
}

/** The platform for a signed-in request: `db` reaches the actor's account and folders, and no others. */
export interface Context extends Platform {
  actor: Actor;
  /** The one that the request asks for. */
  language?: Language;
}

export function actingAs(platform: Platform, actor: Actor): Context {
  // A reseller's people use its own share of connections, in however many customers' accounts they work.
  const db = chargedTo(platform.db, actor.home.id);
  return { ...platform, actor, db: scopedTo(db, actor.account.id, actor.group?.folders) };
}

/** For what follows from a change that the actor was allowed, in folders that they may not see. */
export function wholeAccount(context: Context): Context {
  return context.actor.group ? actingAs(context, { ...context.actor, group: undefined }) : context;
}

/** Of several, any one will do. */
export type Requirement = Permission | Permission[];

export function meets(actor: Actor, needed: Requirement): boolean {
  return [needed].flat().some((permission) => actor.permissions.has(permission) && covers(actor.account, permission));
}

export function demand(actor: Actor, needed: Requirement): void {
  if (meets(actor, needed)) return;
  const [permission] = [needed].flat();
  if (permission && actor.permissions.has(permission)) throw new Refusal(403, 'plugin_missing');
  throw new Refusal(403, 'forbidden', { values: { permission: permission ?? '' } });
}
