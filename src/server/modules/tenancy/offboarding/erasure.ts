import { DAY, HOUR, MINUTE, TRASH_DAYS } from '#contract/constants.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { removeExpiredRows } from '#server/kernel/database/expiry.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { enqueue, type Task } from '#server/kernel/tasks/task.ts';
import { erasureSteps } from './erasure-steps.ts';

export const RESTORABLE_FOR = TRASH_DAYS * DAY;

/** From here on it cannot be restored, whatever another process's clock says. Undefined if it is not due, or gone. */
function beginErasure({ db, clock }: Platform, id: number): Promise<Account | undefined> {
  return db
    .updateTable('accounts')
    .set({ erasing: 1 })
    .where('id', '=', id)
    .where('deleted_at', '<=', clock.settled() - RESTORABLE_FOR)
    .returningAll()
    .executeTakeFirst();
}

/** Its own customers were deleted before it, and go first. A backup under way still needs its files. */
async function mustWait({ db, now }: Platform, id: number): Promise<boolean> {
  const customer = db
    .selectFrom('accounts')
    .select('id')
    .where('parent_id', '=', id)
    .where('deleted_at', 'is not', null);
  const backup = db.selectFrom('backups').select('name').where('expires_at', '>', now());
  return Boolean((await customer.executeTakeFirst()) ?? (await backup.executeTakeFirst()));
}

function finishErasure(outer: Platform, { id, parent_id }: Account): Promise<void> {
  return transact(outer, async (platform) => {
    const { db } = platform;
    if (!(await beginErasure(platform, id))) return;
    await emit(platform, 'childAccounts.purged', { account: parent_id as number, ids: [id] });
    await db.updateTable('sign_ins').set({ ended_visit: null }).where('ended_visit', 'like', `{"id":${id},%`).execute();
    await db.deleteFrom('tasks').where('for_account', '=', id).execute();
    await db.deleteFrom('accounts').where('parent_id', '=', id).where('registered_at', 'is', null).execute();
    await db.deleteFrom('accounts').where('id', '=', id).execute();
  });
}

/** A jump of the clock makes the task due before the account is. */
async function postpone(platform: Platform, id: number): Promise<'done'> {
  const account = await platform.db.selectFrom('accounts').select('deleted_at').where('id', '=', id).executeTakeFirst();
  if (account?.deleted_at) await scheduleErasure(platform, id, account.deleted_at, platform.now() + HOUR);
  return 'done';
}

export const eraseAccount: Task<{ id: number }> = {
  name: 'erase-account',
  lane: { name: 'erasure', concurrency: 2, perAccount: 1 },
  retry: { maxAttempts: Infinity, firstDelay: MINUTE, maxDelay: HOUR },
  async run(platform, { id }, { signal }) {
    const account = await beginErasure(platform, id);
    if (!account) return postpone(platform, id);
    if (await mustWait(platform, id)) return 'retry';
    for (const step of await erasureSteps(platform, account)) while (await step()) signal.throwIfAborted();
    // Events, notifications and kept answers that name it elsewhere date from before its deletion, and have expired.
    await removeExpiredRows.run({ ...platform, now: platform.clock.settled });
    await finishErasure(platform, account);
    return 'done';
  },
};

/** The task is in no account's turn, since a deleted account's tasks are dropped, and its reseller may be deleted too. */
export function scheduleErasure(platform: Platform, id: number, deletedAt: number, notBefore = 0): Promise<void> {
  const runAt = Math.max(deletedAt + RESTORABLE_FOR, notBefore);
  return enqueue(platform, eraseAccount, { id }, { accountId: 0, key: String(id), runAt });
}

export async function cancelErasure({ db }: Platform, id: number): Promise<void> {
  await db.deleteFrom('tasks').where('name', '=', eraseAccount.name).where('key', '=', String(id)).execute();
}
