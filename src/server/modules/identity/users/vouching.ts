import type { Language } from '#contract/constants.ts';
import type { VouchedUser } from '#contract/schemas/embed-session.ts';
import { fold } from '#domain/folding.ts';
import type { User } from '#server/kernel/accounts/accounts.ts';
import { formsOf } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { acrossAccounts } from '#server/kernel/gate/account-scope.ts';
import type { Context, Role } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { builtInNamed, builtInOf } from './built-in-roles.ts';
import { userChanges } from './logging.ts';
import { demandNewEmail, demandWithinReach, releaseEmail } from './managing.ts';
import { createRole, permissionsOf, roleById } from './roles.ts';
import type { NewUser } from './users.ts';
import { createUser, fullName, hasJoined, namesOrAddress } from './users.ts';

// Users whom a reseller's portal vouches for. They are known by `portal_id` alone, and never by their address.

/** It names an account's administrator role in every language. */
const ADMINISTRATOR = 'administrator';

const isNamed = (role: Role, name: string): boolean =>
  role.name_fold === fold(name) || (role.administrator === 1 && fold(name) === ADMINISTRATOR);

export function findVouched({ db }: Platform, account: number, portalId: string): Promise<User | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('account_id', '=', account)
    .where('portal_id', '=', portalId)
    .executeTakeFirst();
}

/** A claimed address is its owner's way in, so the portal no longer sets it. */
function detailsOf(user: User, given: VouchedUser): Pick<User, 'email' | 'first_name' | 'last_name'> {
  const { first_name = user.first_name, last_name = user.last_name } = given;
  const email = (user.email_verified_at === null && given.email) || user.email;
  return { email, ...namesOrAddress({ first_name, last_name }, email) };
}

/** The roles of a customer and of its reseller. */
function rolesFor({ db }: Platform, customer: number): Promise<Role[]> {
  const everywhere = acrossAccounts(db);
  const reseller = everywhere.selectFrom('accounts').select('parent_id').where('accounts.id', '=', customer);
  return everywhere
    .selectFrom('roles')
    .selectAll()
    .where((eb) => eb('account_id', '=', customer).or('account_id', '=', reseller))
    .orderBy('administrator', 'desc')
    .orderBy('id')
    .execute();
}

/** The customer's role of that name, or its built-in one in another language. Failing both, the reseller's. */
function roleMeant(roles: Role[], customer: number, name: string): Role | undefined {
  const isOwn = (role: Role): boolean => role.account_id === customer;
  const named = roles.filter((role) => isNamed(role, name));
  const builtIn = named[0] ? builtInOf(named[0]) : builtInNamed(name);
  const translated = builtIn ? roles.filter((role) => builtInOf(role) === builtIn) : [];
  const candidates = [...named, ...translated];
  return candidates.find(isOwn) ?? candidates[0];
}

/** Also true when the portal names no role. */
async function hasGivenRole(platform: Platform, user: User, { role }: VouchedUser): Promise<boolean> {
  if (role === undefined || isNamed(await roleById(platform, user.role_id), role)) return true;
  return roleMeant(await rolesFor(platform, user.account_id), user.account_id, role)?.id === user.role_id;
}

export async function isUpToDate(platform: Platform, user: User, given: VouchedUser): Promise<boolean> {
  if (Object.entries(detailsOf(user, given)).some(([field, value]) => user[field as keyof User] !== value))
    return false;
  return hasGivenRole(platform, user, given);
}

/** The customer's role of this name. One that only the reseller has is copied, so that it defines its roles once. */
async function roleNamed(context: Context, name: string): Promise<number> {
  const { id } = context.actor.account;
  const roles = await rolesFor(context, id);
  const model = roleMeant(roles, id, name);
  if (!model)
    throw invalid('user.role', 'validation.choice', {
      choices: [...new Set(roles.map((role) => role.name))].join(', '),
    });
  if (model.account_id === id) return model.id;

  const copy = await createRole(context, id, model.name, permissionsOf(model));
  await emit(context, 'roles.created', { ids: [copy], label: model.name });
  return copy;
}

export function newVouchedUser(given: VouchedUser, language: Language): NewUser {
  const { email, first_name = '', last_name = '' } = given;
  if (!email) throw invalid('user.email', 'validation.required');
  return {
    email,
    ...namesOrAddress({ first_name, last_name }, email),
    language: given.language ?? language,
    portal_id: given.external_id,
    password_hash: null,
    email_verified_at: null,
  };
}

/** The first administrator of a customer that was made with `invite: false`. Nobody has been able to act as them. */
function findUnusedAdministrator({ db, actor }: Context, email = ''): Promise<User | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where((eb) => eb.and({ id: actor.account.primary_user_id as number, email, uninvited: 1 }))
    .where((eb) => eb.not(hasJoined(eb)))
    .executeTakeFirst();
}

async function add(context: Context, given: VouchedUser): Promise<User> {
  const { account } = context.actor;
  const fields = newVouchedUser(given, account.language);
  if (!given.role) throw invalid('user.role', 'validation.required');
  const role_id = await roleNamed(context, given.role);
  await demandWithinReach(context, { role_id, group_id: null });
  await demandNewEmail(context, fields.email, 'user.email');
  const user = await createUser(context, account.id, role_id, fields);
  await emit(context, 'users.created', { ids: [user.id], label: user.email });
  return user;
}

/** When the portal gives the primary user a lesser role, the longest-serving other administrator takes over. */
async function keepPrimaryAdministrator(context: Context): Promise<void> {
  const { db } = context;
  const administrators = db
    .selectFrom('users')
    .select('id')
    .where('role_id', 'in', db.selectFrom('roles').select('id').where('administrator', '=', 1))
    .where('disabled', '=', 0)
    .where('group_id', 'is', null)
    .where(hasJoined);
  const successor = await administrators.orderBy('id').executeTakeFirst();
  if (successor)
    await db
      .updateTable('accounts')
      .set({ primary_user_id: successor.id })
      .where('primary_user_id', 'not in', administrators)
      .execute();
  else throw invalid('user.role', 'validation.only_administrator');
}

async function update(context: Context, before: User, given: VouchedUser): Promise<User> {
  const keepsRole = await hasGivenRole(context, before, given);
  const role_id = keepsRole ? before.role_id : await roleNamed(context, given.role as string);
  const change = { ...detailsOf(before, given), role_id, portal_id: given.external_id };
  const after = { ...before, ...change };
  const fields = (Object.keys(change) as (keyof typeof change)[]).filter((field) => after[field] !== before[field]);
  if (fields.length === 0) return before;

  // Whoever sets the address can choose a password, and so has the user's whole role.
  if (!keepsRole || fields.includes('email'))
    for (const user of [before, after]) await demandWithinReach(context, user);
  if (fields.includes('email')) await releaseEmail(context, before, after.email);
  await context.db
    .updateTable('users')
    .set({ ...change, ...formsOf(fullName(after)) })
    .where('id', '=', before.id)
    .execute();
  if (!keepsRole) await keepPrimaryAdministrator(context);
  await emit(context, 'users.changed', {
    ids: [after.id],
    label: after.email,
    fields: fields.map((field) => (field === 'portal_id' ? 'external_id' : field)),
    changes: await userChanges(context, before, after),
  });
  return after;
}

/** Adds or updates a user. `context` acts inside the customer, in a transaction that holds its lock. */
export async function saveVouched(context: Context, given: VouchedUser): Promise<User> {
  const known =
    (await findVouched(context, context.actor.account.id, given.external_id)) ??
    (await findUnusedAdministrator(context, given.email));
  return known ? update(context, known, given) : add(context, given);
}
