import { PERMISSIONS, type Permission } from '#contract/permissions.ts';
import type { Identity } from '#contract/schemas/auth.ts';
import { isRoot } from '../accounts/tree.ts';
import type { Actor } from '../gate/actor.ts';

/** What the browser is told about whoever is signed in. */
export function identityOf({ user, account, home, role, permissions, group }: Actor): Identity {
  const flags = Object.fromEntries(PERMISSIONS.map((name) => [name, permissions.has(name)]));
  return {
    user: {
      id: user.id,
      email: user.email,
      first_name: user.first_name,
      last_name: user.last_name,
      language: user.language,
      has_password: user.password_hash !== null,
      twofa_method: user.twofa_method,
    },
    account: {
      id: account.id,
      company_name: account.company_name,
      status: account.suspended ? 0 : 1,
      primary_user: account.primary_user_id,
      parent_account: account.parent_id,
      reseller: account.reseller === 1,
    },
    role: { id: role.id, name: role.name, ...(flags as Record<Permission, boolean>), plugin_roles: {} },
    home: { id: home.id, company_name: home.company_name, owner: isRoot(home) },
    group: group ? { id: group.id, name: group.name } : null,
    plugins: [],
  };
}
