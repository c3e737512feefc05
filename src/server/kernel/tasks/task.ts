import { sql } from 'kysely';
import type { Platform } from '../platform/platform.ts';

/** Tasks that share a limit, so that slow work of one kind holds up no other kind. The limits are for each process. */
export interface Lane {
  name: string;
  concurrency: number;
  /** Less than `concurrency`, so that an account whose tasks hang leaves room for the others. */
  perAccount: number;
}

/** The pause after a failed attempt doubles from `firstDelay` up to `maxDelay`, in milliseconds. */
interface RetryPolicy {
  maxAttempts: number;
  firstDelay: number;
  maxDelay: number;
}

interface Attempt {
  taskId: number;
  /** The previous attempt began and recorded no end, so it may have done any part of its work. */
  interrupted: boolean;
  /** Aborts when this process no longer holds the task. The attempt's outcome is then ignored. */
  signal: AbortSignal;
}

/** `failed` is final. So is `retry` on the last attempt. */
export type Outcome = 'done' | 'retry' | 'failed';

/** The task cannot work yet. It runs again after so many milliseconds, and this attempt does not count. */
export interface Postponement {
  postponeFor: number;
}

/** A kind of background work. Its name, its lane's name and its payloads are stored, so changing them takes a migration. */
export interface Task<Payload = unknown> {
  name: string;
  lane: Lane;
  retry: RetryPolicy;
  /** May run more than once for one payload. An error that it throws is logged and counts as `retry`. */
  run(platform: Platform, payload: Payload, attempt: Attempt): Promise<Outcome | Postponement>;
  /** Records the final outcome exactly once, in the transaction that removes the task from the queue. */
  onEnd?(platform: Platform, payload: Payload, outcome: 'done' | 'failed'): Promise<void>;
}

/** Enough to enqueue a task, for a caller that cannot import its handler without a cycle. */
export type TaskRef<Payload> = Pick<Task, 'name' | 'lane'> & Partial<Task<Payload>>;

interface EnqueueOptions {
  /** Whose turn the task uses. */
  accountId: number;
  /** By default, now. */
  runAt?: number;
  /**
   * Keeps one task for a subject. One that is waiting takes the new payload and the earlier of the two times. One that
   * is running runs again afterwards.
   */
  key?: string;
}

/** In a transaction, the task exists only if that commits. `payload` is plain JSON. */
export async function enqueue<Payload>(
  { db, bus, now }: Platform,
  { name, lane }: TaskRef<Payload>,
  payload: NoInfer<Payload>,
  { accountId, runAt = now(), key }: EnqueueOptions,
): Promise<void> {
  await db
    .insertInto('tasks')
    .values({ name, key, lane: lane.name, for_account: accountId, due_at: runAt, payload: JSON.stringify(payload) })
    .onConflict((conflict) =>
      conflict.columns(['name', 'key']).doUpdateSet({
        payload: sql`excluded.payload`,
        due_at: sql`case
          when tasks.lease is null and excluded.due_at < tasks.due_at then excluded.due_at
          else tasks.due_at end`,
        rerun_at: sql`case
          when tasks.lease is null then null
          when tasks.rerun_at < excluded.due_at then tasks.rerun_at
          else excluded.due_at end`,
      }),
    )
    .execute();
  if (runAt <= now()) bus.publish('tasks', { lane: lane.name });
}
