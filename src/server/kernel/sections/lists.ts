import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { z } from 'zod';
import { ROOT_FOLDER } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { success } from '#contract/schemas/basics.ts';
import { type List, list, listRequest } from '#contract/schemas/list.ts';
import { sectionName } from '#contract/schemas/section.ts';
import { filterAsItems, itemsAsText } from '#domain/filter/items.ts';
import { parseFilter } from '#domain/filter/parse.ts';
import { printFilter } from '#domain/filter/print.ts';
import type { Tables } from '../database/tables.ts';
import { named } from '../database/values.ts';
import { emit } from '../events/emit.ts';
import { foldersOf } from '../folders/folders.ts';
import { type Context, demand } from '../gate/actor.ts';
import { DONE, type Route, route } from '../gate/route.ts';
import type { Registry } from '../module.ts';
import { transact } from '../platform/platform.ts';
import { invalid, notFound, Refusal } from '../platform/refusal.ts';
import { filterSql } from './filter-sql.ts';
import { fieldsFor } from './section.ts';

export function listOf({ id, uuid, name, section, filter, search, folder_id }: Selectable<Tables['lists']>): List {
  return {
    id,
    uuid,
    name,
    section,
    filter,
    filters: filterAsItems(parseFilter(filter)) ?? [],
    search,
    folder: folder_id ?? ROOT_FOLDER,
  };
}

async function ownLists({ db, actor }: Context, section: string): Promise<List[]> {
  const rows = await db
    .selectFrom('lists')
    .selectAll()
    .where('user_id', '=', actor.user.id)
    .where('section', '=', section)
    .orderBy('name_sort')
    .orderBy('id')
    .execute();
  return rows.map(listOf);
}

/** Saved filters, with their search and folder. Each user has their own. */
export function listRoutes(sections: Registry['sections']): Route[] {
  return [
    route({
      method: 'GET',
      path: '/lists',
      summary: "One's own saved lists for a section",
      access: 'signed-in',
      query: z.object({ section: sectionName }),
      reply: z.object({ resources: z.array(list) }),
      async handle(context, { query: { section } }) {
        demand(context.actor, sections[section].view);
        // A list whose folder lies in the trash, or is out of reach, must not stand for more than it did.
        const folders = new Set([ROOT_FOLDER, ...(await foldersOf(context, section)).map(({ id }) => id)]);
        return { resources: (await ownLists(context, section)).filter(({ folder }) => folders.has(folder)) };
      },
    }),

    route({
      method: 'POST',
      path: '/lists',
      summary: 'Save a filter as a new list, or in place of one',
      access: 'signed-in',
      body: listRequest,
      reply: success.extend({ resource: list }),
      async handle(context, { body: { type, uuid, name, section, filters, search, folder } }) {
        const { actor } = context;
        demand(actor, sections[section].view);
        const text = typeof filters === 'string' ? filters : itemsAsText(filters);
        if (text.length > LIMITS.filterLength)
          throw invalid('filters', 'validation.too_long', { max: LIMITS.filterLength });
        filterSql(await fieldsFor(context, sections[section], text), text);
        if (folder && !(await foldersOf(context, section)).some(({ id }) => id === folder)) throw notFound();
        if (type === 'create' && (await ownLists(context, section)).length >= LIMITS.listsPerSection) {
          throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.listsPerSection } });
        }

        const content = { ...named(name), filter: printFilter(parseFilter(text)), search, folder_id: folder || null };
        const owner = { account_id: actor.account.id, user_id: actor.user.id, section };
        return transact(context, async (inner) => {
          const saved = await (type === 'create'
            ? inner.db
                .insertInto('lists')
                .values({ ...owner, ...content, uuid: randomUUID() })
                .returningAll()
            : inner.db
                .updateTable('lists')
                .set(content)
                .where((eb) => eb.and({ ...owner, uuid: uuid ?? '' }))
                .returningAll()
          ).executeTakeFirst();
          if (!saved) throw notFound();
          await emit(inner, 'lists.changed', { ids: [saved.id] });
          return { ...DONE, resource: listOf(saved) };
        });
      },
    }),

    route({
      method: 'DELETE',
      path: '/lists/:uuid',
      summary: "Delete one of one's own lists",
      access: 'signed-in',
      params: z.object({ uuid: z.string() }),
      reply: success,
      handle: (context, { params }) =>
        transact(context, async (inner) => {
          const own = inner.db
            .deleteFrom('lists')
            .where('user_id', '=', inner.actor.user.id)
            .where('uuid', '=', params.uuid);
          const deleted = await own.returning('id').executeTakeFirst();
          if (!deleted) throw notFound();
          await emit(inner, 'lists.deleted', { ids: [deleted.id] });
          return DONE;
        }),
    }),
  ];
}
