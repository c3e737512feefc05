import { dirname } from 'node:path';
import { SqliteAdapter, SqliteIntrospector, sql } from 'kysely';
import { SECOND } from '#contract/constants.ts';
import { Turns } from '../platform/turns.ts';
import { drawOnBallast } from '../storage/ballast.ts';
import type { Connection, Pool } from './pool.ts';
import { Presence } from './presence.ts';
import { PaddingCompiler } from './sqlite-compiler.ts';
import { Threads } from './sqlite-threads.ts';

const READERS = { least: 2, most: 4, perAccount: 2 };
/** How long closing waits for the writes that came before it. */
const CLOSE_WITHIN = 5 * SECOND;
const LONGEST_REST = SECOND;
/** In kilobytes. Each write empties the readers' page caches, so large ones would mostly waste memory. */
const CACHE = { read: 4000, write: 16_000 };
const BEGIN = 'begin immediate';

// libsql runs statements on threads that all connections share. Unless told before its first use, it has one for each
// core, and on a small machine a long statement would hold up the rest.
process.env.TOKIO_WORKER_THREADS = String(READERS.most + 1);

/** SQLite can roll a schema change back, though Kysely assumes that it cannot. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

async function borrowFrom(threads: Threads): Promise<Connection> {
  const thread = await threads.borrow();
  let inTransaction = false;
  return {
    async run(sql, values, timeout) {
      // Binding a boolean aborts the process.
      const parameters = values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
      const result = await thread.run({ sql, parameters, timeout, inTransaction });
      inTransaction ||= sql === BEGIN;
      return result;
    },
    release: () => threads.giveBack(thread),
  };
}

/** One writer and a few readers, each on a thread of its own. The writer also makes the checkpoints. */
export function sqlitePool(file: string): Pool {
  drawOnBallast(dirname(file));
  const threads = {
    read: new Threads({ file, cacheKilobytes: CACHE.read }, READERS.least, READERS.most),
    write: new Threads({ file, cacheKilobytes: CACHE.write }, 1, 1),
  };
  const turns = { read: new Turns(READERS.most, READERS.perAccount), write: new Turns(1, 1, LONGEST_REST) };
  return {
    dialect: {
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new PaddingCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    begin: BEGIN,
    oneWriter: true,
    turns,
    presence: new Presence(),
    idList: (ids) => sql`(select value from json_each(${JSON.stringify(ids)}))`,
    idRows: (ids) => sql`(select value as id from json_each(${JSON.stringify(ids)}))`,
    connect(purpose) {
      if (purpose === 'write') drawOnBallast(dirname(file));
      return borrowFrom(threads[purpose]);
    },
    async close() {
      const handOn = await turns.write.take(undefined, { milliseconds: CLOSE_WITHIN });
      await threads.read.close();
      await threads.write.close();
      handOn?.();
    },
  };
}
