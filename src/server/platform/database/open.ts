import { join } from 'node:path';
import { Kysely, Migrator } from 'kysely';
import type { Logger } from 'pino';
import { causeOf, StartError } from '../start-error.ts';
import { migrations } from './migrations/index.ts';
import { postgresDialect } from './postgres.ts';
import { sqliteDialect } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

/** Opens PostgreSQL if `url` is given, otherwise SQLite in the data folder, and brings its tables up to date. */
export async function openDatabase(url: string | undefined, dataFolder: string, log: Logger): Promise<Database> {
  const file = join(dataFolder, 'placard.db');
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: url ? postgresDialect(url, log) : sqliteDialect(file) });
    const provider = { getMigrations: async () => migrations(url ? 'postgres' : 'sqlite') };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error) throw error;
    return db;
  } catch (error) {
    await db?.destroy();
    throw new StartError(
      url
        ? `Cannot use the database (${causeOf(error)}). Check DATABASE_URL.`
        : `Cannot use the database ${file} (${causeOf(error)}). Check the folder given by --data.`,
    );
  }
}
