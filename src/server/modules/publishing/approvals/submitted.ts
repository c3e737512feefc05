import { idsOf } from '#server/kernel/dependents/links.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import { PartReader } from '#server/modules/library/index.ts';
import type { FrozenChannel } from '../channels/freezing.ts';
import { liveSources } from '../channels/publications.ts';
import { stillAwaited } from '../channels/publishing.ts';
import { describeChanges } from '../review/changes.ts';
import { sourceOf } from '../review/inventory.ts';
import type { ApprovalRow } from './listing.ts';

type Media = FrozenChannel['failed'];

/** What a pending request froze, with the uploads as they stand now. */
export async function submittedState(outer: Context, row: ApprovalRow): Promise<FrozenChannel> {
  const context = wholeAccount(outer);
  const [reader, part_id] = [new PartReader(context.db), row.part_id as number];
  const lost = new Map((JSON.parse(row.awaited) as Media).map((media) => [media.id, media]));
  if (lost.size > 0) {
    const parts = (await reader.below([part_id])).filter(({ kind, item_id }) => kind === 'media' && lost.has(item_id));
    for await (const [{ item_id }] of reader.items(parts)) lost.delete(item_id);
  }
  return {
    ...{ channel_id: row.channel_id, part_id, sources: JSON.parse(row.sources) },
    failed: [...JSON.parse(row.failed), ...lost.values()],
    awaited: await stillAwaited(context, reader, part_id),
  };
}

/** The names of a pending request's items that have been deleted since. It reads the content only of those. */
export async function deletedContent(outer: Context, row: ApprovalRow): Promise<string[]> {
  const context = wholeAccount(outer);
  const { db } = context;
  const reader = new PartReader(db);
  const byKind = groupedBy(await reader.below([row.part_id as number]), ({ kind }) => kind);
  const names: string[] = [];
  for (const table of ['layouts', 'playlists', 'media'] as const)
    for await (const parts of batches(byKind.get(table) ?? [])) {
      const ids = parts.map(({ item_id }) => item_id);
      const items = db.selectFrom(table).select('id').where('id', 'in', ids).where('deleted_at', 'is', null);
      const existing = new Set(await idsOf(items));
      const gone = parts.filter(({ item_id }) => !existing.has(item_id));
      for await (const [, { name }] of reader.items<{ name: string }>(gone)) names.push(name);
    }

  const sources: string[] = JSON.parse(row.sources);
  const live = new Set(await liveSources(context, sources));
  const removed = sources.flatMap((key) => (live.has(key) ? [] : { ...sourceOf(key), change: 'removed' as const }));
  return [...names, ...(await describeChanges(context, removed)).map(({ name }) => name)];
}
