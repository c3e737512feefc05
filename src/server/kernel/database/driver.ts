import {
  type CompiledQuery,
  type DatabaseConnection,
  type DialectAdapter,
  type Driver,
  Kysely,
  type QueryResult,
  type RawBuilder,
} from 'kysely';
import type { Logger } from 'pino';
import type { Holder } from '../platform/turns.ts';
import { Pace } from './pace.ts';
import type { Connection, Pool, Purpose } from './pool.ts';
import type { Database, Tables } from './tables.ts';
import { QueryTimeout, type Timeouts, UNTIMED } from './timeouts.ts';

/** On whose behalf, and within which limits, a `Database` uses the pool. */
interface Terms {
  pool: Pool;
  log: Logger;
  timeouts: Timeouts;
  account?: Holder;
}

const LOGGED_CHARACTERS = 300;
/** In milliseconds. */
const LONG_WRITE = 10;
const ALONE_AFTER = 250;

/** Kysely asks for a connection before it says what for. This takes a real one for each statement or transaction. */
class LazyConnection implements DatabaseConnection {
  #transaction: Connection | undefined;

  constructor(
    private readonly terms: Terms,
    private readonly pace?: Pace,
  ) {}

  async executeQuery<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
    const transaction = this.#transaction;
    const purpose = !transaction && query.kind === 'SelectQueryNode' ? 'read' : 'write';
    const connection = transaction ?? (await this.#connect(purpose));
    const began = performance.now();
    const running = this.#run<Row>(connection, sql, parameters);
    const result = await (transaction ? running : running.finally(connection.release));
    const { pool, account } = this.terms;
    if (account !== undefined) pool.presence.note(account);
    await this.pace?.after(performance.now() - began, purpose, transaction);
    return result;
  }

  streamQuery(): never {
    throw new Error('Read in pages: an open cursor would hold its connection.');
  }

  async begin(): Promise<void> {
    this.#transaction = await this.#connect('write');
    this.pace?.transactions.add(this.#transaction);
    await this.#run(this.#transaction, this.terms.pool.begin, []);
  }

  async end(how: 'commit' | 'rollback'): Promise<void> {
    if (this.#transaction) await this.#run(this.#transaction, how, []);
  }

  release(): void {
    if (this.#transaction) this.pace?.transactions.delete(this.#transaction);
    this.#transaction?.release();
    this.#transaction = undefined;
  }

  async #connect(purpose: Purpose): Promise<Connection> {
    const { pool, account, timeouts, log } = this.terms;
    const handOn = await pool.turns[purpose].take(account, { milliseconds: timeouts.turn });
    if (!handOn) {
      log.warn({ account, purpose }, 'no database connection became free in time');
      throw new QueryTimeout('no connection became free');
    }
    try {
      const { run, release } = await pool.connect(purpose);
      return {
        run,
        release() {
          release();
          handOn();
        },
      };
    } catch (error) {
      handOn();
      throw error;
    }
  }

  async #run<Row>(connection: Connection, sql: string, parameters: readonly unknown[]): Promise<QueryResult<Row>> {
    const { account, timeouts, log } = this.terms;
    try {
      return (await connection.run(sql, parameters, timeouts.statement)) as QueryResult<Row>;
    } catch (error) {
      if (error instanceof QueryTimeout)
        log.warn({ account, sql: sql.slice(0, LOGGED_CHARACTERS) }, 'a statement took too long and was stopped');
      throw error;
    }
  }
}

function driverOf(terms: Terms): Driver {
  const { pool, account, timeouts } = terms;
  const pace = pool.timeShare && account !== undefined ? new Pace(pool.timeShare, account, timeouts) : undefined;
  return {
    init: async () => {},
    acquireConnection: async () => new LazyConnection(terms, pace),
    beginTransaction: (connection: LazyConnection) => connection.begin(),
    commitTransaction: (connection: LazyConnection) => connection.end('commit'),
    // It fails when the database has ended the transaction by itself, and must not hide the reason for that.
    rollbackTransaction: (connection: LazyConnection) => connection.end('rollback').catch(() => {}),
    releaseConnection: async (connection: LazyConnection) => connection.release(),
    destroy: () => pool.close(),
  };
}

/** By the adapter, which stays the same when plugins are added or removed. */
const termsByAdapter = new WeakMap<DialectAdapter, Terms>();
const termsOf = (db: Database): Terms => termsByAdapter.get(db.getExecutor().adapter) as Terms;

export function databaseOn(terms: Terms): Database {
  const db = new Kysely<Tables>({ dialect: { ...terms.pool.dialect, createDriver: () => driverOf(terms) } });
  termsByAdapter.set(db.getExecutor().adapter, terms);
  return db;
}

/**
 * The same database without plugins, whose connections count against an account's share. The first account stays,
 * whichever others the work goes on to touch.
 */
export function chargedTo(db: Database, account: number): Database {
  const terms = termsOf(db);
  return db.isTransaction || terms.account !== undefined ? db.withoutPlugins() : databaseOn({ ...terms, account });
}

/** The same platform, for work that an account causes with nobody signed in, such as its screens' calls and its tasks. */
export function onBehalfOf<Given extends { db: Database }>(platform: Given, account: number): Given {
  return { ...platform, db: chargedTo(platform.db, account) };
}

export function hasOneWriter(db: Database): boolean {
  return termsOf(db).pool.oneWriter;
}

/** Whether a write would have to wait for a long change, whichever rows it touches. */
export function writerIsHeld(db: Database): boolean {
  const { oneWriter, turns } = termsOf(db).pool;
  return oneWriter && turns.write.fullFor > LONG_WRITE;
}

/** Whether no other account is using the database, so that this one's work may take a second core. */
export function isAlone(db: Database): boolean {
  const { pool, account } = termsOf(db);
  return account === undefined || pool.presence.othersAt(account) < performance.now() - ALONE_AFTER;
}

/** For the right side of `in`, where there may be more ids than a statement has parameters. */
export function idList(db: Database, ids: number[]): RawBuilder<number> {
  return termsOf(db).pool.idList(ids);
}

/** For `from`, where looking each id up in its own table would only cost time. */
export function idRows(db: Database, ids: number[]): RawBuilder<{ id: number }> {
  return termsOf(db).pool.idRows(ids);
}

export function withoutTimeout(db: Database): Database {
  return databaseOn({ ...termsOf(db), timeouts: UNTIMED });
}
