import type { Permission } from '#contract/permissions.ts';
import type { Account } from './accounts.ts';
import { lineage } from './tree.ts';

/** Whether someone with these rights in `home` may act inside `target`. Asked again for every request that does. */
export function mayEnter(home: Account, rights: ReadonlySet<Permission>, target: Account): boolean {
  if (!home.reseller || home.suspended || target.suspended) return false;
  return target.id === home.id || (rights.has('manage_accounts') && lineage(target).includes(home.id));
}
