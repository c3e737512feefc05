import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Platform } from '../platform/platform.ts';
import { hashOfStored } from './damage.ts';
import { isUsed } from './sweep.ts';

/** Bounds what one upload reads, in an account that holds one file very many times. */
const MOST_COPIES = 100;

/** Overwrites the account's damaged copies of a file that has arrived again. Whatever holds them is whole after that. */
export async function mendCopies(
  { db, storage, log }: Platform,
  account_id: number,
  { path, hash }: { path: string; hash: string },
): Promise<void> {
  const copies = await db
    .selectFrom('files')
    .select('key')
    .where((eb) => eb.and({ account_id, hash }))
    .where(isUsed)
    .orderBy('id')
    .limit(MOST_COPIES)
    .execute();
  for (const { key } of copies) {
    if ((await hashOfStored(storage, key)) === hash) continue;
    await storage.withScratch(async (folder) => {
      await copyFile(path, join(folder, 'file'));
      await storage.adopt(key, join(folder, 'file'));
    });
    // It may have been deleted meanwhile, and then nothing else would remove it.
    if (
      await db
        .selectFrom('files')
        .select('id')
        .where((eb) => eb.and({ account_id, hash, key }))
        .executeTakeFirst()
    )
      log.warn({ key }, 'a damaged stored file was mended by an upload');
    else await storage.remove(key);
  }
}
