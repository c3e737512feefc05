import { createHash } from 'node:crypto';
import type { Publication } from '#contract/schemas/publication.ts';
import { referencesOfChannel } from '#domain/references.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { loadFiled, resolveContent } from '#server/modules/library/index.ts';
import { holdOrigins } from './origins.ts';
import { rulesOf } from './rules.ts';

async function holdFiles({ db }: Context, channel_id: number, { media, fonts = [] }: Publication): Promise<void> {
  await db.deleteFrom('file_uses').where('channel_id', '=', channel_id).execute();
  const holders = { media_id: media.map(({ id }) => id), font_id: fonts.map(({ id }) => id) };
  for (const holder of ['media_id', 'font_id'] as const) {
    for await (const batch of batches(holders[holder])) {
      const files = db.selectFrom('file_uses').where(holder, 'in', batch);
      await db
        .insertInto('file_uses')
        .columns(['file_id', 'channel_id'])
        .expression(files.select((eb) => ['file_id', eb.lit(channel_id).as('channel_id')]))
        .execute();
    }
  }
}

/** Notes which sources a channel's publication shows. */
async function holdSources({ db }: Context, channel_id: number, keys: string[]): Promise<void> {
  await db.deleteFrom('channel_sources').where('channel_id', '=', channel_id).execute();
  for await (const batch of batches(keys))
    await db
      .insertInto('channel_sources')
      .values(batch.map((key) => ({ channel_id, key })))
      .execute();
}

/** Freezes each channel with all that it uses. In a transaction, whose caller emits `channels.published`. */
export async function publishChannels(context: Context, ids: number[]): Promise<void> {
  const { db, now, actor } = context;
  await lockAccount(context, actor.account.id);

  for (const { row } of await loadFiled(context, 'channels', ids)) {
    const rules = rulesOf(row);
    const references = referencesOfChannel(rules);
    const gathered = await resolveContent(wholeAccount(context), references);
    const publication: Publication = { ...rules, ...gathered.content };
    // One that only an interaction leads to may be missing, and is then not opened.
    if (!references.layouts?.every((id) => publication.layouts.some((layout) => layout.id === id)))
      throw new Refusal(409, 'layout_deleted', { values: { name: row.name } });

    publication.origins = await holdOrigins(context, row.id, publication);
    const content = JSON.stringify(publication);
    const columns = { content, digest: createHash('sha256').update(content).digest('hex') };
    await db
      .insertInto('publications')
      .values({ account_id: actor.account.id, channel_id: row.id, ...columns })
      .onConflict((conflict) => conflict.column('channel_id').doUpdateSet(columns))
      .execute();
    await holdFiles(context, row.id, publication);
    await holdSources(context, row.id, gathered.sources);

    // A receipt is at least a millisecond later than its publication, and must not pass for one of this.
    const last_published = Math.max(now(), (row.last_published ?? 0) + 2);
    await db.updateTable('channels').set({ last_published, draft: 0 }).where('id', '=', row.id).execute();
  }
}
