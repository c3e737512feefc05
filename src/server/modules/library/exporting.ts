import type { StoredFile } from '#contract/schemas/publication.ts';
import { type ArchiveEntry, pagesOf } from '#server/kernel/archive/entries.ts';
import { storedFileEntry } from '#server/kernel/archive/stored-files.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { keptUploads } from './media/originals.ts';

/** The files and originals of media, also of those in the trash, and of fonts. A folder for each item keeps equal names apart. */
export async function* exportFiles(context: Context): AsyncGenerator<ArchiveEntry> {
  const { db } = context;
  for await (const page of pagesOf(db.selectFrom('media').select(['id', 'kind', 'name', 'file_name', 'files']))) {
    for (const [id, original] of await keptUploads(context, page))
      yield storedFileEntry(context, `media/${id}/original`, original.name, original);
    for (const { id, kind, name, file_name, files } of page)
      for (const [index, file] of (JSON.parse(files) as StoredFile[]).entries()) {
        // A PDF is kept as a picture of each page.
        const number = kind === 'pdf' ? `${String(index + 1).padStart(3, '0')} ` : '';
        yield storedFileEntry(context, `media/${id}`, number + (file_name ?? name), file);
      }
  }
  for (const font of await db.selectFrom('fonts').selectAll().orderBy('id').execute())
    yield storedFileEntry(context, `fonts/${font.id}`, font.name, font);
}
