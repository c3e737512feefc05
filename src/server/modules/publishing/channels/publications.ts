import { createHash } from 'node:crypto';
import type { Publication } from '#contract/schemas/publication.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { holdOrigins } from './origins.ts';

/** Keeps the files of some media or fonts, or of a pending publication, for a publication. */
export async function holdFiles(
  { db }: Platform,
  holder: 'channel_id' | 'pending_id',
  id: number,
  from: Partial<Record<'media_id' | 'font_id' | 'pending_id', number[]>>,
): Promise<void> {
  for (const column of Object.keys(from) as (keyof typeof from)[]) {
    for await (const batch of batches(from[column] ?? [])) {
      const files = db.selectFrom('file_uses').where(column, 'in', batch);
      await db
        .insertInto('file_uses')
        .columns(['file_id', holder])
        .expression(files.select((eb) => ['file_id', eb.lit(id).as(holder)]))
        .execute();
    }
  }
}

/** Notes which sources a channel's publication shows. */
async function holdSources({ db }: Platform, channel_id: number, keys: string[]): Promise<void> {
  await db.deleteFrom('channel_sources').where('channel_id', '=', channel_id).execute();
  for await (const batch of batches(keys))
    await db
      .insertInto('channel_sources')
      .values(batch.map((key) => ({ channel_id, key })))
      .execute();
}

interface Frozen {
  publication: Publication;
  sources: string[];
  /** Who holds its files now. */
  files: Parameters<typeof holdFiles>[3];
}

/** Makes it what the channel's screens get. In a transaction that holds the account's lock. */
export async function storePublication(
  platform: Platform,
  channel_id: number,
  { publication, sources, files }: Frozen,
): Promise<void> {
  const { db, now } = platform;
  const channel = db.selectFrom('channels').select(['account_id', 'last_published']).where('id', '=', channel_id);
  const { account_id, last_published: before } = await channel.executeTakeFirstOrThrow();
  const origins = await holdOrigins(platform, { account_id, channel_id }, publication);
  const content = JSON.stringify({ ...publication, origins });
  const columns = { content, digest: createHash('sha256').update(content).digest('hex') };
  await db
    .insertInto('publications')
    .values({ account_id, channel_id, ...columns })
    .onConflict((conflict) => conflict.column('channel_id').doUpdateSet(columns))
    .execute();
  await db.deleteFrom('file_uses').where('channel_id', '=', channel_id).execute();
  await holdFiles(platform, 'channel_id', channel_id, files);
  await holdSources(platform, channel_id, sources);

  // A receipt is at least a millisecond later than its publication, and must not pass for one of this.
  const last_published = Math.max(now(), (before ?? 0) + 2);
  await db.updateTable('channels').set({ last_published }).where('id', '=', channel_id).execute();
}
