import type { Selectable } from 'kysely';
import type { Playable, StoredFile } from '#contract/schemas/publication.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { emit } from '#server/kernel/events/emit.ts';
import type { KeptFile } from '#server/kernel/files/files.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { correctPublications } from '../parts/document.ts';
import { changePart } from '../parts/parts.ts';
import type { Bundle } from '../templates/bundle.ts';
import type { Facts } from './formats/format.ts';
import { entryOf } from './renditions.ts';

export type FileRow = Selectable<Tables['files']>;

/** What the server has made of a stored file by itself. It is the same content, so it is nobody's draft. */
export interface Correction {
  /** Takes the file's place. */
  file?: KeptFile;
  /** Media items then keep the old file as their original. */
  keepOriginal?: boolean;
  larger?: KeptFile;
  /** For media items that have none. */
  thumbnail?: KeptFile;
  facts?: Omit<Facts, 'kind'>;
}

/** In seconds. A browser's figure that is this near is left, so that screens have nothing to fetch. */
const SAME_LENGTH = 0.05;

function corrected<Item extends { files: StoredFile[]; duration: number | null }>(
  item: Item,
  old: FileRow,
  { file, larger, facts }: Correction,
): Item {
  if (!item.files.some(({ hash }) => hash === old.hash)) return item;
  const files = item.files.map((entry) =>
    entry.hash === old.hash
      ? { ...entry, ...(file && entryOf(file)), ...(larger && { larger: entryOf(larger) }) }
      : entry,
  );
  const found = facts?.duration;
  return {
    ...item,
    files,
    duration: found && Math.abs(found - (item.duration ?? 0)) > SAME_LENGTH ? found : item.duration,
  };
}

function correctedColumns(
  row: { files: string; duration: number | null },
  old: FileRow,
  correction: Correction,
): typeof row {
  const { files, duration } = corrected({ files: JSON.parse(row.files), duration: row.duration }, old, correction);
  return { files: JSON.stringify(files), duration };
}

async function correctMedia(platform: Platform, id: number, old: FileRow, correction: Correction): Promise<void> {
  const { db } = platform;
  const row = await db.selectFrom('media').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const thumbnail = row.thumbnail_hash ? undefined : correction.thumbnail;
  const columns = { ...correction.facts, ...correctedColumns(row, old, correction), thumbnail_hash: thumbnail?.hash };
  await db.updateTable('media').set(columns).where('id', '=', id).execute();
  if (thumbnail) await db.insertInto('file_uses').values({ file_id: thumbnail.id, media_id: id }).execute();
  if (correction.keepOriginal) await db.insertInto('file_uses').values({ file_id: old.id, original_of: id }).execute();
  await emit(platform, 'media.changed', { account: old.account_id, ids: [id], fields: ['files'] });
}

async function correctTemplate({ db }: Platform, id: number, old: FileRow, correction: Correction): Promise<void> {
  const stored = await db.selectFrom('templates').select('bundle').where('id', '=', id).executeTakeFirstOrThrow();
  const bundle: Bundle = JSON.parse(stored.bundle as string);
  for (const media of bundle.media) Object.assign(media, correctedColumns(media, old, correction));
  await db
    .updateTable('templates')
    .set({ bundle: JSON.stringify(bundle) })
    .where('id', '=', id)
    .execute();
}

/** Says whether it has changed. */
async function correctPart(platform: Platform, id: number, old: FileRow, correction: Correction): Promise<boolean> {
  const stored = await platform.db.selectFrom('parts').select('content').where('id', '=', id).executeTakeFirstOrThrow();
  const content = JSON.stringify(corrected<Playable>(JSON.parse(stored.content), old, correction));
  if (content !== stored.content) await changePart(platform, id, { content });
  return content !== stored.content;
}

/** Corrects the media items, shared templates and publications that use a file. In a transaction. */
export async function correctInPlace(platform: Platform, old: FileRow, correction: Correction): Promise<void> {
  const { db } = platform;
  const { file, larger } = correction;
  await lockAccount(platform, old.account_id);
  const uses = await db
    .selectFrom('file_uses')
    .selectAll()
    .where('file_id', '=', old.id)
    .where('original_of', 'is', null)
    .execute();
  if (file)
    await db
      .updateTable('file_uses')
      .set({ file_id: file.id })
      .where('file_id', '=', old.id)
      .where('original_of', 'is', null)
      .execute();
  const changed: number[] = [];
  for (const use of uses) {
    if (larger)
      await db
        .insertInto('file_uses')
        .values({ ...use, file_id: larger.id })
        .execute();
    if (use.media_id) await correctMedia(platform, use.media_id, old, correction);
    if (use.template_id) await correctTemplate(platform, use.template_id, old, correction);
    if (use.part_id && (await correctPart(platform, use.part_id, old, correction))) changed.push(use.part_id);
  }
  await correctPublications(platform, old.account_id, changed);
}
