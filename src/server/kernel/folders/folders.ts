import { FOLDER_COLOUR, ROOT_FOLDER } from '#contract/constants.ts';
import type { DependentKind } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Folder, FolderFields, SectionName } from '#contract/schemas/section.ts';
import { pathTo, subtree } from '#domain/folder-tree.ts';
import { fold } from '#domain/folding.ts';
import { lockAccount } from '../database/locking.ts';
import { named } from '../database/values.ts';
import { changesBetween } from '../events/changes.ts';
import { emit } from '../events/emit.ts';
import { type Context, wholeAccount } from '../gate/actor.ts';
import { transact } from '../platform/platform.ts';
import { invalid, notFound, Refusal } from '../platform/refusal.ts';
import { textsIn } from '../platform/texts.ts';

const META = { type: 'Folder' } as const;
const COLUMNS = ['id', 'name', 'section', 'parent_id as parent_folder', 'colour'] as const;

/** The folders as the actor sees them: one whose parent is hidden from them seems to lie in the root. */
function asSeen<Row extends Omit<Folder, 'meta'>>({ actor }: Context, section: string, rows: Row[]): (Row & Folder)[] {
  const granted = actor.group?.folders.get(section);
  const seen = granted && new Set(granted);
  return rows
    .filter(({ id }) => !seen || seen.has(id))
    .map((row) => ({
      ...row,
      parent_folder: !seen || seen.has(row.parent_folder) ? row.parent_folder : ROOT_FOLDER,
      meta: META,
    }));
}

/** A section's folders, by name. */
export async function foldersOf(context: Context, section: SectionName): Promise<Folder[]> {
  const { db } = context;
  const rows = await db
    .selectFrom('folders')
    .select(COLUMNS)
    .where('section', '=', section)
    .where('deleted_at', 'is', null)
    .orderBy('name_sort')
    .orderBy('id')
    .execute();
  return asSeen(context, section, rows);
}

export async function findFolder(context: Context, id: number): Promise<Folder & { section: SectionName }> {
  const row = await context.db
    .selectFrom('folders')
    .select(COLUMNS)
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  const [folder] = row ? asSeen(context, row.section, [row]) : [];
  if (!folder) throw notFound();
  return folder;
}

/** Refuses anything but the root or one of the section's folders, and keeps it from being deleted meanwhile. */
export async function demandFolder(context: Context, section: SectionName, id: number): Promise<void> {
  if (id === ROOT_FOLDER && context.actor.group?.folders.has(section)) throw new Refusal(403, 'own_folders_only');
  if (id === ROOT_FOLDER) return;
  await lockAccount(context, context.actor.account.id);
  if ((await findFolder(context, id)).section !== section) throw notFound();
}

/** Where a new item goes: the folder that is asked for; or, for someone who has no root, the first of theirs. */
export async function landingFolder(
  context: Context,
  section: SectionName,
  asked: number = ROOT_FOLDER,
): Promise<number> {
  const rootless = asked === ROOT_FOLDER && context.actor.group?.folders.has(section);
  const first = rootless
    ? (await foldersOf(context, section)).find(({ parent_folder }) => parent_folder === ROOT_FOLDER)
    : undefined;
  if (rootless && !first) {
    // It may not be the section that they are in: a template brings its media along.
    const area = textsIn(context.language ?? context.actor.user.language)(
      `dependents.kinds.${section as DependentKind}`,
    );
    throw new Refusal(403, 'own_folders_only', { text: 'errors.no_own_folder', values: { area } });
  }
  await demandFolder(context, section, first?.id ?? asked);
  return first?.id ?? asked;
}

/** The name of one of these folders that another beside it has too. */
async function sharedName({ db }: Context, ids: number[]): Promise<string | undefined> {
  const twin = await db
    .selectFrom('folders as own')
    .innerJoin('folders as other', (join) =>
      join
        .onRef('other.section', '=', 'own.section')
        .onRef('other.parent_id', '=', 'own.parent_id')
        .onRef('other.name_fold', '=', 'own.name_fold')
        .onRef('other.id', '!=', 'own.id'),
    )
    .select('own.name')
    .where('own.id', 'in', [0, ...ids])
    .where('own.deleted_at', 'is', null)
    .where('other.deleted_at', 'is', null)
    .executeTakeFirst();
  return twin?.name;
}

/** For folders that have just come to lie where they do. The account must be locked. */
export async function demandOwnNames(context: Context, ids: number[]): Promise<void> {
  const name = await sharedName(context, ids);
  if (name !== undefined) throw new Refusal(409, 'folder_name_taken', { values: { name } });
}

/** Creates a folder, or with `id` renames, recolours or moves one. */
export function saveFolder(context: Context, fields: FolderFields, id?: number): Promise<Folder> {
  const { section, name, colour = FOLDER_COLOUR.default } = fields;
  const asked = fields.parent_folder ?? ROOT_FOLDER;

  return transact(context, async (own) => {
    const inner = wholeAccount(own);
    const { db, actor } = inner;
    await lockAccount(inner, actor.account.id);
    const stays = id && (await findFolder(own, id)).parent_folder === asked;
    if (!stays) await demandFolder(own, section, asked);
    const parent_id = stays ? (await findFolder(inner, id)).parent_folder : asked;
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
    // Namesakes that are stored can still be recoloured.
    const keepsName = stays && fold(name) === fold(folders.find((folder) => folder.id === id)?.name ?? '');
    if (!keepsName && (await sharedName(inner, [saved.id])))
      throw invalid('name', 'errors.folder_name_taken', { name });
    const logged = (folder?: Pick<Folder, 'name' | 'colour' | 'parent_folder'>): object =>
      folder
        ? {
            name: folder.name,
            colour: folder.colour,
            parent_folder: folders.find((one) => one.id === folder.parent_folder)?.name ?? '/',
          }
        : {};
    await emit(inner, id ? 'folders.changed' : 'folders.created', {
      ids: [saved.id],
      section,
      label: name,
      changes: changesBetween(
        logged(folders.find((folder) => folder.id === id)),
        logged({ name, colour, parent_folder: parent_id }),
      ),
    });
    return { ...(await findFolder(inner, saved.id)), parent_folder: asked };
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
  await lockAccount(context, context.actor.account.id);
  await db
    .updateTable('folders')
    .set({ deleted_at: null })
    .where('id', 'in', [...gone])
    .execute();
  await demandOwnNames(context, [...gone]);
  await emit(context, 'folders.restored', { ids: [...gone], section });
}
