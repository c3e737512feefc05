import { createReadStream, existsSync } from 'node:fs';
import { copyFile, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip } from 'node:zlib';
import { sql } from 'kysely';
import { alone, type Cluster } from '../cluster/cluster.ts';
import { joinCluster } from '../cluster/postgres.ts';
import {
  appliedMigrations,
  demandKnown,
  engineOf,
  migrate,
  openDatabase,
  type Place,
  sqliteFileOf,
} from '../database/open.ts';
import type { Database } from '../database/tables.ts';
import { findDamagedFiles } from '../files/damage.ts';
import { hashOfFile } from '../files/files.ts';
import { KEY_FILE, prepareDataFolder } from '../platform/data-folder.ts';
import { createLog } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { StartError } from '../platform/start-error.ts';
import { openStorage } from '../storage/open.ts';
import type { Storage } from '../storage/storage.ts';
import { type Copied, filePath, type Manifest, type Row, readManifest, tablePath } from './format.ts';
import { LOADING } from './loading.ts';

const BATCH = { rows: 500, characters: 4_000_000 };

const isFile = (path: string): boolean => path.startsWith(filePath(''));

/** Of the tables and the key. A damaged file is no reason to lose all the rest. */
async function demandIntact(folder: string, { contents }: Manifest): Promise<void> {
  for (const [path, hash] of Object.entries(contents))
    if (!isFile(path) && (await hashOfFile(join(folder, path)).catch(() => undefined)) !== hash)
      throw new StartError(`The backup is damaged: ${path} is missing or has changed. Nothing was restored.`);
}

async function demandEmpty(db: Database, { migrations }: Manifest): Promise<void> {
  const applied = await appliedMigrations(db);
  const used = applied.length > 0 && (await db.selectFrom('accounts').select('id').limit(1).executeTakeFirst());
  if (used || applied.length > migrations.length)
    throw new StartError(
      'This database is in use. Restore into a new folder with --data, or a new database with DATABASE_URL.',
    );
}

async function loadTable(db: Database, table: string, columns: string[], path: string): Promise<void> {
  let [rows, characters] = [[] as Row[], 0];
  async function insert(): Promise<void> {
    const values = rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
    if (rows.length > 0)
      await sql`insert into ${sql.id(table)} (${sql.join(columns.map((column) => sql.id(column)))}) values ${sql.join(values)}`.execute(
        db,
      );
    [rows, characters] = [[], 0];
  }
  for await (const line of createInterface(createReadStream(path).pipe(createGunzip()))) {
    characters += line.length;
    if (rows.push(JSON.parse(line)) === BATCH.rows || characters > BATCH.characters) await insert();
  }
  await insert();
}

function loadTables(outer: Database, place: Place, folder: string, { tables, sequences }: Manifest): Promise<void> {
  const { deferringReferences, columnsOf, setSequence } = LOADING[engineOf(place)];
  return outer.transaction().execute((db) =>
    deferringReferences(db, async () => {
      // A server that was started once, and never got an owner, has left a few rows.
      for (const table of Object.keys(tables)) await sql`delete from ${sql.id(table)}`.execute(db);
      for (const table of Object.keys(tables))
        await loadTable(db, table, await columnsOf(db, table), join(folder, tablePath(table)));
      for (const [table, last] of Object.entries(sequences)) if (last > 0) await setSequence(db, table, last);
    }),
  );
}

/** Gives the hashes that the files have now, by key, and a line for each that has changed since the backup was taken. */
async function loadFiles(
  storage: Storage,
  folder: string,
  { contents }: Manifest,
): Promise<{ hashes: Map<string, string>; faults: string[] }> {
  const [hashes, faults] = [new Map<string, string>(), [] as string[]];
  for (const path of Object.keys(contents).filter(isFile)) {
    const key = path.slice(filePath('').length);
    const hash = await hashOfFile(join(folder, path)).catch(() => undefined);
    if (hash !== contents[path]) faults.push(`The backup is damaged: ${path} is missing or has changed.`);
    if (!hash) continue;
    hashes.set(key, hash);
    await storage.withScratch(async (scratch) => {
      await copyFile(join(folder, path), join(scratch, 'file'));
      await storage.adopt(key, join(scratch, 'file'));
    });
  }
  return { hashes, faults };
}

/** A key that was there may be some other database's, so it is kept beside. */
async function replaceKey(path: string, key: string): Promise<void> {
  if (existsSync(path) && (await readFile(path, 'utf8')).trim() !== key)
    await rename(path, `${path}.until-${Date.now()}`);
  await writeFile(path, key, { mode: 0o600, flush: true });
}

/** Puts a backup into an empty installation. The rows come last and all at once, so after a failure it can be run again. */
export async function restore(settings: Settings, dataFolder: string, folder: string): Promise<Copied> {
  const manifest = await readManifest(folder);
  demandKnown(manifest.migrations, 'The backup');
  await demandIntact(folder, manifest);
  const key = await readFile(join(folder, KEY_FILE), 'utf8');
  if ((settings.SECRET_KEY ?? key) !== key)
    throw new StartError(
      `SECRET_KEY is not the backup's. Leave it out, or set it to what is in ${join(folder, KEY_FILE)}.`,
    );

  prepareDataFolder(dataFolder);
  const [place, log] = [{ url: settings.DATABASE_URL, dataFolder }, createLog('silent')];
  // A start or a backup that forgot DATABASE_URL would find it, and seem to work.
  if (place.url && existsSync(sqliteFileOf(place)))
    throw new StartError(`${dataFolder} holds a SQLite database. Restore with a new folder as --data.`);
  const storage = await openStorage(settings.S3_URL, dataFolder, log);
  const db = await openDatabase(place, storage, log, { asItIs: true });
  let cluster: Cluster | undefined;
  try {
    cluster = place.url ? await joinCluster(place.url, log) : alone(dataFolder);
    if (!cluster.leads()) throw new StartError('A server is running on this database. Stop it first.');
    await demandEmpty(db, manifest);
    const { hashes, faults } = await loadFiles(storage, folder, manifest);
    if (!settings.SECRET_KEY) await replaceKey(join(dataFolder, KEY_FILE), key);
    await migrate(db, place, storage, manifest.migrations.at(-1));
    await loadTables(db, place, folder, manifest);
    await migrate(db, place, storage);
    const damaged = await findDamagedFiles({ db }, (key) => hashes.get(key));
    return { manifest, faults: [...faults, ...damaged.faults] };
  } finally {
    await db.destroy();
    await cluster?.leave();
  }
}
