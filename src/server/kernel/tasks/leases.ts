import { randomUUID } from 'node:crypto';
import { type Selectable, sql, type UpdateObject } from 'kysely';
import type { Tables } from '../database/tables.ts';
import type { Platform } from '../platform/platform.ts';

// While a task is leased, its `due_at` is the end of the lease, so the task of a process that died is simply due again.
// Every write of a holder names its lease, and so changes nothing once another process has taken the task.

type Row = Selectable<Tables['tasks']>;
type DueTask = Pick<Row, 'id' | 'for_account' | 'due_at' | 'attempts' | 'lease'>;

export interface Lease extends Pick<Row, 'id' | 'name' | 'for_account' | 'attempts' | 'payload'> {
  token: string;
  interrupted: boolean;
}

interface Search {
  lane: string;
  /** A task of any other name stays where it is, for a process that knows it. */
  names: string[];
  afterAccount: number;
  exceptIds: number[];
}

/** The oldest due task of the next account, by id, that has one. */
export function findDue({ db, now }: Platform, search: Search): Promise<DueTask | undefined> {
  return db
    .selectFrom('tasks')
    .select(['id', 'for_account', 'due_at', 'attempts', 'lease'])
    .where('lane', '=', search.lane)
    .where('for_account', '>', search.afterAccount)
    .where('due_at', '<=', now())
    .where('name', 'in', search.names)
    .where('id', 'not in', [0, ...search.exceptIds])
    .orderBy('for_account')
    .orderBy('due_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
}

/** Undefined if the task has changed since it was found, as when another process was first. */
export async function acquire({ db, now }: Platform, due: DueTask, duration: number): Promise<Lease | undefined> {
  const token = randomUUID();
  const row = await db
    .updateTable('tasks')
    .set({ lease: token, due_at: now() + duration, attempts: due.attempts + 1, rerun_at: null })
    .where('id', '=', due.id)
    .where('due_at', '=', due.due_at)
    .where('attempts', '=', due.attempts)
    .returning(['id', 'name', 'for_account', 'attempts', 'payload'])
    .executeTakeFirst();
  return row && { ...row, token, interrupted: due.lease !== null };
}

/** False if the lease is lost. */
async function update({ db }: Platform, { id, token }: Lease, change: UpdateObject<Tables, 'tasks'>): Promise<boolean> {
  const held = db.updateTable('tasks').where('id', '=', id).where('lease', '=', token);
  return (await held.set(change).executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

export function renew(platform: Platform, lease: Lease, duration: number): Promise<boolean> {
  return update(platform, lease, { due_at: platform.now() + duration });
}

/** Lets any process take the task at once. The attempt counts as interrupted, and not against the task's limit. */
export function release(platform: Platform, lease: Lease): Promise<boolean> {
  return update(platform, lease, { due_at: platform.now(), attempts: lease.attempts - 1 });
}

export function reschedule(platform: Platform, lease: Lease, at: number, attempts = lease.attempts): Promise<boolean> {
  const due_at = sql<number>`case when rerun_at < ${at} then rerun_at else ${at} end`;
  return update(platform, lease, { due_at, attempts, lease: null, rerun_at: null });
}

/** Removes the task, or starts it afresh if it was enqueued again while it ran. False if the lease is lost. */
export async function complete(platform: Platform, lease: Lease): Promise<boolean> {
  const { numDeletedRows } = await platform.db
    .deleteFrom('tasks')
    .where('id', '=', lease.id)
    .where('lease', '=', lease.token)
    .where('rerun_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) return true;
  return update(platform, lease, { due_at: sql<number>`rerun_at`, lease: null, rerun_at: null, attempts: 0 });
}
