import type { ProviderFault } from '#contract/guest.ts';
import { type Account, accountById, type User } from '#server/kernel/accounts/accounts.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { confinedTo } from '#server/kernel/gate/account-scope.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { reachOfAttempt } from '../providers/login-flow.ts';
import { hasDirectoryGroups } from '../scim/role-mapping.ts';
import { userChanges } from '../users/logging.ts';
import { createUser, namesOrAddress } from '../users/users.ts';
import { type Member, storedSignOn } from './connection.ts';
import { isFormerUser } from './former-users.ts';
import { linkedUserId } from './links.ts';
import { correctionFor, mappingOf, roleAndGroupFor } from './mapping.ts';
import type { SignOnAttempt } from './protocols.ts';

// Below `admitMember()`, the database is confined to the provider's account, so no other's user can be found.

async function noteChange(
  platform: Platform,
  account: Account,
  type: 'users.created' | 'users.changed',
  user: User,
  fields?: object,
): Promise<void> {
  const actor = { user, account, home: account, signIn: { kind: 'sso', token_id: null } } as const;
  await emit({ ...platform, actor }, type, {
    ids: [user.id],
    label: user.email,
    fields,
    changes: await userChanges(platform, user, { ...user, ...fields }),
  });
}

/** The address stays unclaimed until its owner confirms it by mail, which their sign-in then owes. */
async function addUser(
  platform: Platform,
  account: Account,
  { language }: SignOnAttempt,
  member: Member,
  email: string,
): Promise<User | ProviderFault> {
  const domains = JSON.parse((await storedSignOn(platform, account.id)).domains) as string[];
  const mapping = await mappingOf(platform, account.id);
  if (!mapping || !domains.some((domain) => email.endsWith(`@${domain}`))) return 'not_a_user';
  if (await isFormerUser(platform, member, email)) return 'not_a_user';
  if (!member.groups && mapping.rules.length > 0) return 'too_many_groups';

  const { role_id, group_id } = roleAndGroupFor(mapping, member.groups ?? []);
  const fields = { email, ...namesOrAddress(member, email), language, group_id };
  const user = await createUser(platform, account.id, role_id, {
    ...fields,
    password_hash: null,
    email_verified_at: null,
  });
  await noteChange(platform, account, 'users.created', user);
  return user;
}

/** A person is their issuer and subject. An address only makes the first link. */
async function userFor(
  platform: Platform,
  account: Account,
  attempt: SignOnAttempt,
  member: Member,
): Promise<User | ProviderFault> {
  const { db } = platform;
  const { issuer, subject, email } = member;
  const users = db.selectFrom('users').selectAll();
  const links = db.selectFrom('sign_on_identities').select('user_id').where('issuer', '=', issuer);
  const linked = await linkedUserId(platform, member);
  if (linked) return users.where('id', '=', linked).executeTakeFirstOrThrow();
  if (!email || !member.emailTrusted) return 'no_address';

  const user =
    (await users.where('email', '=', email).executeTakeFirst()) ??
    (await addUser(platform, account, attempt, member, email));
  if (typeof user === 'string') return user;
  if (await links.where('user_id', '=', user.id).executeTakeFirst()) return 'other_identity';
  await db
    .insertInto('sign_on_identities')
    .values({ account_id: account.id, user_id: user.id, issuer, subject })
    .execute();
  return user;
}

async function applyMapping(
  platform: Platform,
  account: Account,
  user: User,
  { groups }: Member,
): Promise<User | ProviderFault> {
  if (user.id === account.primary_user_id) return user;
  // Two sources would undo each other's work, and provisioning is the quicker to hear of a change.
  if (user.directory_name !== null && (await hasDirectoryGroups(platform))) return user;
  const mapping = await mappingOf(platform, account.id);
  if (!mapping?.rules.length) return user;
  // Neither their last role nor that of everyone else is known to be right.
  if (!groups) return 'too_many_groups';
  const change = correctionFor(mapping, groups, user);
  if (!change) return user;
  await platform.db.updateTable('users').set(change).where('id', '=', user.id).execute();
  await noteChange(platform, account, 'users.changed', user, change);
  return user;
}

/** The user of the attempt's account whom its provider has vouched for, with the role that their groups give. */
export async function admitMember(
  platform: Platform,
  attempt: SignOnAttempt,
  member: Member,
): Promise<User | ProviderFault> {
  const reaches = await reachOfAttempt(platform, attempt);
  return transact(confinedTo(platform, attempt.account), async (inner) => {
    await lockAccount(inner, attempt.account);
    const account = await accountById(inner, attempt.account);
    if (account.sign_on_mode === 'off' || !reaches(account)) return 'no_sign_on';
    if (account.suspended) return 'suspended';

    const user = await userFor(inner, account, attempt, member);
    if (typeof user === 'string') return user;
    if (user.disabled) return 'disabled';
    return applyMapping(inner, account, user, member);
  });
}
