import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { MEGABYTE } from '#contract/constants.ts';
import type { StoredFile } from '#contract/schemas/publication.ts';
import type { Tables } from '../database/tables.ts';
import { batches } from '../platform/batches.ts';
import type { Platform } from '../platform/platform.ts';
import { verifiedContent } from './damage.ts';
import { mendCopies } from './mending.ts';
import { withinQuota } from './quota.ts';
import { removeFiles, removeIfUnused, unusedFiles } from './sweep.ts';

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

/** It reads into one buffer. A stream makes a new one for each piece, and tens of megabytes of them wait to be collected. */
export async function hashOfFile(path: string): Promise<string> {
  const [hash, buffer, file] = [createHash('sha256'), Buffer.allocUnsafe(MEGABYTE), await open(path)];
  try {
    for (let read = await file.read(buffer); read.bytesRead > 0; read = await file.read(buffer))
      hash.update(buffer.subarray(0, read.bytesRead));
  } finally {
    await file.close();
  }
  return hash.digest('hex');
}

/** Gives the copy's path, or throws `DamagedFile`. */
export async function copyToScratch(
  { storage }: Platform,
  file: { key: string; hash: string },
  folder: string,
  signal?: AbortSignal,
): Promise<string> {
  const path = join(folder, 'file');
  await pipeline(verifiedContent(storage, file), createWriteStream(path), { signal });
  return path;
}

export interface KeepOptions {
  /** Files that the new ones supersede. They do not count against the quota, and go once they have lost their use. */
  superseded?: { id: number; size: number }[];
  /** A piece of an upload supersedes them only later, and is no file's good copy. */
  piece?: boolean;
  /** For what the server does to a stored file unasked. */
  beyondQuota?: boolean;
}

export const sizeOf = (files: { size: number }[]): number => files.reduce((sum, { size }) => sum + size, 0);

/** Stores files for `use`, which must record their use. If it fails, they are removed again. Not in a transaction. */
export async function keepFiles<Result>(
  platform: Platform,
  account_id: number,
  files: LocalFile[],
  use: (kept: KeptFile[]) => Promise<Result>,
  { superseded = [], piece, beyondQuota }: KeepOptions = {},
): Promise<Result> {
  if (files.length === 0) return use([]);
  const arrived: (StoredFile & Pick<LocalFile, 'path' | 'followUp'> & { key: string })[] = [];
  for (const { path, type, hash, followUp } of files) {
    const content = { hash: hash ?? (await hashOfFile(path)), size: (await stat(path)).size };
    arrived.push({ ...content, path, type, followUp, key: `media/${account_id}/${randomUUID()}` });
  }
  if (!piece)
    for (const file of new Map(arrived.map((one) => [one.hash, one])).values())
      await mendCopies(platform, account_id, file);

  // The rows come first: they claim the room, and the sweep finds the files if this process dies before they are used.
  const kept: KeptFile[] = [];
  async function addRows({ db, now }: Platform): Promise<void> {
    for await (const batch of batches(arrived)) {
      const rows = batch.map(({ path: _, followUp, ...file }) => ({
        ...file,
        account_id,
        stored_at: now(),
        follow_up: followUp,
      }));
      const added = await db.insertInto('files').values(rows).returning(['id', 'key']).execute();
      const ids = new Map(added.map(({ id, key }) => [key, id]));
      kept.push(...batch.map(({ key, hash, size, type }) => ({ id: ids.get(key) as number, hash, size, type })));
    }
  }
  const growth = sizeOf(arrived) - sizeOf(superseded);
  await (beyondQuota ? addRows(platform) : withinQuota(platform, account_id, growth, addRows));

  const ids = kept.map(({ id }) => id);
  let result: Result;
  try {
    for (const { key, path } of arrived) await platform.storage.adopt(key, path);
    result = await use(kept);
  } catch (error) {
    // A commit whose answer was lost has used them after all. What cannot be removed now is left to the sweep.
    await removeFiles(platform, unusedFiles(platform).where('id', 'in', ids)).catch(() => {});
    throw error;
  }
  await settle(platform, ids, piece ? [] : superseded.map(({ id }) => id));
  return result;
}

/** The change has been made, so whatever fails here is left to the sweep. */
async function settle(platform: Platform, used: number[], superseded: number[]): Promise<void> {
  try {
    await platform.db.updateTable('files').set({ state: 'used' }).where('id', 'in', used).execute();
    await removeIfUnused(platform, ...superseded);
  } catch (err) {
    platform.log.warn({ err }, 'files that were superseded could not be removed');
  }
}
