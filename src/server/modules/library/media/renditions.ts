import type { StoredFile } from '#contract/schemas/publication.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { KeptFile, LocalFile } from '#server/kernel/files/files.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Rendition } from './formats/format.ts';

/** Whose file it is, and what it was when it came. */
export interface Arrival {
  account_id: number;
  media_id: number;
  user_id: number | null;
  file_name: string;
  size: number;
}

/** A file as a media item or a publication lists it. */
export const entryOf = ({ hash, size, type }: StoredFile): StoredFile => ({ hash, size, type });

/** In the order in which `applyRendition` takes them. */
export function filesOf({ files, thumbnail }: Rendition): LocalFile[] {
  return thumbnail ? [...files, thumbnail] : files;
}

/** Gives a media item its new files in place of all that it had. In a transaction. */
export async function applyRendition(
  platform: Platform,
  { account_id, media_id, user_id, file_name, size }: Arrival,
  { kind, width = null, height = null, duration = null, files }: Rendition,
  { kept, original }: { kept: KeptFile[]; original: number | undefined },
): Promise<void> {
  const { db } = platform;
  await db
    .updateTable('media')
    .set({
      ...{ kind, width, height, duration, user_id, file_name, size },
      ...{ status: 'ready', failure: null, url: null },
      files: JSON.stringify(kept.slice(0, files.length).map(entryOf)),
      thumbnail_hash: kept[files.length]?.hash ?? null,
    })
    .where('id', '=', media_id)
    .execute();
  for (const holder of ['media_id', 'original_of'] as const)
    await db.deleteFrom('file_uses').where(holder, '=', media_id).execute();
  await db
    .insertInto('file_uses')
    .values(kept.map((file) => ({ file_id: file.id, media_id })))
    .execute();
  if (original) await db.insertInto('file_uses').values({ file_id: original, original_of: media_id }).execute();
  await emit(platform, 'media.ready', { account: account_id, ids: [media_id] });
}
