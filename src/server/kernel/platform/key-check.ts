import { join } from 'node:path';
import { createSecretKey, KEY_FILE, storedSecretKey } from './data-folder.ts';
import type { Platform } from './platform.ts';
import { createKeys, type Keys } from './secrets.ts';
import { StartError } from './start-error.ts';

type Installation = Pick<Platform, 'db' | 'settings' | 'dataFolder'>;

export const OTHER_KEY =
  'The secret key is not the one that this database began with, so what that one protects cannot be read. Put that one back, or give it up: placard reset-key says what would be lost.';

export const digestOfKey = (key: string): string => createKeys(key, Date.now).digest('key-check', '');

/** The digests of the keys that servers have used with this database, the first one first. */
export async function usedKeys({ db }: Pick<Platform, 'db'>): Promise<string[]> {
  const rows = await db.selectFrom('key_checks').select('digest').orderBy('first_used').orderBy('digest').execute();
  return rows.map(({ digest }) => digest);
}

/** The installation's key, if it is one of those that were `used`. */
export function demandKnownKey({ settings, dataFolder }: Installation, used: string[]): string {
  const key = settings.SECRET_KEY ?? storedSecretKey(dataFolder);
  if (key && used.includes(digestOfKey(key))) return key;
  const file = join(dataFolder, KEY_FILE);
  const cause = key
    ? `No server has used this database with the key in ${settings.SECRET_KEY ? 'SECRET_KEY' : file}.`
    : `${file} is missing, and the database holds secrets that only this key opens.`;
  throw new StartError(
    `${cause} Copy the server's ${KEY_FILE} there from a backup, or give its content as SECRET_KEY. If it is lost for good, run placard reset-key, which first says what would be lost.`,
  );
}

/** Only a new database takes any key, or gets one made for it. */
export async function openKeys(installation: Installation & Pick<Platform, 'log' | 'now'>): Promise<Keys> {
  const { db, settings, dataFolder, log, now } = installation;
  if ((await usedKeys(installation)).length === 0) {
    const key = settings.SECRET_KEY ?? storedSecretKey(dataFolder) ?? createSecretKey(dataFolder);
    await db
      .insertInto('key_checks')
      .values({ digest: digestOfKey(key), first_used: now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const used = await usedKeys(installation);
  const key = demandKnownKey(installation, used);
  // A database may have been run with several, or two processes may have begun it at once.
  if (digestOfKey(key) !== used[0]) log.warn(OTHER_KEY);
  return createKeys(key, now);
}
