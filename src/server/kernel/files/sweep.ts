import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import { HOUR, MINUTE, SECOND } from '#contract/constants.ts';
import { lockAccount } from '../database/locking.ts';
import type { Tables } from '../database/tables.ts';
import { on, type Subscriber } from '../events/subscriber.ts';
import { unscoped } from '../gate/account-scope.ts';
import { batches, groupedBy } from '../platform/batches.ts';
import type { Job } from '../platform/jobs.ts';
import { type Platform, transact } from '../platform/platform.ts';
import { enqueue, type Task } from '../tasks/task.ts';

// A file that has lost its last use is released, which ends its claim on the quota. It is removed next, unless a backup
// that is under way has yet to copy it.

type Files = SelectQueryBuilder<Tables, 'files', { id: number; account_id: number; key: string }>;

export function isUsed(eb: ExpressionBuilder<Tables, 'files'>): Expression<SqlBool> {
  return eb.exists(eb.selectFrom('file_uses').select('file_id').whereRef('file_id', '=', 'files.id'));
}

export function unusedFiles({ db }: Platform): Files {
  return db
    .selectFrom('files')
    .select(['id', 'account_id', 'key'])
    .where((eb) => eb.not(isUsed(eb)));
}

export async function removeFiles({ db, storage }: Platform, files: Files): Promise<void> {
  for (const { id, key } of await files.execute()) {
    await storage.remove(key);
    await db.deleteFrom('files').where('id', '=', id).execute();
  }
}

async function release(platform: Platform, account: number, ids: number[]): Promise<void> {
  await transact(platform, async (inner) => {
    // A change that passes a file on to a new holder has this lock.
    await lockAccount(inner, account);
    const files = inner.db.updateTable('files').where('id', 'in', ids);
    await files
      .where((eb) => eb.not(isUsed(eb)))
      .set({ state: 'released' })
      .execute();
    inner.bus.publish('changed', { account, section: 'storage' });
  });
}

async function sweep(platform: Platform, unused: Files): Promise<void> {
  const backups = platform.db.selectFrom('backups').select('name').where('expires_at', '>', platform.now());
  const removable = unusedFiles(platform)
    .where('state', '=', 'released')
    .where((eb) => eb.not(eb.exists(backups)));
  for (const [account, files] of groupedBy(await unused.execute(), ({ account_id }) => account_id))
    for await (const ids of batches(files.map(({ id }) => id))) {
      await release(platform, account, ids);
      await removeFiles(platform, removable.where('id', 'in', ids));
    }
}

/** Frees the room of files whose last use has just ended. Not in a transaction. */
export async function removeIfUnused(platform: Platform, ...ids: number[]): Promise<void> {
  for await (const batch of batches(ids)) await sweep(platform, unusedFiles(platform).where('id', 'in', batch));
}

/** Frees all that an account no longer uses. Not in a transaction. */
export function removeUnusedOf(scoped: Platform, account: number): Promise<void> {
  const platform = unscoped(scoped);
  return sweep(platform, unusedFiles(platform).where('account_id', '=', account).where('state', '!=', 'new'));
}

export const freeRoom: Task<{ account: number }> = {
  name: 'files.free-room',
  lane: { name: 'files', concurrency: 2, perAccount: 1 },
  retry: { maxAttempts: 3, firstDelay: 5 * SECOND, maxDelay: MINUTE },
  run: (platform, { account }) => removeUnusedOf(platform, account).then(() => 'done'),
};

/** After the changes by which people free room. */
export const freeRoomSoon: Subscriber = on(
  [
    'media.purged',
    'media.failed',
    'fonts.deleted',
    'templates.changed',
    'templates.deleted',
    'channels.published',
    'channels.deleted',
    'channels.purged',
  ],
  (platform, { account }) => enqueue(platform, freeRoom, { account }, { accountId: account, key: String(account) }),
);

export const removeUnusedFiles: Job = {
  name: 'remove unused files',
  every: 10 * MINUTE,
  irreversible: true,
  run: (platform) =>
    sweep(
      platform,
      unusedFiles(platform).where((eb) => eb('state', '!=', 'new').or('stored_at', '<=', platform.now() - HOUR)),
    ),
};
