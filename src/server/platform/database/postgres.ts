import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from '#contract/constants.ts';

export function postgresDialect(connectionString: string, log: Logger): Dialect {
  // Counts and instants are 64-bit, which pg would hand over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10 * SECOND });
  pool.on('error', (err) => log.warn({ err }, 'idle database connection lost'));
  // A connection that breaks while in use fails its query; unheard, its error event would end the process too.
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}
