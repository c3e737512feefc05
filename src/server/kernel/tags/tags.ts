import { expressionBuilder, sql } from 'kysely';
import { LIMITS } from '#contract/limits.ts';
import type { SectionName, Tag } from '#contract/schemas/section.ts';
import { fold } from '#domain/folding.ts';
import { idList, idRows } from '../database/driver.ts';
import type { Database, Tables } from '../database/tables.ts';
import { named } from '../database/values.ts';
import { emit } from '../events/emit.ts';
import type { Context } from '../gate/actor.ts';
import { notFound, Refusal } from '../platform/refusal.ts';
import type { Field } from '../sections/section.ts';

/** A tag's id, or its name. */
export type TagReference = number | string;

export async function allTags({ db }: Context): Promise<Tag[]> {
  const rows = await db
    .selectFrom('tags')
    .select(['id', 'name', 'group_name'])
    .orderBy('name_sort')
    .orderBy('id')
    .execute();
  return rows.map(({ id, name, group_name }) => ({ id, name, group: group_name ?? undefined }));
}

async function countTags(db: Database): Promise<number> {
  return (await db.selectFrom('tags').select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
}

/** Gives the ids of those that were missing. */
export async function createTags({ db, actor }: Context, names: string[]): Promise<number[]> {
  const account_id = actor.account.id;
  const rows = names.map((name) => ({ account_id, ...named(name) }));
  const added = await db
    .insertInto('tags')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  if (added.length === 0) return [];
  if ((await countTags(db)) > LIMITS.tagsPerAccount)
    throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.tagsPerAccount } });
  return added.map(({ id }) => id);
}

/** The ids of these tags, once each. An unknown id is refused; an unknown name makes a tag, if `create`. */
export async function resolveTags(context: Context, references: TagReference[], create = true): Promise<number[]> {
  const ids = [...new Set(references.filter((reference) => typeof reference === 'number'))];
  const names = references.filter(
    (reference): reference is string => typeof reference === 'string' && fold(reference) !== '',
  );
  const created = create && names.length > 0 ? await createTags(context, names) : [];
  if (created.length > 0) await emit(context, 'accountTags.created', { ids: created });

  const found = await context.db
    .selectFrom('tags')
    .select('id')
    .where((eb) => eb('id', 'in', [0, ...ids]).or('name_fold', 'in', ['', ...names.map(fold)]))
    .execute();
  const known = found.map(({ id }) => id);
  if (ids.some((id) => !known.includes(id))) throw notFound();
  return known;
}

/** Adds tags to items, removes them, or makes them the items' only ones. The caller has found that the actor can see the items. */
export async function changeTags(
  context: Context,
  section: SectionName,
  ids: number[],
  how: 'add' | 'remove' | 'set',
  references: TagReference[],
): Promise<void> {
  const { db } = context;
  const tags = await resolveTags(context, references, how !== 'remove');
  if (how !== 'add') {
    const taggings = db.deleteFrom('taggings').where('section', '=', section).where('item_id', 'in', idList(db, ids));
    await taggings.where('tag_id', how === 'set' ? 'not in' : 'in', [0, ...tags]).execute();
  }
  if (how === 'remove' || tags.length === 0) return;

  const pairs = db
    .selectFrom([idRows(db, ids).as('item'), 'tags'])
    .select([sql.lit(section).as('section'), 'item.id as item_id', 'tags.id as tag_id'])
    .where('tags.id', 'in', tags);
  await db
    .insertInto('taggings')
    .columns(['section', 'item_id', 'tag_id'])
    .expression(pairs)
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  if ((await countTags(db)) <= LIMITS.tagsPerItem) return;
  const crowded = db
    .selectFrom('taggings')
    .select('item_id')
    .where('section', '=', section)
    .where('item_id', 'in', idList(db, ids))
    .groupBy('item_id');
  if (await crowded.having(sql`count(*)`, '>', LIMITS.tagsPerItem).executeTakeFirst()) {
    throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.tagsPerItem } });
  }
}

/** The tag ids of a batch of items, by item. */
export async function tagsOf({ db }: Context, section: SectionName, items: number[]): Promise<Map<number, number[]>> {
  const rows = await db
    .selectFrom('taggings')
    .select(['item_id', 'tag_id'])
    .where('section', '=', section)
    .where('item_id', 'in', items)
    .orderBy('item_id')
    .orderBy('tag_id')
    .execute();
  const byItem = new Map<number, number[]>();
  for (const { item_id, tag_id } of rows) if (!byItem.get(item_id)?.push(tag_id)) byItem.set(item_id, [tag_id]);
  return byItem;
}

/** Filters by the names of an item's tags. */
export function tagsField(section: SectionName): Field {
  const eb = expressionBuilder<Tables, 'channels'>();
  return {
    kind: 'text',
    value: sql.ref('tags.name_fold'),
    through: (test) =>
      eb(
        'id',
        'in',
        eb
          .selectFrom('taggings')
          .select('item_id')
          .where('section', '=', section)
          .where('tag_id', 'in', eb.selectFrom('tags').select('tags.id').where(test)),
      ),
  };
}
