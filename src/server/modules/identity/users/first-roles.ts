import { PERMISSION_AREAS, type Permission } from '#contract/permissions.ts';
import { PLUGINS } from '#contract/plugins.ts';
import { fold } from '#domain/folding.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { acrossAccounts } from '#server/kernel/gate/account-scope.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { builtInOf } from './built-in-roles.ts';
import { createRole, permissionsOf } from './roles.ts';

const ADMINISTRATION = ['users', 'settings'];
/** Changes here take effect at once, so they would pass by an approval. */
const UNREVIEWED = [...ADMINISTRATION, 'devices', 'alerts', ...PLUGINS];

function outside(areas: string[]): (readonly Permission[])[] {
  return Object.entries(PERMISSION_AREAS).flatMap(([area, permissions]) => (areas.includes(area) ? [] : [permissions]));
}

const viewing = outside(ADMINISTRATION)
  .flat()
  .filter((permission) => permission.startsWith('view_'));

/** Deleting what can be published takes it off the screens. */
const drafting = outside(UNREVIEWED).flatMap((permissions) => {
  const published = permissions.some((permission) => permission.startsWith('publish_'));
  return permissions.filter((permission) =>
    (published ? /^(add|edit)_/ : /^(add|upload|edit|delete)_/).test(permission),
  );
});

const LESSER_ROLES = { editor: [...viewing, ...drafting], viewer: viewing };

/**
 * Gives a new account its roles, and returns the administrator's. Where its reseller has the same role, in any language,
 * that is the model, so a portal which names it gives no more than the reseller has defined.
 */
export async function createFirstRoles(platform: Platform, { id, parent_id, language }: Account): Promise<number> {
  const t = textsIn(language);
  const administrator = await createRole(platform, id, t('records.administrator'), 'all');
  const ofReseller = await acrossAccounts(platform.db)
    .selectFrom('roles')
    .selectAll()
    .where('account_id', '=', parent_id ?? 0)
    .orderBy('id')
    .execute();
  for (const role of ['editor', 'viewer'] as const) {
    const name = t(`records.${role}`);
    const models = ofReseller.filter((one) => builtInOf(one) === role);
    const model = models.find(({ name_fold }) => name_fold === fold(name)) ?? models[0];
    await createRole(platform, id, name, model ? permissionsOf(model) : LESSER_ROLES[role]);
  }
  return administrator;
}
