import type { SectionName } from '#contract/schemas/section.ts';
import type { Filter } from '#domain/filter/filter.ts';
import { parseFilter } from '#domain/filter/parse.ts';
import { printFilter } from '#domain/filter/print.ts';
import { refersTo, withPartsFollowed, withRenamed } from '#domain/filter/renaming.ts';
import { fold } from '#domain/folding.ts';
import { emit } from '../events/emit.ts';
import { type Context, wholeAccount } from '../gate/actor.ts';
import { invalid } from '../platform/refusal.ts';
import type { Section } from '../sections/section.ts';

type Naming = NonNullable<Section['namedInFilters']>;

async function filtersWith({ db }: Context, { column, section }: Naming): Promise<{ id: number; filter: Filter }[]> {
  const lists = db.selectFrom('lists').select(['id', 'filter']).where('filter', 'like', `%${column} %`);
  const found = await (section ? lists.where('section', '=', section) : lists).execute();
  return found.map(({ id, filter }) => ({ id, filter: parseFilter(filter) }));
}

/** Every user's saved lists that name one of a batch of items. */
export async function listsNaming(context: Context, section: SectionName, ids: number[]): Promise<number[]> {
  const naming = context.registry.sections[section].namedInFilters;
  if (!naming) return [];
  const items = await context.db.selectFrom(naming.table).select('name').where('id', 'in', ids).execute();
  return (await filtersWith(context, naming))
    .filter(({ filter }) => items.some(({ name }) => refersTo(filter, { column: naming.column, name })))
    .map(({ id }) => id);
}

/** Rewrites every user's saved lists, and the filters that sections keep, for an item's new name. Call it while the item still has the old one. */
export async function followRename(own: Context, section: SectionName, id: number, to: string): Promise<void> {
  const naming = own.registry.sections[section].namedInFilters;
  if (!naming) return;
  const context = wholeAccount(own);
  const { db } = context;
  const items = db.selectFrom(naming.table).select('name');
  const from = { column: naming.column, ...(await items.where('id', '=', id).executeTakeFirstOrThrow()) };
  if (fold(from.name) === fold(to)) return;
  const namesakes = items
    .where('id', '!=', id)
    .$if(section === 'channels', (channels) => channels.where('deleted_at', 'is', null));
  const others = (await namesakes.execute()).map(({ name }) => name);

  function renamed(before: Filter): string {
    const filter = printFilter(withRenamed(before, from, to, others));
    try {
      parseFilter(filter);
    } catch {
      throw invalid('name', 'dependents.list_too_large');
    }
    return filter;
  }

  // A kept filter decides what screens show, so it must not lose an item that it finds by a part of its name either.
  function keptUp(text: string): string {
    const before = parseFilter(text);
    const filter = renamed(withPartsFollowed(before, from, to));
    return filter === printFilter(before) ? text : filter;
  }

  for (const { filters } of Object.values(own.registry.sections))
    if (filters && filters.of === (naming.section ?? filters.of)) await filters.rewrite(context, keptUp);

  const lists = (await filtersWith(context, naming)).filter(({ filter }) => refersTo(filter, from));
  if (lists.length === 0) return;
  for (const list of lists)
    await db
      .updateTable('lists')
      .set({ filter: renamed(list.filter) })
      .where('id', '=', list.id)
      .execute();
  await emit(context, 'lists.changed', { ids: lists.map((list) => list.id) });
}
