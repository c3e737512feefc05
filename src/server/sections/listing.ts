import { type SelectQueryBuilder, sql } from 'kysely';
import type { ListQuery, Page, Resource, Scope } from '#contract/schemas/section.ts';
import type { Context } from '../gate/actor.ts';
import { batches } from '../platform/batches.ts';
import type { Tables } from '../platform/database/tables.ts';
import { invalid, notFound } from '../platform/refusal.ts';
import { filterSql, searchSql } from './filter-sql.ts';
import type { Section } from './section.ts';

type Matching = SelectQueryBuilder<Tables, Section['name'], object>;

function matching({ db, now }: Context, section: Section, { filter, search }: Scope): Matching {
  const fields = section.fields(now());
  let query = db.selectFrom(section.name).where('deleted_at', 'is', null);
  if (filter?.trim()) query = query.where(filterSql(fields, filter));
  if (search) query = query.where(searchSql(fields, search));
  return query;
}

/** The items with these ids, in the same order. */
export async function loadItems<Item extends Resource>(
  context: Context,
  section: Section<Item>,
  ids: number[],
): Promise<Item[]> {
  const items = new Map<number, Item>();
  for await (const batch of batches(ids)) {
    for (const item of await section.load(context, batch)) items.set(item.id, item);
  }
  return ids.flatMap((id) => items.get(id) ?? []);
}

/** Finds the page's ids first, which an index alone can answer, and only then reads those rows. */
export async function listPage<Item extends Resource>(
  context: Context,
  section: Section<Item>,
  { sort, direction, limit, offset, ...scope }: ListQuery,
): Promise<Page<Item>> {
  const fields = section.fields(context.now());
  const sortable = Object.keys(fields).filter((name) => fields[name]?.sort);
  const order = sortable.includes(sort) && fields[sort]?.sort;
  if (!order) throw invalid('sort', 'validation.choice', { choices: sortable.join(', ') });

  const query = matching(context, section, scope);
  const [page, { total }] = await Promise.all([
    query.select('id').orderBy(order, direction).orderBy('id', direction).limit(limit).offset(offset).execute(),
    query.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow(),
  ]);
  const ids = page.map(({ id }) => id);
  return { resources: await loadItems(context, section, ids), total };
}

/** Refuses with 404 unless the actor can see every one of the items. */
export async function demandExisting(context: Context, section: Section, ids: number[]): Promise<void> {
  for await (const batch of batches(ids)) {
    const found = await matching(context, section, {}).select('id').where('id', 'in', batch).execute();
    if (found.length !== batch.length) throw notFound();
  }
}
