import { FOLDER_COLOUR, ROOT_FOLDER } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Folder, FolderFields, SectionName } from '#contract/schemas/section.ts';
import { pathTo, subtree } from '#domain/folder-tree.ts';
import type { Context } from '../gate/actor.ts';
import { lockAccount } from '../platform/database/locking.ts';
import { named } from '../platform/database/values.ts';
import { transact } from '../platform/platform.ts';
import { invalid, notFound, Refusal } from '../platform/refusal.ts';

const META = { type: 'Folder' } as const;
const COLUMNS = ['id', 'name', 'section', 'parent_id as parent_folder', 'colour'] as const;

/** A section's folders, by name. */
export async function foldersOf({ db }: Context, section: SectionName): Promise<Folder[]> {
  const rows = await db
    .selectFrom('folders')
    .select(COLUMNS)
    .where('section', '=', section)
    .where('deleted_at', 'is', null)
    .orderBy('name_sort')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, meta: META }));
}

export async function findFolder({ db }: Context, id: number): Promise<Folder & { section: SectionName }> {
  const row = await db
    .selectFrom('folders')
    .select(COLUMNS)
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (!row) throw notFound();
  return { ...row, meta: META };
}

/** Refuses anything but the root or one of the section's folders, and keeps it from being deleted meanwhile. */
export async function demandFolder(context: Context, section: SectionName, id: number): Promise<void> {
  if (id === ROOT_FOLDER) return;
  await lockAccount(context, context.actor.account.id);
  if ((await findFolder(context, id)).section !== section) throw notFound();
}

export function announceFolders({ bus, actor }: Context, section: SectionName): void {
  for (const subject of ['folders', section] as const)
    bus.publish('changed', { account: actor.account.id, section: subject });
}

/** Creates a folder, or with `id` renames, recolours or moves one. */
export function saveFolder(context: Context, fields: FolderFields, id?: number): Promise<Folder> {
  const { section, name, colour = FOLDER_COLOUR.default } = fields;
  const parent_id = fields.parent_folder ?? ROOT_FOLDER;

  return transact(context, async (inner) => {
    const { db, actor } = inner;
    await demandFolder(inner, section, parent_id);
    const folders = await foldersOf(inner, section);
    const moved = id ? subtree(folders, id) : [];
    if (moved.includes(parent_id)) throw invalid('parent_folder', 'validation.folder_in_itself');

    const depthOf = (folder: number): number => pathTo(folders, folder).length;
    const height = id ? Math.max(...moved.map(depthOf)) - depthOf(id) : 0;
    if (depthOf(parent_id) + height >= LIMITS.folderDepth)
      throw invalid('parent_folder', 'validation.nesting', { max: LIMITS.folderDepth });
    if (!id && folders.length >= LIMITS.foldersPerSection)
      throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.foldersPerSection } });

    const content = { ...named(name), parent_id, colour };
    const saved = await (id
      ? db.updateTable('folders').set(content).where('id', '=', id).returning('id')
      : db
          .insertInto('folders')
          .values({ account_id: actor.account.id, section, ...content })
          .returning('id')
    ).executeTakeFirstOrThrow();
    announceFolders(inner, section);
    return findFolder(inner, saved.id);
  });
}

/** Brings back deleted folders that restored items were in, and those above them. */
export async function reviveFolders(context: Context, section: SectionName, ids: Set<number>): Promise<void> {
  const { db } = context;
  const all = await db
    .selectFrom('folders')
    .select([...COLUMNS, 'deleted_at'])
    .where('section', '=', section)
    .execute();
  const gone = new Set(
    [...ids].flatMap((id) => pathTo(all, id).flatMap((folder) => (folder.deleted_at === null ? [] : folder.id))),
  );
  if (gone.size === 0) return;
  await db
    .updateTable('folders')
    .set({ deleted_at: null })
    .where('id', 'in', [...gone])
    .execute();
  announceFolders(context, section);
}
