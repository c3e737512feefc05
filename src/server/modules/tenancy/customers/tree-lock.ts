import { lineage } from '#server/kernel/accounts/tree.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { unscoped } from '#server/kernel/gate/account-scope.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Route } from '#server/kernel/gate/route.ts';
import { transact } from '#server/kernel/platform/platform.ts';

/**
 * For moves, deletions and plugins: two resellers at different heights could otherwise close a loop, or give what is
 * being taken. It locks the root first and the acting account second, since the owner's calls lock from the top down.
 */
export function withTreeLock<Result>(context: Context, work: (context: Context) => Promise<Result>): Promise<Result> {
  const { account } = context.actor;
  return transact(context, async (inner) => {
    for (const id of [lineage(account).at(-1) as number, account.id]) await lockAccount(unscoped(inner), id);
    return work(inner);
  });
}

/** Has a route that saves a customer hold that lock, if its body gives plugins or another parent. */
export function lockingTree(declared: Route): Route {
  return {
    ...declared,
    handle(context, call) {
      const { plugins, parent_account } = call.body as { plugins?: string[]; parent_account?: number };
      const changesTree = parent_account || (declared.method === 'POST' ? plugins?.length : plugins);
      if (!changesTree) return declared.handle(context, call);
      return withTreeLock(context as Context, (inner) => declared.handle(inner, call));
    },
  };
}
