import type { Generated } from 'kysely';
import type { Instant, Json, Owned } from './columns.ts';

export interface SystemTables {
  /** `user_id` is who caused it, and outlives that user. */
  events: Owned & { type: string; user_id: number | null; data: string; at: Instant; expires_at: Instant };
  tasks: {
    id: Generated<number>;
    name: string;
    key: string | null;
    lane: string;
    /** Whose turn it uses, or 0. The account does not own the row, so a task may outlive its account. */
    for_account: number;
    /** When it may next be taken: while it is leased, the end of the lease. */
    due_at: Instant;
    attempts: Generated<number>;
    /** The token of the attempt that is under way, or was interrupted. */
    lease: string | null;
    /** Set when its key was enqueued again during that attempt. */
    rerun_at: Instant | null;
    payload: Json;
  };
  /** The stored file of each browser build, with the place of each chunk in it. */
  builds: { key: string; chunks: Json; expires_at: Instant };
  /** Exports that wait in the storage. */
  downloads: { key: string; stored_at: Instant };
  /** Those under way. */
  backups: { name: string; expires_at: Instant };
  /** One row: the last time that a server saw, and the jumps of its clock that are not believed yet. */
  clock: { id: number; seen_at: Instant; jumps: Json };
  /** One for each secret key that a server has run with. */
  key_checks: { digest: string; first_used: Instant };
  /** `answer` is sealed, and null until the first call has ended. */
  idempotency_keys: Owned & { key_hash: string; request_hash: string; answer: string | null; expires_at: Instant };
  rate_limits: { key: string; spent: number; expires_at: Instant };
}
