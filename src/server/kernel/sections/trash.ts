import { expressionBuilder } from 'kysely';
import { DAY, HOUR, TRASH_DAYS } from '#contract/constants.ts';
import type { ContentSection } from '#contract/content.ts';
import { type Trashed, trashed } from '#contract/schemas/section.ts';
import { lockAccount } from '../database/locking.ts';
import type { Tables } from '../database/tables.ts';
import { isoInstant } from '../database/values.ts';
import { emit } from '../events/emit.ts';
import { reviveFolders } from '../folders/folders.ts';
import { confinedTo } from '../gate/account-scope.ts';
import { batches, groupedBy } from '../platform/batches.ts';
import type { Job } from '../platform/jobs.ts';
import { type Platform, transact } from '../platform/platform.ts';
import {
  type FiledSection,
  filedAmong,
  filedTable,
  ID_FIELD,
  NAME_FIELD,
  noData,
  operation,
  type Section,
} from './section.ts';

const RETENTION = TRASH_DAYS * DAY;
const eb = expressionBuilder<Tables, 'channels'>();

async function purge(platform: Platform, section: FiledSection, ids: number[]): Promise<void> {
  const { db } = platform;
  await section.filing.onPurge?.(platform, ids);
  await db.deleteFrom('taggings').where('section', '=', section.name).where('item_id', 'in', ids).execute();
  await db
    .deleteFrom('uses')
    .where('user_section', '=', section.name as ContentSection)
    .where('user_id', 'in', ids)
    .execute();
  await db.deleteFrom(filedTable(section)).where('id', 'in', ids).execute();
}

/** A section's trash is a section too. Whoever may delete may see it, restore from it and empty it. */
export function trashOf(section: FiledSection): Section<Trashed> {
  const { name, filing } = section;
  const table = filedTable(section);

  return {
    name,
    trash: true,
    view: filing.delete,
    schema: trashed,
    fields: () => ({
      byName: {
        id: ID_FIELD,
        name: NAME_FIELD,
        deleted_at: { kind: 'instant', value: eb.ref('deleted_at'), sort: eb.ref('deleted_at') },
      },
      searched: [NAME_FIELD],
    }),

    async load({ db }, ids) {
      const rows = await db
        .selectFrom(`${table} as item`)
        .leftJoin('folders', 'folders.id', 'item.folder_id')
        .select(['item.id', 'item.name', 'item.deleted_at', 'folders.name as folder_name'])
        .where('item.id', 'in', ids)
        .execute();
      return rows.flatMap(({ deleted_at, ...item }) =>
        deleted_at === null
          ? []
          : { ...item, deleted_at: isoInstant(deleted_at), purge_at: isoInstant(deleted_at + RETENTION) },
      );
    },

    operations: {
      restore: operation({
        verb: 'restored',
        permission: filing.delete,
        data: noData,
        async apply(context, ids) {
          await lockAccount(context, context.actor.account.id);
          const restored = await context.db
            .updateTable(table)
            .set({ deleted_at: null })
            .where('id', 'in', ids)
            .returning('folder_id')
            .execute();
          await reviveFolders(context, name, new Set(restored.map(({ folder_id }) => folder_id)));
          await filing.onRestore?.(context, ids);
        },
      }),
      purge: operation({
        verb: 'purged',
        permission: filing.delete,
        data: noData,
        apply: (context, ids) => purge(context, section, ids),
      }),
    },
  };
}

export const emptyOldTrash: Job = {
  name: 'empty old trash',
  every: HOUR,
  irreversible: true,
  async run(platform) {
    const { db, now, registry } = platform;
    const cutoff = now() - RETENTION;
    for (const section of filedAmong(registry.sections)) {
      const old = await db
        .selectFrom(filedTable(section))
        .select(['id', 'account_id'])
        .where('deleted_at', '<=', cutoff)
        .execute();
      for (const [account, items] of groupedBy(old, ({ account_id }) => account_id))
        for await (const ids of batches(items.map(({ id }) => id)))
          await transact(platform, async (inner) => {
            await purge(confinedTo(inner, account), section, ids);
            await emit(inner, `${section.name}.purged`, { account, ids });
          });
    }
    // Nothing that was in a folder went into the trash after it, so by now no item needs these.
    await db.deleteFrom('folders').where('deleted_at', '<=', cutoff).execute();
  },
};
