import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { MINUTE } from '#contract/constants.ts';
import type { Database } from '../database/tables.ts';
import { findDamagedFiles, hashOfStored } from '../files/damage.ts';
import type { Installation } from '../maintenance/installation.ts';
import { KEY_FILE } from '../platform/data-folder.ts';
import { demandKnownKey, digestOfKey, OTHER_KEY, usedKeys } from '../platform/key-check.ts';
import { causeOf, StartError } from '../platform/start-error.ts';
import { isDiskFull } from '../storage/reserve.ts';
import type { Storage } from '../storage/storage.ts';
import { type Copied, filePath, MANIFEST, type Manifest, tablePath, writeHashed } from './format.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';

/** Short, so that a backup that was killed does not keep deleted files on the disk. */
const HOLD = { lasts: 15 * MINUTE, renewEvery: MINUTE };

/** These are about this installation at this moment, or list files that are only cached. */
const LEFT_OUT = /^(kysely_.*|backups|downloads|ad_creatives)$/;
/** Only a file that is in use must be there. A screenshot or log may have passed its retention meanwhile. */
const STORED = `
  select key, 1 as needed from files where id in (select file_id from file_uses)
  union all select key, 0 from device_files where device_id is not null`;

async function copyTables(snapshot: Snapshot, folder: string, manifest: Manifest): Promise<void> {
  for (const table of (await snapshot.tables()).filter((name) => !LEFT_OUT.test(name))) {
    let count = 0;
    async function* lines(): AsyncGenerator<string> {
      let text = '';
      for await (const row of snapshot.rows(`select * from "${table}"`)) {
        count++;
        text += `${JSON.stringify(row)}\n`;
        if (text.length < 65_536) continue;
        yield text;
        text = '';
      }
      yield text;
    }
    // A failure reaches the reader of the packed stream.
    const packed = pipeline(Readable.from(lines()), createGzip(), () => {});
    manifest.contents[tablePath(table)] = await writeHashed(join(folder, tablePath(table)), packed);
    manifest.tables[table] = count;
  }
}

/** Gives the keys of the stored files, each with whether it must exist. */
async function copyDatabase(snapshot: Snapshot, folder: string, manifest: Manifest): Promise<Map<string, boolean>> {
  const keys = new Map<string, boolean>();
  await copyTables(snapshot, folder, manifest);
  manifest.sequences = await snapshot.sequences();
  for await (const { key, needed } of snapshot.rows(STORED)) keys.set(String(key), needed === 1);
  // A backup does not migrate, so the database may be older than this table.
  if ('builds' in manifest.tables)
    for await (const { key } of snapshot.rows('select key from builds')) keys.set(String(key), false);
  return keys;
}

/** Its rows may be readable all the same, but a restore refuses those that refer to missing ones. */
async function faultsOf(snapshot: Snapshot): Promise<string[]> {
  const found = await snapshot.faults().catch((error: unknown) => [causeOf(error)]);
  if (found.length === 0) return [];
  const faults = found.map((fault) => `The database is damaged: ${fault}`);
  return [...faults, 'It may not be possible to restore this backup. Keep the earlier ones.'];
}

/** False for a file that is missing or cannot be read. A fault on the backup's side is thrown. */
async function copyFile(storage: Storage, key: string, folder: string, manifest: Manifest): Promise<boolean> {
  const path = join(folder, filePath(key));
  try {
    const content = await storage.stream(key);
    if (content) manifest.contents[filePath(key)] = await writeHashed(path, content);
    return content !== undefined;
  } catch (error) {
    if (await hashOfStored(storage, key)) throw error;
    await rm(path, { force: true });
    return false;
  }
}

/** Until the result is called, the server removes no file that a snapshot may still use. */
async function holdFiles(db: Database): Promise<() => Promise<void>> {
  const name = randomUUID();
  async function hold(): Promise<void> {
    const expires_at = Date.now() + HOLD.lasts;
    await db
      .insertInto('backups')
      .values({ name, expires_at })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ expires_at }))
      .execute();
  }
  // A database that cannot be written is worth a backup all the more.
  await hold().catch((error: unknown) => isDiskFull(error) || Promise.reject(error));
  const timer = setInterval(() => hold().catch(() => {}), HOLD.renewEvery);
  return async () => {
    clearInterval(timer);
    await db
      .deleteFrom('backups')
      .where('name', '=', name)
      .execute()
      .catch(() => {});
  };
}

/** Copies an installation, running or not, into a new folder. A damaged file is copied as it is. */
export async function backUp(installation: Installation, folder: string): Promise<Copied> {
  const { db, storage, place, migrations } = installation;
  const used = await usedKeys(installation);
  const secret = demandKnownKey(installation, used);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0)
    throw new StartError(`${folder} is not empty. Name a new folder for each backup.`);

  const release = await holdFiles(db);
  try {
    const manifest: Manifest = {
      format: 1,
      taken_at: new Date().toISOString(),
      migrations,
      tables: {},
      sequences: {},
      contents: {},
      missing: [],
    };
    const snapshot = await takeSnapshot(place);
    const damage = await faultsOf(snapshot);
    const keys = await copyDatabase(snapshot, folder, manifest).finally(snapshot.close);
    for (const [key, needed] of keys)
      if (!(await copyFile(storage, key, folder, manifest)) && needed) manifest.missing.push(key);
    const { faults } = await findDamagedFiles(installation, (key) => manifest.contents[filePath(key)], keys);
    manifest.contents[KEY_FILE] = await writeHashed(join(folder, KEY_FILE), [Buffer.from(secret)]);
    await writeHashed(join(folder, MANIFEST), [Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`)]);
    return { manifest, faults: [...(digestOfKey(secret) === used[0] ? [] : [OTHER_KEY]), ...damage, ...faults] };
  } catch (error) {
    for (const part of await readdir(folder)) await rm(join(folder, part), { recursive: true });
    throw error;
  } finally {
    await release();
  }
}
