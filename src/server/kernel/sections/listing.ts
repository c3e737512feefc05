import { type SelectQueryBuilder, sql } from 'kysely';
import { ROOT_FOLDER } from '#contract/constants.ts';
import type { Folder, IdsQuery, ListQuery, Page, Resource, Scope, Targeting } from '#contract/schemas/section.ts';
import { subtree } from '#domain/folder-tree.ts';
import type { Tables } from '../database/tables.ts';
import { foldersOf } from '../folders/folders.ts';
import { acrossAccounts } from '../gate/account-scope.ts';
import type { Context } from '../gate/actor.ts';
import { batches, inOrderOf } from '../platform/batches.ts';
import { batchesBySize } from '../platform/pacing.ts';
import { invalid, notFound, Refusal } from '../platform/refusal.ts';
import { filterSql, searchSql } from './filter-sql.ts';
import { configOf } from './preferences.ts';
import { fieldsFor, filedTable, type Section, sortKeyOf } from './section.ts';

const SEARCH_AHEAD = 2000;

type Items = SelectQueryBuilder<Tables, 'channels', object>;
/** As much of a section as says which of its rows can be seen. */
type Listed = Pick<Section, 'name' | 'trash' | 'rows'> & { filing?: unknown };
export type Order = Pick<ListQuery, 'sort' | 'direction'>;

/** Every item of the section that the actor can see. */
export function visible(context: Context, section: Listed): Items {
  const all = (section.rows?.(context) as Items | undefined) ?? context.db.selectFrom(filedTable(section));
  if (section.trash) return all.where('deleted_at', 'is not', null);
  return section.filing ? all.where('deleted_at', 'is', null) : all;
}

/** With no search or filter: the folder's sub-folders and its items. With either: the matches in it and below. */
async function inScope(
  context: Context,
  section: Section,
  { filter, search, folder }: Scope,
  alwaysBelow = false,
): Promise<{ here: number; folders: Folder[]; items: Items; nested?: Items }> {
  const fields = await fieldsFor(context, section, filter, context.actor.account.id);
  let items = visible(context, section);
  if (filter?.trim()) items = items.where(filterSql(fields, filter));
  if (search) items = items.where(searchSql(fields, search));
  if (!section.filing) return { here: ROOT_FOLDER, folders: [], items };

  const folders = await foldersOf(context, section.name);
  const here = folders.find(({ id }) => id === folder)?.id ?? ROOT_FOLDER;
  if (!filter?.trim() && !search && !alwaysBelow) {
    const inner = folders.filter(({ parent_folder }) => parent_folder === here);
    const below = inner.length > 0 && subtree(folders, here).filter((id) => id !== here);
    return {
      here,
      folders: inner,
      items: items.where('folder_id', '=', here),
      nested: below ? items.where('folder_id', 'in', below) : undefined,
    };
  }
  return {
    here,
    folders: [],
    items: here === ROOT_FOLDER ? items : items.where('folder_id', 'in', subtree(folders, here)),
  };
}

/** The matches in the folder and below it. With no search or filter, that is all that lies there. */
export async function itemsBelow(context: Context, section: Section, scope: Scope): Promise<Items> {
  return (await inScope(context, section, scope, true)).items;
}

function ordered(context: Context, section: Section, items: Items, { sort = 'id', direction }: Order): Items {
  const fields = section.fields(context.now(), context.actor.account.id);
  const key = sortKeyOf(fields, sort, 'sort');
  const way = direction ?? (sort === 'id' ? 'desc' : 'asc');
  // Null in every row, so it changes no order. But PostgreSQL reads an index in order only if this column of it is named.
  const indexed = section.filing ? items.orderBy('deleted_at', way) : items;
  return (key === fields.byName.id?.sort ? indexed : indexed.orderBy(key, way)).orderBy('id', way);
}

/** What the section's own search box would find in any folder, the newest first. */
export function matching(context: Context, section: Section, search: string): Items {
  return ordered(
    context,
    section,
    visible(context, section).where(searchSql(section.fields(context.now(), context.actor.account.id), search)),
    {},
  );
}

export async function idsOf(items: Items): Promise<number[]> {
  return (await items.select('id').execute()).map(({ id }) => id);
}

/** The same for a whole fleet. A row for each id would fill the heap, and collecting it would hold up other requests. */
async function manyIdsOf({ db }: Context, items: Items): Promise<number[]> {
  const joined = sql<string | null>`string_agg(cast(id as text), ',')`;
  // `items` is confined already.
  const query = acrossAccounts(db).selectFrom(items.select('id').as('found')).select(joined.as('ids'));
  return JSON.parse(`[${(await query.executeTakeFirstOrThrow()).ids ?? ''}]`);
}

async function countOf(items: Items): Promise<number> {
  return (await items.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
}

/** How many items the list holds with this filter. */
export function countMatches(context: Context, section: Section, filter: string): Promise<number> {
  const fields = section.fields(context.now(), context.actor.account.id);
  return countOf(visible(context, section).where(filterSql(fields, filter)));
}

/** The list falls back to the root for a folder that is gone. What an action is aimed at must not. */
async function targetsIn(context: Context, section: Section, scope: Scope): Promise<Items> {
  const { here, items } = await inScope(context, section, scope);
  if (scope.folder && scope.folder !== here) throw notFound();
  return items;
}

/** The ids of all that a list holds, or of those of `among` that it holds. */
export async function listIds(context: Context, section: Section, { among, ...scope }: IdsQuery): Promise<number[]> {
  const items = await targetsIn(context, section, scope);
  return manyIdsOf(context, ordered(context, section, among ? items.where('id', 'in', among) : items, {}));
}

/** The items with these ids, in the same order. */
export async function loadItems<Item extends Resource>(
  context: Context,
  section: Section<Item>,
  ids: number[],
): Promise<Item[]> {
  const items: Item[] = [];
  for await (const batch of batches(ids)) items.push(...inOrderOf(batch, await section.load(context, batch)));
  return items;
}

/** The same, a few at a time, so that memory does not grow with what they hold. No connection is held in between. */
export async function* itemBatches<Item extends Resource>(
  context: Context,
  section: Section<Item>,
  ids: number[],
): AsyncGenerator<Item[]> {
  const { size } = section;
  for await (const some of batches(ids)) {
    const sizes = new Map<number, number>();
    if (size && some.length > 1) {
      const measured = visible(context, section).select(['id', sql<number>`${size}`.as('size')]);
      for (const row of await measured.where('id', 'in', some).execute()) sizes.set(row.id, row.size);
    }
    for await (const batch of batchesBySize(some.map((id) => ({ id, size: sizes.get(id) ?? 0 })))) {
      const among = batch.map(({ id }) => id);
      yield await loadItems(context, section, among);
    }
  }
}

/** Refuses with 404 unless the actor can see the item. */
export async function loadItem<Item extends Resource>(
  context: Context,
  section: Section<Item>,
  id: number,
): Promise<Item> {
  await demandExisting(context, section, [id]);
  const [item] = await section.load(context, [id]);
  if (!item) throw notFound();
  return item;
}

/** Finds the page's ids first, which an index alone can answer, and only then reads those rows. */
export async function listPage<Item extends Resource>(
  context: Context,
  section: Section<Item>,
  query: ListQuery,
): Promise<Omit<Page<Item>, 'resources'> & { resources: AsyncIterable<(Item | Folder)[]> }> {
  const [config, { folders, items, nested }] = await Promise.all([
    configOf(context, section),
    inScope(context, section, query),
  ]);
  const [saved] = config.preferences.sorting;
  const order: Order =
    saved && !query.sort && !query.direction ? { sort: saved.id, direction: saved.desc ? 'desc' : 'asc' } : query;

  const folderRows = folders.slice(query.offset, query.offset + query.limit);
  const [offset, limit] = [Math.max(0, query.offset - folders.length), query.limit - folderRows.length];
  // A search reads every row to find its matches. Taking more of them than the page needs usually reaches their end,
  // and then it need not read every row again to count them.
  const reach = query.search ? Math.max(limit, SEARCH_AHEAD) : limit;
  const found = await idsOf(ordered(context, section, items, order).limit(reach).offset(offset));
  const ids = found.slice(0, limit);

  const ended = found.length < reach && (found.length > 0 || offset === 0);
  const inBatches = itemBatches(context, section, ids);
  // Counting reads a whole index, so the first items are read meanwhile.
  const [count, first, countBelow] = await Promise.all([
    ended ? offset + found.length : countOf(items),
    inBatches.next(),
    nested ? countOf(nested) : 0,
  ]);
  async function* resources(): AsyncGenerator<(Item | Folder)[]> {
    yield folderRows;
    if (!first.done) yield first.value;
    yield* inBatches;
  }
  return {
    resources: resources(),
    total: folders.length + count,
    folders: folders.length,
    nested: countBelow,
    config,
  };
}

/** Refuses with 404 unless the actor can see every one of the items. */
export async function demandExisting(context: Context, section: Listed, ids: number[]): Promise<void> {
  for await (const batch of batches(ids)) {
    if ((await idsOf(visible(context, section).where('id', 'in', batch))).length !== batch.length) throw notFound();
  }
}

/** The same selection, with what lies in the folders below. Any filter makes it reach there. */
export function withSubfolders<Selection extends Scope>(selection: Selection): Selection {
  return { ...selection, filter: selection.filter?.trim() || 'id gt 0' };
}

/** The ids that a request means, each known to exist. `order` applies to a selection. */
export async function resolveTargets(
  context: Context,
  section: Section,
  { resources, selection }: Targeting,
  order: Order = {},
): Promise<number[]> {
  if (!resources === !selection) throw invalid('resources', 'validation.resources_or_selection');
  if (selection) {
    const except = new Set(selection.except);
    const items = await targetsIn(context, section, selection);
    const all = await manyIdsOf(context, ordered(context, section, items, order));
    const ids = except.size > 0 ? all.filter((id) => !except.has(id)) : all;
    if (selection.count !== undefined && selection.count !== ids.length)
      throw new Refusal(409, 'selection_changed', { values: { before: selection.count, now: ids.length } });
    return ids;
  }
  const ids = [...new Set(resources)];
  await demandExisting(context, section, ids);
  return ids;
}
