import { join } from 'node:path';
import { Migrator, sql } from 'kysely';
import type { Logger } from 'pino';
import { causeOf, StartError } from '../platform/start-error.ts';
import type { Storage } from '../storage/storage.ts';
import { databaseOn, withoutTimeout } from './driver.ts';
import { MIGRATION_NAMES, migrations } from './migrations/index.ts';
import type { Engine } from './migrations/schema.ts';
import { postgresPool } from './postgres.ts';
import { sqlitePool } from './sqlite.ts';
import type { Database } from './tables.ts';
import { TIMEOUTS, type Timeouts, UNTIMED } from './timeouts.ts';

/** PostgreSQL if there is a `url`, otherwise SQLite in the data folder. */
export interface Place {
  url: string | undefined;
  dataFolder: string;
}

export const engineOf = ({ url }: Place): Engine => (url ? 'postgres' : 'sqlite');
export const sqliteFileOf = ({ dataFolder }: Place): string => join(dataFolder, 'placard.db');

/** For the operator, so it has no password. */
export function nameOfDatabase(place: Place): string {
  if (!place.url) return sqliteFileOf(place);
  const { host = '', pathname = '' } = URL.canParse(place.url) ? new URL(place.url) : {};
  return `PostgreSQL ${host}${pathname}`;
}

/** The names of the migrations that a database has had. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  return (await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db)).rows.map(
    ({ name }) => name,
  );
}

export function demandKnown(applied: string[], what: string): void {
  const unknown = applied.find((name) => !MIGRATION_NAMES.includes(name));
  if (unknown)
    throw new StartError(
      `${what} is from a newer release (it has ${unknown}), and was left untouched. Install that release.`,
    );
}

/** Up to the migration that is named, or all the way. Of several processes, one migrates while the others wait. */
export async function migrate(db: Database, place: Place, storage: Storage, last?: string): Promise<void> {
  const migrator = new Migrator({
    db: withoutTimeout(db),
    provider: { getMigrations: async () => migrations(engineOf(place), storage) },
  });
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error) throw error;
}

/** By default it brings the tables up to date. `asItIs` is for the operator's commands, whose statements have no timeout. */
export async function openDatabase(
  place: Place,
  storage: Storage,
  log: Logger,
  { asItIs = false, timeouts = asItIs ? UNTIMED : TIMEOUTS }: { asItIs?: boolean; timeouts?: Timeouts } = {},
): Promise<Database> {
  let db: Database | undefined;
  try {
    db = databaseOn({
      pool: place.url ? postgresPool(place.url, log) : sqlitePool(sqliteFileOf(place)),
      log,
      timeouts,
    });
    demandKnown(await appliedMigrations(db), 'The database');
    if (!asItIs) await migrate(db, place, storage);
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof StartError) throw error;
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(String((error as NodeJS.ErrnoException).code)))
      throw new StartError(
        `The database is damaged: ${sqliteFileOf(place)} (${causeOf(error)}). Restore the last backup.`,
      );
    throw new StartError(
      place.url
        ? `Cannot use the database (${causeOf(error)}). Check DATABASE_URL.`
        : `Cannot use the database ${sqliteFileOf(place)} (${causeOf(error)}). Check the folder given by --data.`,
    );
  }
}
