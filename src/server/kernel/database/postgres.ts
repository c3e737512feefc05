import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from '#contract/constants.ts';
import { availabilityOf, Unavailable } from '../platform/availability.ts';
import { Turns } from '../platform/turns.ts';
import type { Connection, Pool } from './pool.ts';
import { FreezeWatch } from './postgres-watch.ts';
import { Presence } from './presence.ts';
import { TimeShare } from './time-share.ts';
import { QueryTimeout } from './timeouts.ts';

const CONNECTIONS = { read: 4, write: 6, perAccount: 2 };
/** After a statement's timeout, the server has this long to say so. Then the connection counts as dead. */
const GRACE = 10 * SECOND;
const CLOSE_WITHIN = 5 * SECOND;
const LARGE_CHUNK = 16 * 1024;
const FROZEN = 'it does not answer';
const CANCELLED = '57014';
/** The transaction has changed nothing, so the caller is told to try again. */
const DEADLOCK = '40P01';

/** Or an account's two connections could take every core. */
const ONE_CORE = 'set max_parallel_workers_per_gather = 0';

/** So that the server frees the locks of a process whose machine has vanished, within a minute. */
export const NOTICE_VANISHED_CLIENT =
  'set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3';

/** Providers give out addresses for `psql`. Unless told, pg takes each of these modes for `verify-full`. */
function asLibpqReadsIt(address: string): string {
  const differs = /[?&]sslmode=(prefer|require|verify-ca)(&|$)/.test(address) && !address.includes('uselibpqcompat=');
  return differs ? `${address}&uselibpqcompat=true` : address;
}

/** Keep-alive notices a server that has vanished without closing its connections. */
export function connectionTo(connectionString: string): pg.ClientConfig {
  // Counts and instants are 64-bit, which pg would hand over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: asLibpqReadsIt(connectionString),
    types,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
  };
}

/** Anything but the server's verdict on a statement: a broken line, a shutdown, or a standby that takes no writes. */
function isOutage(error: unknown): boolean {
  return error instanceof pg.DatabaseError ? /^(08|57P|25006)/.test(error.code ?? '') : !(error instanceof TypeError);
}

/** Node would read and parse megabytes of a long result in one turn of the event loop. */
function readInTurns(stream: Readable): void {
  stream.on('data', (chunk: Buffer) => {
    if (chunk.length < LARGE_CHUNK) return;
    stream.pause();
    setImmediate(() => stream.resume());
  });
}

export function postgresPool(connectionString: string, log: Logger): Pool {
  const availability = availabilityOf('database', log);
  const sockets = new Set<Socket>();
  function stream(): Socket {
    const socket = new Socket();
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    return socket;
  }
  /** Fails every call under way. The server rolls their transactions back once it notices. */
  function hangUp(): void {
    for (const socket of sockets) socket.destroy();
  }

  const config = { ...connectionTo(connectionString), stream };
  const watch = new FreezeWatch(config, () => {
    availability.failed(new Error(FROZEN));
    hangUp();
  });
  const pool = new pg.Pool({ ...config, max: CONNECTIONS.read + CONNECTIONS.write });
  // A connection that breaks fails its query, if it has one. Unheard, its error event would end the process too.
  pool.on('error', () => {});
  pool.on('connect', (client) => readInTurns(client.on('error', () => {}).connection.stream));
  /** Set by a statement, since poolers refuse it as an option of the connection. */
  const timeouts = new WeakMap<pg.PoolClient, number>();

  async function connect(): Promise<Connection> {
    if (watch.frozen) throw new Unavailable(FROZEN);
    const client = await watch.during(pool.connect()).catch((error) => Promise.reject(availability.failed(error)));
    let broken: Unavailable | undefined;

    async function query(text: string, values: unknown[], timeout: number): Promise<pg.QueryResult> {
      if (broken) throw broken;
      const request = { text, values, query_timeout: timeout && timeout + GRACE };
      const result = await watch.during(client.query(request)).catch((error: unknown) => {
        if (error instanceof pg.DatabaseError && error.code === CANCELLED) throw new QueryTimeout(error.message);
        if (error instanceof pg.DatabaseError && error.code === DEADLOCK) {
          log.warn({ detail: error.detail }, 'a transaction was rolled back to end a deadlock');
          throw new Unavailable(error.message);
        }
        if (isOutage(error)) broken = availability.failed(error);
        throw broken ?? error;
      });
      availability.worked();
      return result;
    }

    return {
      async run(sql, parameters, timeout) {
        if (timeouts.get(client) !== timeout) {
          await query(`set statement_timeout = ${timeout}; ${ONE_CORE}; ${NOTICE_VANISHED_CLIENT}`, [], timeout);
          timeouts.set(client, timeout);
        }
        const { command, rowCount, rows = [] } = await query(sql, [...parameters], timeout);
        const changes = ['INSERT', 'UPDATE', 'DELETE'].includes(command);
        return { rows, numAffectedRows: changes ? BigInt(rowCount ?? 0) : undefined };
      },
      release: () => client.release(broken),
    };
  }

  const presence = new Presence();
  return {
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
    begin: 'begin',
    oneWriter: false,
    // Not a subquery, which stale statistics would have it read again for every row.
    idList: (ids) => sql.raw(`(${ids.map(Number).join() || 'null'})`),
    idRows: (ids) => sql`(select unnest(${ids}::bigint[]) as id)`,
    turns: {
      read: new Turns(CONNECTIONS.read, CONNECTIONS.perAccount),
      write: new Turns(CONNECTIONS.write, CONNECTIONS.perAccount),
    },
    presence,
    timeShare: new TimeShare(presence),
    connect,
    async close() {
      watch.stop();
      await Promise.race([pool.end(), setTimeout(CLOSE_WITHIN, undefined, { ref: false })]);
      for (const socket of sockets) socket.destroySoon();
    },
  };
}
