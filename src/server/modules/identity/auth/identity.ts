import { PERMISSIONS, type Permission, pluginOf } from '#contract/permissions.ts';
import type { Identity } from '#contract/schemas/auth.ts';
import { pluginsOf } from '#server/kernel/accounts/plugins.ts';
import { isRoot } from '#server/kernel/accounts/tree.ts';
import { type Actor, meets } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { emailPreferencesOf } from '../users/email-preferences.ts';
import { mayShare } from '../users/grants.ts';

/** What the browser is told about whoever is signed in. */
export function identityOf({ domains }: Platform, actor: Actor): Identity {
  const { user, account, home, role, group } = actor;
  const flags = PERMISSIONS.map((name) => [name, meets(actor, name)] as const);
  const domain = domains.of(account);
  return {
    user: {
      id: user.id,
      email: user.email,
      first_name: user.first_name,
      last_name: user.last_name,
      language: user.language,
      has_password: user.password_hash !== null,
      twofa_method: user.twofa_method,
      items_shareable: mayShare(actor),
    },
    account: {
      id: account.id,
      company_name: account.company_name,
      status: account.suspended ? 0 : 1,
      primary_user: account.primary_user_id,
      parent_account: account.parent_id,
      reseller: account.reseller === 1,
      domain: domain ? { url: domain.url, brand: domain.brand } : null,
    },
    role: {
      id: role.id,
      name: role.name,
      ...(Object.fromEntries(flags) as Record<Permission, boolean>),
      plugin_roles: Object.fromEntries(flags.filter(([name]) => pluginOf(name))),
    },
    home: {
      id: home.id,
      company_name: home.company_name,
      owner: isRoot(home),
      sign_on: home.sign_on_mode === 'off' ? null : home.sign_on_name,
    },
    group: group ? { id: group.id, name: group.name } : null,
    minted: actor.signIn.kind === 'minted',
    ended_visit: JSON.parse(actor.signIn.ended_visit ?? 'null'),
    email_preferences: emailPreferencesOf(user),
    plugins: pluginsOf(account).map((name) => ({ name })),
  };
}
