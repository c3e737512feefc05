import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { HOUR, MINUTE } from '#contract/constants.ts';
import type { StoredFile } from '#contract/schemas/publication.ts';
import type { Context } from '../gate/actor.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';

// A stored file never changes. It stays for as long as a media item or a publication uses it, so that screens play on
// when their media is replaced or deleted.

/** A whole file in a scratch folder. */
export interface LocalFile {
  path: string;
  type: string;
}

export type KeptFile = StoredFile & { id: number };

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

async function removeFiles({ db, storage }: Platform, files: { id: number; key: string }[]): Promise<void> {
  for (const { id, key } of files) {
    await storage.remove(key);
    await db.deleteFrom('files').where('id', '=', id).execute();
  }
}

/** Stores files for `use`, which must record their use. If it fails, they are removed again. */
export async function keepFiles<Result>(
  context: Context,
  files: LocalFile[],
  use: (kept: KeptFile[]) => Promise<Result>,
): Promise<Result> {
  const { db, storage, now, actor } = context;
  const kept: (KeptFile & { key: string })[] = [];
  try {
    for (const { path, type } of files) {
      const account_id = actor.account.id;
      const file = {
        hash: await hashOf(path),
        size: (await stat(path)).size,
        type,
        key: `media/${account_id}/${randomUUID()}`,
      };
      // The row comes first, so that the sweep finds the file if this process dies before it is used.
      const { id } = await db
        .insertInto('files')
        .values({ account_id, stored_at: now(), ...file })
        .returning('id')
        .executeTakeFirstOrThrow();
      kept.push({ id, ...file });
      await storage.adopt(file.key, path);
    }
    return await use(kept);
  } catch (error) {
    await removeFiles(context, kept);
    throw error;
  }
}

export const removeUnusedFiles: Job = {
  name: 'remove unused files',
  every: 10 * MINUTE,
  async run(platform) {
    const unused = await platform.db
      .selectFrom('files')
      .select(['id', 'key'])
      .where('stored_at', '<=', platform.now() - HOUR)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('file_uses').select('file_id').whereRef('file_id', '=', 'files.id'))),
      )
      .execute();
    await removeFiles(platform, unused);
  },
};
