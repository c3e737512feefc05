import { PERMISSIONS } from '#contract/permissions.ts';
import type { Invitation, RepeatedInvitation, UserChange } from '#contract/schemas/people.ts';
import { accountById, type User } from '#server/kernel/accounts/accounts.ts';
import { flag, formsOf } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { invalid, notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { endSignInsOf } from '../auth/endings.ts';
import { noteFormerUser } from '../sign-on/former-users.ts';
import { mayShare } from './grants.ts';
import { invite } from './invitations.ts';
import { userChanges } from './logging.ts';
import { demandHolding, permissionsOf } from './roles.ts';
import { createUser, fullName } from './users.ts';

// All of these run in a transaction that holds the account's lock.

type RoleAndGroup = Pick<User, 'role_id' | 'group_id'>;

/** Refuses a role and group that come to more than the actor's own. */
export async function demandWithinReach({ db, actor }: Context, roleAndGroup: RoleAndGroup): Promise<void> {
  const { role_id, group_id } = roleAndGroup;
  const role = await db.selectFrom('roles').selectAll().where('id', '=', role_id).executeTakeFirst();
  if (
    !role ||
    (group_id && !(await db.selectFrom('user_groups').select('id').where('id', '=', group_id).executeTakeFirst()))
  )
    throw notFound();
  if (actor.group && actor.group.id !== group_id) throw new Refusal(403, 'own_group_only');
  demandHolding(actor, permissionsOf(role, roleAndGroup));
}

async function managed(context: Context, id: number): Promise<User> {
  const user = await context.db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  await demandWithinReach(context, user);
  return user;
}

/** An account keeps an administrator by keeping its primary user one. */
async function demandPrimaryAdministrator(context: Context): Promise<void> {
  const { primary_user_id } = await accountById(context, context.actor.account.id);
  const primary = await context.db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select(['administrator', 'disabled', 'group_id'])
    .where('users.id', '=', primary_user_id)
    .executeTakeFirst();
  if (!primary?.administrator || primary.disabled || primary.group_id !== null)
    throw new Refusal(409, 'last_administrator');
}

/** Only within the account: whether the address is known elsewhere is not the inviter's to learn. */
export async function demandNewEmail({ db }: Context, email: string, field = 'email'): Promise<void> {
  if (await db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst())
    throw invalid(field, 'validation.already_a_user');
}

/** Whoever has an `external_id` gets the role that the portal names for it, so only an administrator or a reseller gives one. */
async function demandFreePortalId({ db, actor }: Context, portalId: string | null): Promise<void> {
  if (actor.account.id === actor.home.id) demandHolding(actor, [...PERMISSIONS]);
  if (portalId && (await db.selectFrom('users').select('id').where('portal_id', '=', portalId).executeTakeFirst()))
    throw invalid('external_id', 'validation.external_id_taken');
}

/** Readies an invited user for another address, and voids whatever was sent to the one that they have. */
export async function releaseEmail(context: Context, user: User, replacement: string): Promise<void> {
  // A claimed address is how its owner gets back in, so nobody else may point it elsewhere.
  if (user.email_verified_at !== null) throw invalid('email', 'validation.email_claimed');
  await demandNewEmail(context, replacement);
  // A code that was mailed to the old address must not claim the new one.
  await endSignInsOf(context, 'address_changed', user);
  await context.db.deleteFrom('sign_on_identities').where('user_id', '=', user.id).execute();
  await context.db.deleteFrom('password_resets').where('user_id', '=', user.id).execute();
}

export async function inviteUser(
  context: Context,
  { invite: send = true, return_to, ...invited }: Invitation,
): Promise<number> {
  const { role_id, group_id = null, items_shareable = false, external_id, ...fields } = invited;
  const { account } = context.actor;
  await demandWithinReach(context, { role_id, group_id });
  if (items_shareable && !mayShare(context.actor)) throw new Refusal(403, 'not_shareable');
  await demandNewEmail(context, fields.email);
  if (external_id) await demandFreePortalId(context, external_id);
  const user = await createUser(context, account.id, role_id, {
    language: account.language,
    ...fields,
    group_id,
    items_shareable: flag(items_shareable),
    password_hash: null,
    email_verified_at: null,
    portal_id: external_id,
    uninvited: flag(!send),
  });
  if (send) await invite(context, user, account.company_name, return_to);
  await emit(context, send ? 'users.invited' : 'users.created', { ids: [user.id], label: user.email });
  return user.id;
}

export async function changeUser(context: Context, id: number, change: UserChange): Promise<void> {
  const { db, actor } = context;
  const before = await managed(context, id);
  const {
    disabled = before.disabled === 1,
    items_shareable = before.items_shareable === 1,
    external_id: portal_id = before.portal_id,
    ...fields
  } = change;
  const flags = { disabled: flag(disabled), items_shareable: flag(items_shareable) };
  const after = { ...before, ...fields, ...flags, portal_id };
  const changed = (Object.keys(change) as (keyof UserChange)[]).filter((field) =>
    field === 'external_id' ? portal_id !== before.portal_id : after[field] !== before[field],
  );
  if (changed.includes('external_id')) await demandFreePortalId(context, portal_id);
  await demandWithinReach(context, after);
  if (changed.includes('items_shareable') && !mayShare(actor)) throw new Refusal(403, 'not_shareable');
  if (id === actor.user.id && changed.includes('disabled')) throw new Refusal(409, 'not_oneself');
  if (id === actor.user.id && changed.includes('upload_limit') && before.upload_limit !== null)
    throw new Refusal(409, 'not_oneself');

  if (changed.includes('email')) {
    await releaseEmail(context, before, after.email);
    // A disabled user could not accept an invitation, and one who is vouched for needs none.
    if (!disabled && portal_id === null && !before.uninvited) await invite(context, after, actor.account.company_name);
  }
  await db
    .updateTable('users')
    .set({ ...fields, ...flags, portal_id, ...formsOf(fullName(after)) })
    .where('id', '=', id)
    .execute();
  await demandPrimaryAdministrator(context);
  if (changed.length > 0)
    await emit(context, 'users.changed', {
      ids: [id],
      label: after.email,
      fields: changed,
      changes: await userChanges(context, before, after),
    });
}

export async function removeUser(context: Context, id: number): Promise<void> {
  const { db, actor } = context;
  const user = await managed(context, id);
  if (id === actor.user.id) throw new Refusal(409, 'not_oneself');
  await noteFormerUser(context, user);
  await db.deleteFrom('users').where('id', '=', id).execute();
  await demandPrimaryAdministrator(context);
  const { portal_id, email, first_name, last_name } = user;
  await emit(context, 'users.removed', { ids: [id], user: { id, portal_id, email, first_name, last_name } });
}

export async function inviteAgain(context: Context, id: number, data: RepeatedInvitation): Promise<void> {
  const user = await managed(context, id);
  if (user.email_verified_at !== null) throw new Refusal(409, 'step_done');
  await invite(context, user, context.actor.account.company_name, data.return_to);
  await emit(context, 'users.invited', { ids: [id], label: user.email });
}

/** For someone who has lost their phone: clears the second factor, a lock and their single sign-on link, and ends their sign-ins. */
export async function resetSecurity(context: Context, id: number): Promise<void> {
  const { db, actor } = context;
  const user = await managed(context, id);
  if (actor.signIn.kind !== 'person') throw new Refusal(403, 'in_person_only');
  if (id === actor.user.id) throw new Refusal(409, 'not_oneself');
  await db
    .updateTable('users')
    .set({ twofa_method: null, totp_secret: null, failed_logins: 0 })
    .where('id', '=', id)
    .execute();
  await db.deleteFrom('recovery_codes').where('user_id', '=', id).execute();
  await db.deleteFrom('sign_on_identities').where('user_id', '=', id).execute();
  await endSignInsOf(context, 'security_reset', user);
  await emit(context, 'users.reset', { ids: [id], label: user.email });
}
