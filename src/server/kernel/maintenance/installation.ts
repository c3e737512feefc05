import { existsSync } from 'node:fs';
import { appliedMigrations, openDatabase, type Place, sqliteFileOf } from '../database/open.ts';
import { createLog } from '../platform/log.ts';
import type { Platform } from '../platform/platform.ts';
import type { Settings } from '../platform/settings.ts';
import { StartError } from '../platform/start-error.ts';
import { openStorage } from '../storage/open.ts';

/** What a command of the operator's works on. The database may be of an older release, and a server may be running on it. */
export interface Installation extends Pick<Platform, 'db' | 'storage' | 'settings' | 'dataFolder' | 'log'> {
  place: Place;
  migrations: string[];
}

/** Opens an installation that exists, as it is, for as long as `work` takes. */
export async function withInstallation<Result>(
  settings: Settings,
  dataFolder: string,
  work: (installation: Installation) => Promise<Result>,
): Promise<Result> {
  const place = { url: settings.DATABASE_URL, dataFolder };
  if (!place.url && !existsSync(sqliteFileOf(place)))
    throw new StartError(`${dataFolder} holds no database. Name the server's folder with --data.`);
  const log = createLog('silent');
  const storage = await openStorage(settings.S3_URL, dataFolder, log);
  const db = await openDatabase(place, storage, log, { asItIs: true });
  try {
    const migrations = await appliedMigrations(db);
    if (migrations.length === 0) throw new StartError('The database is empty. Check DATABASE_URL.');
    return await work({ db, storage, settings, dataFolder, log, place, migrations });
  } finally {
    await db.destroy();
  }
}
