import type { Selectable } from 'kysely';
import type { Tables } from '#server/kernel/database/tables.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

// A channel's newest revision is always its publication. Revisions change only under the account's lock.

const KEPT_REVISIONS = 20;

export type RevisionRow = Selectable<Tables['revisions']>;

/** By channel. */
export async function newestRevisions({ db }: Platform, channels: number[]): Promise<Map<number, RevisionRow>> {
  const found = new Map<number, RevisionRow>();
  for await (const batch of batches(channels)) {
    const newest = db
      .selectFrom('revisions')
      .select((eb) => eb.fn.max('id').as('id'))
      .where('channel_id', 'in', batch)
      .groupBy('channel_id');
    for (const row of await db.selectFrom('revisions').selectAll().where('id', 'in', newest).execute())
      found.set(row.channel_id, row);
  }
  return found;
}

/** Adds a revision to each of a few channels, and gives the parts of those that this pushes out. */
export async function addRevisions({ db }: Platform, rows: Omit<RevisionRow, 'id'>[]): Promise<number[]> {
  if (rows.length === 0) return [];
  await db.insertInto('revisions').values(rows).execute();
  const ranked = db
    .selectFrom('revisions')
    .select((eb) => [
      'id',
      eb.fn
        .agg<number>('row_number')
        .over((over) => over.partitionBy('channel_id').orderBy('id', 'desc'))
        .as('place'),
    ])
    .where(
      'channel_id',
      'in',
      rows.map(({ channel_id }) => channel_id),
    );
  const surplus = db.selectFrom(ranked.as('ranked')).select('ranked.id').where('place', '>', KEPT_REVISIONS);
  const removed = await db.deleteFrom('revisions').where('id', 'in', surplus).returning('part_id').execute();
  return removed.map(({ part_id }) => part_id);
}

/** For a few channels that have published the same again. Their newest revisions stay, and move to the new parts. */
export async function renewRevisions(
  platform: Platform,
  again: Pick<RevisionRow, 'channel_id' | 'part_id' | 'sources'>[],
): Promise<void> {
  const newest = await newestRevisions(
    platform,
    again.map(({ channel_id }) => channel_id),
  );
  const moved = again.flatMap(({ channel_id, part_id, sources }) => {
    const row = newest.get(channel_id);
    return row && (row.part_id !== part_id || row.sources !== sources) ? { ...row, part_id, sources } : [];
  });
  if (moved.length === 0) return;
  await platform.db
    .insertInto('revisions')
    .values(moved)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet((eb) => ({ part_id: eb.ref('excluded.part_id'), sources: eb.ref('excluded.sources') })),
    )
    .execute();
}
