import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { SelectQueryBuilder } from 'kysely';
import { HOUR, MEGABYTE, MINUTE } from '#contract/constants.ts';
import type { StoredFile } from '#contract/schemas/publication.ts';
import type { Tables } from '../database/tables.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';

// A stored file never changes. It stays for as long as a media item or a publication uses it, so that screens play on
// when their media is replaced or deleted.

/** A whole file in a scratch folder. */
export interface LocalFile {
  path: string;
  type: string;
  /** Where it has been computed already. */
  hash?: string;
  followUp?: Tables['files']['follow_up'];
}

export type KeptFile = StoredFile & { id: number };

export async function hashOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: MEGABYTE }), hash);
  return hash.digest('hex');
}

/** Gives the copy's path. */
export async function copyToScratch(
  { storage }: Platform,
  key: string,
  folder: string,
  signal?: AbortSignal,
): Promise<string> {
  const path = join(folder, 'file');
  const stored = await storage.stream(key);
  if (!stored) throw new Error(`The stored file ${key} is missing.`);
  await pipeline(stored, createWriteStream(path), { signal });
  return path;
}

function unusedFiles({ db }: Platform): SelectQueryBuilder<Tables, 'files', { id: number; key: string }> {
  return db
    .selectFrom('files')
    .select(['id', 'key'])
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('file_uses').select('file_id').whereRef('file_id', '=', 'files.id'))),
    );
}

async function removeFiles({ db, storage }: Platform, files: ReturnType<typeof unusedFiles>): Promise<void> {
  for (const { id, key } of await files.execute()) {
    await storage.remove(key);
    await db.deleteFrom('files').where('id', '=', id).execute();
  }
}

/** Stores files for `use`, which must record their use. If it fails, they are removed again. */
export async function keepFiles<Result>(
  platform: Platform,
  account_id: number,
  files: LocalFile[],
  use: (kept: KeptFile[]) => Promise<Result>,
): Promise<Result> {
  const { db, storage, now } = platform;
  const kept: (KeptFile & { key: string })[] = [];
  try {
    for (const { path, type, hash, followUp } of files) {
      const file = {
        hash: hash ?? (await hashOfFile(path)),
        size: (await stat(path)).size,
        type,
        key: `media/${account_id}/${randomUUID()}`,
      };
      // The row comes first, so that the sweep finds the file if this process dies before it is used.
      const { id } = await db
        .insertInto('files')
        .values({ account_id, stored_at: now(), follow_up: followUp, ...file })
        .returning('id')
        .executeTakeFirstOrThrow();
      kept.push({ id, ...file });
      await storage.adopt(file.key, path);
    }
    return await use(kept);
  } catch (error) {
    // A commit whose answer was lost has used them after all. What cannot be removed now is left to the sweep.
    const own = unusedFiles(platform).where('id', 'in', [0, ...kept.map(({ id }) => id)]);
    await removeFiles(platform, own).catch(() => {});
    throw error;
  }
}

/** A backup that is under way may have listed a file, and has yet to copy it. */
function removableFiles(platform: Platform): ReturnType<typeof unusedFiles> {
  const backups = platform.db.selectFrom('backups').select('name').where('expires_at', '>', platform.now());
  return unusedFiles(platform).where(({ not, exists }) => not(exists(backups)));
}

/** Frees the room of a file whose last use has just ended, ahead of the sweep. */
export function removeIfUnused(platform: Platform, id: number): Promise<void> {
  return removeFiles(platform, removableFiles(platform).where('id', '=', id));
}

export const removeUnusedFiles: Job = {
  name: 'remove unused files',
  every: 10 * MINUTE,
  irreversible: true,
  run: (platform) => removeFiles(platform, removableFiles(platform).where('stored_at', '<=', platform.now() - HOUR)),
};
