import type { StoredFile } from '#contract/schemas/publication.ts';
import { hashOfStored } from '#server/kernel/files/damage.ts';
import type { KeptFile } from '#server/kernel/files/files.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { correctInPlace, type FileRow } from './corrections.ts';
import type { Rendition } from './formats/format.ts';

const MOST_ITEMS = 100;

async function damagedFile({ db, storage }: Platform, item: number, hash: string): Promise<FileRow | undefined> {
  const used = db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').selectAll('files');
  const file = await used.where('media_id', '=', item).where('hash', '=', hash).executeTakeFirst();
  return file && (await hashOfStored(storage, file.key)) !== hash ? file : undefined;
}

/**
 * An original may convert to other bytes than it did before, as after an upgrade. Its new files then take the places of
 * damaged ones that were made from it, in their items and in whatever else holds them.
 */
export async function mendRenditions(
  platform: Platform,
  original: number,
  { files }: Rendition,
  kept: KeptFile[],
): Promise<void> {
  const items = await platform.db
    .selectFrom('files as arrived')
    .innerJoin('files as same', (join) =>
      join.onRef('same.account_id', '=', 'arrived.account_id').onRef('same.hash', '=', 'arrived.hash'),
    )
    .innerJoin('file_uses', 'file_id', 'same.id')
    .innerJoin('media', 'media.id', 'original_of')
    .select(['media.id', 'media.files', 'thumbnail_hash'])
    .where('arrived.id', '=', original)
    .orderBy('media.id')
    .limit(MOST_ITEMS)
    .execute();

  for (const item of items) {
    const before = (JSON.parse(item.files) as StoredFile[]).map(({ hash }) => hash);
    if (before.length !== files.length) continue;
    for (const [index, hash] of [...before, item.thumbnail_hash].entries()) {
      const file = kept[index];
      const old = hash && file && file.hash !== hash && (await damagedFile(platform, item.id, hash));
      if (!old) continue;
      await transact(platform, async (inner) => {
        await correctInPlace(inner, old, { file });
        const shown = inner.db.updateTable('media').where('id', '=', item.id).where('thumbnail_hash', '=', hash);
        await shown.set({ thumbnail_hash: file.hash }).execute();
      });
    }
  }
}
