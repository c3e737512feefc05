import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import type { Permission } from '#contract/permissions.ts';
import { isPlugin } from '#contract/plugins.ts';
import { id, name } from '#contract/schemas/basics.ts';
import type { FiledChange } from '#contract/schemas/filed.ts';
import type { Resource } from '#contract/schemas/section.ts';
import { withAccountLock } from '../database/locking.ts';
import { named } from '../database/values.ts';
import { followRename } from '../dependents/saved-lists.ts';
import { trackChanges } from '../events/changes.ts';
import { emit } from '../events/emit.ts';
import { withinRecordQuota } from '../files/record-quota.ts';
import { demandFolder, landingFolder } from '../folders/folders.ts';
import { acrossAccounts } from '../gate/account-scope.ts';
import type { Context } from '../gate/actor.ts';
import type { Route } from '../gate/route.ts';
import { invalid, Refusal } from '../platform/refusal.ts';
import { changeTags } from '../tags/tags.ts';
import { demandExisting } from './listing.ts';
import { changeRoute, creationRoute } from './saving.ts';
import { type FiledSection, filedTable, type Operation, operation } from './section.ts';

/** Gives a section's items an editor: they are created, and saved with a version. */
interface Editing<Change extends FiledChange> {
  add: Permission;
  creation: z.ZodType<Change & { name: string }>;
  change: z.ZodType<Change>;
  /** The columns of a new row that have no default. */
  blank?(context: Context): object;
  /** Work outside the database that a call's answer waits for. It runs before the transaction. */
  prepare?(context: Context, change: Change): Promise<void>;
  /** Writes all but the name, the folder and the tags, in a transaction that holds the account's lock. */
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
  const { db } = context;
  const { name, folder, tags } = change;
  if (folder !== undefined) await demandFolder(context, section.name, folder);
  if (name !== undefined) await followRename(context, section.name, id, name);
  if (name !== undefined || folder !== undefined)
    await db
      .updateTable(filedTable(section))
      .set({ folder_id: folder, ...(name && named(name)) })
      .where('id', '=', id)
      .execute();
  if (tags) await changeTags(context, section.name, [id], 'set', tags);
  const save = (): Promise<void> => section.editing.save(context, id, change);
  // A plugin's item is charged where it is stored, because a feed changes it too.
  if (isPlugin(section.name)) await save();
  else await withinRecordQuota(context, { account: context.actor.account.id, table: section.name, id }, save);
}

/** It counts the trash, and the folders that the actor cannot see. */
async function demandRoom({ db, actor }: Context, section: FiledSection): Promise<void> {
  const max = isPlugin(section.name) ? LIMITS.itemsPerPlugin : LIMITS.itemsPerSection;
  const { count } = await acrossAccounts(db)
    .selectFrom(filedTable(section))
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('account_id', '=', actor.account.id)
    .executeTakeFirstOrThrow();
  if (count >= max) throw new Refusal(409, 'limit_reached', { text: 'errors.section_full', values: { max } });
}

export function createItem<Change extends FiledChange>(
  context: Context,
  section: EditedSection<Resource, Change>,
  fields: NoInfer<Change> & { name: string },
): Promise<number> {
  return withAccountLock(context, async (inner) => {
    const { db, actor, now } = inner;
    await demandRoom(inner, section);
    const folder = await landingFolder(inner, section.name, fields.folder);
    const row = {
      folder_id: folder,
      account_id: actor.account.id,
      created_at: now(),
      ...named(fields.name),
      ...section.editing.blank?.(inner),
    };
    const { id } = await db.insertInto(filedTable(section)).values(row).returning('id').executeTakeFirstOrThrow();
    await apply(inner, section, id, { ...fields, folder });
    await emit(inner, `${section.name}.created`, { ids: [id], label: fields.name });
    return id;
  });
}

export function changeItem<Change extends FiledChange>(
  context: Context,
  section: EditedSection<Resource, Change>,
  id: number,
  change: NoInfer<Change>,
): Promise<void> {
  return withAccountLock(context, async (inner) => {
    await demandExisting(inner, section, [id]);
    const changes = await trackChanges(inner, section, [id]);
    const { version, name } = await inner.db
      .updateTable(filedTable(section))
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .returning(['version', 'name'])
      .executeTakeFirstOrThrow();
    if (change.version !== undefined && change.version !== version - 1) throw new Refusal(409, 'stale_version');
    await apply(inner, section, id, change);
    await emit(inner, `${section.name}.changed`, {
      ids: [id],
      label: change.name ?? name,
      fields: change,
      changes: await changes(),
    });
  });
}

/** How a table renames its rows. */
export function renaming(section: EditedSection): Operation {
  return operation({
    permission: section.filing.edit,
    verb: false,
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
  const { add, creation, change, prepare } = section.editing;
  return [
    creationRoute(section, add, creation, (context, fields) => createItem(context, section, fields), prepare),
    changeRoute(
      section,
      section.filing.edit,
      change,
      (context, id, fields) => changeItem(context, section, id, fields),
      prepare,
    ),
  ];
}
