import { z } from 'zod';
import type { Permission } from '#contract/permissions.ts';
import { id, idInPath, name, success } from '#contract/schemas/basics.ts';
import type { FiledChange } from '#contract/schemas/filed.ts';
import type { Resource } from '#contract/schemas/section.ts';
import { demandFolder } from '../folders/folders.ts';
import type { Context } from '../gate/actor.ts';
import { DONE, type Route, route } from '../gate/route.ts';
import { lockAccount } from '../platform/database/locking.ts';
import { named } from '../platform/database/values.ts';
import { transact } from '../platform/platform.ts';
import { invalid, Refusal } from '../platform/refusal.ts';
import { changeTags } from '../tags/tags.ts';
import { demandExisting, loadItem } from './listing.ts';
import { type FiledSection, filedTable, type Operation, operation } from './section.ts';

/** Gives a section's items an editor: they are created, and saved with a version. */
export interface Editing<Change extends FiledChange> {
  add: Permission;
  creation: z.ZodType<Change & { name: string }>;
  change: z.ZodType<Change>;
  /** The columns of a new row that have no default. */
  blank?(context: Context): object;
  /** Writes all but the name, the folder and the tags, in a transaction for which the account takes turns. */
  save(context: Context, id: number, change: Change): Promise<void>;
}

export type EditedSection<
  Item extends Resource = Resource,
  Change extends FiledChange = FiledChange,
> = FiledSection<Item> & { editing: Editing<Change> };

async function apply<Change extends FiledChange>(
  context: Context,
  section: EditedSection<Resource, Change>,
  id: number,
  change: Change,
): Promise<void> {
  const { db, bus, actor } = context;
  const { name, folder, tags } = change;
  if (folder !== undefined) await demandFolder(context, section.name, folder);
  if (name !== undefined || folder !== undefined)
    await db
      .updateTable(filedTable(section))
      .set({ folder_id: folder, ...(name && named(name)) })
      .where('id', '=', id)
      .execute();
  if (tags) await changeTags(context, section.name, [id], 'set', tags);
  await section.editing.save(context, id, change);
  bus.publish('changed', { account: actor.account.id, section: section.name });
}

export function createItem<Change extends FiledChange>(
  context: Context,
  section: EditedSection<Resource, Change>,
  fields: NoInfer<Change> & { name: string },
): Promise<number> {
  return transact(context, async (inner) => {
    const { db, actor, now } = inner;
    await lockAccount(inner, actor.account.id);
    const row = {
      account_id: actor.account.id,
      created_at: now(),
      ...named(fields.name),
      ...section.editing.blank?.(inner),
    };
    const { id } = await db.insertInto(filedTable(section)).values(row).returning('id').executeTakeFirstOrThrow();
    await apply(inner, section, id, fields);
    return id;
  });
}

export function changeItem<Change extends FiledChange>(
  context: Context,
  section: EditedSection<Resource, Change>,
  id: number,
  change: NoInfer<Change>,
): Promise<void> {
  return transact(context, async (inner) => {
    await lockAccount(inner, inner.actor.account.id);
    await demandExisting(inner, section, [id]);
    const { version } = await inner.db
      .updateTable(filedTable(section))
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .returning('version')
      .executeTakeFirstOrThrow();
    if (change.version !== undefined && change.version !== version - 1) throw new Refusal(409, 'stale_version');
    await apply(inner, section, id, change);
  });
}

/** How a table renames its rows. */
export function renaming(section: EditedSection): Operation {
  return operation({
    permission: section.filing.edit,
    data: z.object({ resources: z.array(z.strictObject({ id, name })) }),
    check(_, ids, { resources }) {
      const stray = resources.findIndex((change) => !ids.includes(change.id));
      if (stray >= 0) throw invalid(`data.resources.${stray}.id`, 'validation.not_among_resources');
    },
    async apply(context, ids, { resources }) {
      for (const { id, name } of resources) if (ids.includes(id)) await changeItem(context, section, id, { name });
    },
  });
}

export function editingRoutes(section: EditedSection): Route[] {
  const { name, editing, filing, schema } = section;
  const reply = success.extend({ resource: schema });
  return [
    route({
      method: 'POST',
      path: `/${name}`,
      summary: `Add to the ${name}`,
      access: editing.add,
      body: editing.creation,
      reply,
      handle: async (context, { body }) => ({
        ...DONE,
        resource: await loadItem(context, section, await createItem(context, section, body)),
      }),
    }),
    route({
      method: 'PUT',
      path: `/${name}/:id`,
      summary: `Change one of the ${name}. A field that is left out stays as it is`,
      access: filing.edit,
      params: idInPath,
      body: editing.change,
      reply,
      handle: (context, { params, body }) =>
        // Read in the same transaction, so that the version given back is that of this save.
        transact(context, async (inner) => {
          await changeItem(inner, section, params.id, body);
          return { ...DONE, resource: await loadItem(inner, section, params.id) };
        }),
    }),
  ];
}
