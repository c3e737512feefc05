import type { Selectable } from 'kysely';
import type { StoredFile } from '#contract/schemas/publication.ts';
import { safeFileName } from '#domain/file-names.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { fileNameFor } from '#server/kernel/files/download-names.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

type Item = Pick<Selectable<Tables['media']>, 'id' | 'kind' | 'name' | 'file_name' | 'files'>;

/** An upload as it came, with a name that any system can save. */
export interface Original {
  hash: string;
  name: string;
}

function asUploaded(name: string): string {
  return safeFileName(name, [/\.([a-z\d]{1,8})$/i.exec(name)?.[1]?.toLowerCase() ?? 'bin']);
}

/** The uploads that screens do not get, by media id: the one that an item's files were made from, or else one that is being converted. */
export async function keptUploads({ db }: Platform, items: Item[]): Promise<Map<number, Original>> {
  const ids = [0, ...items.map(({ id }) => id)];
  const files = db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').select('hash');
  const converting = files
    .innerJoin('conversions', 'conversions.id', 'conversion_id')
    .select(['conversions.media_id as id', 'file_name'])
    .where('conversions.media_id', 'in', ids);
  const converted = files
    .innerJoin('media', 'media.id', 'original_of')
    .select(['media.id', 'file_name'])
    .where('original_of', 'in', ids);
  const first = new Set(items.flatMap(({ id, files }) => (files === '[]' ? id : [])));
  const found = [...(await converting.execute()).filter(({ id }) => first.has(id)), ...(await converted.execute())];
  return new Map(found.map(({ id, hash, file_name }) => [id, { hash, name: asUploaded(file_name ?? '') }]));
}

/** The same, and the file itself of an item that needed no other. A PDF of which only the pages are stored has none. */
export async function originalsOf(platform: Platform, items: Item[]): Promise<Map<number, Original>> {
  const originals = await keptUploads(platform, items);
  for (const { id, kind, name, file_name, files } of items) {
    const [file] = kind === 'pdf' || originals.has(id) ? [] : (JSON.parse(files) as StoredFile[]);
    if (file) originals.set(id, { hash: file.hash, name: fileNameFor(file_name ?? name, file.type) });
  }
  return originals;
}
