import { withAccountLock } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { removeUnusedOf } from '#server/kernel/files/sweep.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { removeUnusedParts, revisionFiles } from '#server/modules/library/index.ts';
import { newestRevisions } from './recording.ts';
import { findRevision } from './restoring.ts';

const MOST_NAMED = 3;

/** Removes what only some parts held, in short transactions, so that the room is free when the call returns. */
async function freeParts(context: Context, parts: number[]): Promise<void> {
  for (let left = parts; left.length > 0; )
    left = await withAccountLock(context, (inner) => removeUnusedParts(inner, left));
  await removeUnusedOf(context, context.actor.account.id);
}

export async function dropRevision(context: Context, channel: number, id: number): Promise<void> {
  const part = await withAccountLock(context, async (inner) => {
    const { revision, live, label } = await findRevision(inner, channel, id);
    if (revision.id === live.id) throw new Refusal(409, 'revision_live');
    await inner.db.deleteFrom('revisions').where('id', '=', id).execute();
    await emit(inner, 'channels.changed', { ids: [channel], label, fields: ['revisions'] });
    return revision.part_id;
  });
  await freeParts(context, [part]);
}

/** Drops the account's earlier revisions that hold files which nothing else needs. The others cost little, and stay. */
export async function dropRevisionsWithFiles(context: Context): Promise<void> {
  const { revisions } = await revisionFiles(context);
  const parts = await withAccountLock(context, async (inner) => {
    const { db } = inner;
    const dropped: { channel_id: number; part_id: number }[] = [];
    for await (const batch of batches(revisions)) {
      const rows = await db.selectFrom('revisions').selectAll().where('id', 'in', batch).execute();
      const live = await newestRevisions(inner, [...new Set(rows.map(({ channel_id }) => channel_id))]);
      const earlier = rows.filter(({ id, channel_id }) => live.get(channel_id)?.id !== id);
      await db
        .deleteFrom('revisions')
        .where('id', 'in', [0, ...earlier.map(({ id }) => id)])
        .execute();
      dropped.push(...earlier);
    }
    if (dropped.length === 0) return [];
    const ids = [...new Set(dropped.map(({ channel_id }) => channel_id))];
    const named = await db.selectFrom('channels').select('name').where('id', 'in', ids.slice(0, MOST_NAMED)).execute();
    const label = named.map(({ name }) => name).join(', ');
    await emit(inner, 'channels.changed', { ids, label, fields: ['revisions'] });
    return dropped.map(({ part_id }) => part_id);
  });
  await freeParts(context, parts);
}
