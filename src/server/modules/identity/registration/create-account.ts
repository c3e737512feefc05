import { DEFAULT_TAGS } from '#contract/constants.ts';
import type { Account, User } from '#server/kernel/accounts/accounts.ts';
import { type AccountPlace, ancestorsOfChild } from '#server/kernel/accounts/tree.ts';
import { flag, formsOf, named } from '#server/kernel/database/values.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { createFirstRoles } from '../users/first-roles.ts';
import { createUser, type NewUser } from '../users/users.ts';

interface NewAccount {
  /** Null only for the root. */
  parent: AccountPlace | null;
  /** Empty for an account whose registration has only begun. */
  company_name: string;
  external_id?: string;
  reseller?: boolean;
  open_signup?: boolean;
  administrator: NewUser;
}

/** An account with what each one starts with: the default tags and roles, and an administrator as its primary user. */
export function createAccount(
  platform: Platform,
  { parent, company_name, external_id, reseller = false, open_signup = false, administrator }: NewAccount,
): Promise<{ account: Account; user: User }> {
  return transact(platform, async (inner) => {
    const { db, now } = inner;
    const { language } = administrator;
    const account = await db
      .insertInto('accounts')
      .values({
        parent_id: parent?.id,
        ancestors: parent ? ancestorsOfChild(parent) : '/',
        company_name,
        external_id,
        ...formsOf(company_name),
        language,
        reseller: flag(reseller),
        open_signup: flag(open_signup),
        registered_at: company_name ? now() : null,
        created_at: now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();

    const tags = DEFAULT_TAGS.map((name) => ({ account_id: account.id, ...named(name) }));
    await db.insertInto('tags').values(tags).execute();

    const roleId = await createFirstRoles(inner, account);
    const user = await createUser(inner, account.id, roleId, administrator);
    await db.updateTable('accounts').set({ primary_user_id: user.id }).where('id', '=', account.id).execute();
    return { account: { ...account, primary_user_id: user.id }, user };
  });
}
