import type { Dialect, QueryResult, RawBuilder } from 'kysely';
import type { Turns } from '../platform/turns.ts';
import type { Presence } from './presence.ts';
import type { TimeShare } from './time-share.ts';

/** A transaction counts as a write. */
export type Purpose = 'read' | 'write';

export interface Connection {
  /** Fails with `QueryTimeout` after `timeout` milliseconds, unless that is 0. */
  run(sql: string, parameters: readonly unknown[], timeout: number): Promise<QueryResult<unknown>>;
  release(): void;
}

/** The connections of one engine. */
export interface Pool {
  dialect: Omit<Dialect, 'createDriver'>;
  /** The statement that starts a transaction. */
  begin: string;
  /** All transactions take turns, whichever rows they touch. */
  oneWriter: boolean;
  /** Apart, so that a read never waits for a transaction, not even for the one whose code asks for it. */
  turns: Record<Purpose, Turns>;
  presence: Presence;
  /** Not with one writer, where a transaction that rests would keep all others waiting. */
  timeShare?: TimeShare;
  /** What stands on the right of `in` for any number of ids. */
  idList(ids: number[]): RawBuilder<number>;
  /** The same ids as a table with the column `id`. */
  idRows(ids: number[]): RawBuilder<{ id: number }>;
  /** Only for the holder of a turn. */
  connect(purpose: Purpose): Promise<Connection>;
  close(): Promise<void>;
}
