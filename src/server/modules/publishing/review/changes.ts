import type { Change } from '#contract/schemas/review.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches, groupedBy, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { filedTable } from '#server/kernel/sections/section.ts';
import { editsOf } from './edits.ts';
import type { Entry } from './inventory.ts';

export interface Difference extends Pick<Change, 'section' | 'id' | 'change'> {
  name?: string;
  /** The part that the screens have of it. */
  published?: number;
}

export function differences(before: Map<string, Entry>, after: Map<string, Entry>): Difference[] {
  const found: Difference[] = [];
  for (const [key, { section, id, name, hash }] of after) {
    const old = before.get(key);
    if (old?.hash !== hash)
      found.push({ section, id, name, change: old ? 'changed' : 'added', published: old?.part_id });
  }
  for (const [key, { section, id, name, part_id }] of before)
    if (!after.has(key)) found.push({ section, id, name, change: 'removed', published: part_id });
  return found;
}

/** Gives each its name, and those who have edited it since it was frozen for the screens. In their order. */
export async function describeChanges(context: Context, found: Difference[]): Promise<Change[]> {
  const { db, actor, language = actor.user.language } = context;
  const purged = textsIn(language)('records.deleted_item');
  const described = new Map<Difference, Change>();
  for (const [section, alike] of groupedBy(found, (one) => one.section))
    for await (const batch of batches(alike, SMALL_BATCH)) {
      const ids = batch.map(({ id }) => id);
      const items = db.selectFrom(filedTable({ name: section })).select(['id', 'name']);
      const names = new Map((await items.where('id', 'in', ids).execute()).map(({ id, name }) => [id, name]));
      const parts = await db
        .selectFrom('parts')
        .select(['id', 'stored_at'])
        .where('id', 'in', [0, ...batch.flatMap(({ published }) => published ?? [])])
        .execute();
      const frozenAt = new Map(parts.map(({ id, stored_at }) => [id, stored_at]));
      const edits = groupedBy(section === 'fonts' ? [] : await editsOf(context, section, ids), (edit) => edit.item_id);

      for (const one of batch) {
        const { id, change, published = 0 } = one;
        const editors = (edits.get(id) ?? []).filter(({ at }) => at > (frozenAt.get(published) ?? 0));
        const by = editors.map(({ name }) => name).join(', ') || null;
        described.set(one, { section, id, name: one.name ?? names.get(id) ?? purged, change, by });
      }
    }
  return found.map((one) => described.get(one) as Change);
}
