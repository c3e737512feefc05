import type { Publication } from '#contract/schemas/publication.ts';
import { referencesOfChannel } from '#domain/references.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { loadFiled, resolveContent } from '#server/modules/library/index.ts';
import { emptiedBy } from './empty-zones.ts';
import { completeMoves } from './pending-moves.ts';
import { holdFiles, storePublication } from './publications.ts';
import { rulesOf } from './rules.ts';

/**
 * Freezes each channel with all that it uses. One that needs a conversion goes out when that has ended. In a transaction,
 * whose caller emits `channels.published`.
 */
export async function publishChannels(outer: Context, ids: number[]): Promise<void> {
  const context = wholeAccount(outer);
  const { db, now, actor } = context;
  await lockAccount(context, actor.account.id);

  for (const { row } of await loadFiled(outer, 'channels', ids)) {
    const rules = rulesOf(row);
    const references = referencesOfChannel(rules);
    const { content, sources, statuses } = await resolveContent(context, references);
    // One that only an interaction leads to may be missing, and is then not opened.
    if (!references.layouts?.every((id) => content.layouts.some((layout) => layout.id === id)))
      throw new Refusal(409, 'layout_deleted', { values: { name: row.name } });

    const failed = content.media
      .filter(({ id }) => statuses.get(id) === 'failed')
      .map(({ id, name }) => ({ id, name }));
    const media = content.media.filter(({ id }) => statuses.get(id) !== 'failed');
    const publication: Publication = { ...rules, ...content, media };
    const needed = emptiedBy(publication, failed, dateOf(now()));
    if (needed) throw new Refusal(409, 'media_failed', { values: { name: needed.name } });

    await db.deleteFrom('pending_publications').where('channel_id', '=', row.id).execute();
    const outcome = { draft: 0, left_out: JSON.stringify(failed), called_off: 0 } as const;
    await db.updateTable('channels').set(outcome).where('id', '=', row.id).execute();

    const files = { media_id: media.map(({ id }) => id), font_id: content.fonts?.map(({ id }) => id) };
    const awaited = files.media_id.filter((id) => statuses.get(id) === 'converting');
    if (awaited.length === 0) {
      await storePublication(context, row.id, { publication, sources, files });
      await completeMoves(context, row);
      continue;
    }
    const pending = await db
      .insertInto('pending_publications')
      .values({
        ...{ account_id: actor.account.id, channel_id: row.id, user_id: actor.user.id },
        content: JSON.stringify(publication),
        sources: JSON.stringify(sources),
        awaited: JSON.stringify(awaited),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await holdFiles(context, 'pending_id', pending.id, files);
  }
}
