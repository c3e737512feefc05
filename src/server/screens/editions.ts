import type { Manifest, SyncRequest } from '#contract/schemas/screen.ts';
import { isoInstant } from '../platform/database/values.ts';
import type { Platform } from '../platform/platform.ts';
import type { Screen } from './screens.ts';

/** The last publication of the screen's channel, if it has one. */
export async function editionFor({ db }: Platform, { channel_id }: Screen): Promise<Manifest['publication']> {
  if (channel_id === null) return null;
  const found = await db
    .selectFrom('channels')
    .innerJoin('publications', 'publications.channel_id', 'channels.id')
    .select(['digest', 'last_published'])
    .where('channels.id', '=', channel_id)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  return found?.last_published
    ? { channel_id, published_at: isoInstant(found.last_published), digest: found.digest }
    : null;
}

export async function publicationText(
  { db }: Platform,
  { channel_id }: Screen,
  digest: string,
): Promise<string | undefined> {
  const publication = db
    .selectFrom('publications')
    .select('content')
    .where('channel_id', '=', channel_id ?? 0);
  return (await publication.where('digest', '=', digest).executeTakeFirst())?.content;
}

/** Notes that a screen holds the current publication, the first time that it says so. */
export async function recordReceipt(
  { db, bus, now }: Platform,
  screen: Screen,
  current: Manifest['publication'],
  held: SyncRequest['received'],
): Promise<void> {
  if (!current || held?.channel_id !== current.channel_id || held.published_at !== current.published_at) return;
  const published = Date.parse(current.published_at);
  if ((screen.channel_received_at ?? 0) > published) return;

  await db
    .updateTable('devices')
    .set({ channel_received_at: Math.max(now(), published + 1) })
    .where('id', '=', screen.id)
    .where(
      'channel_id',
      'in',
      db
        .selectFrom('channels')
        .select('id')
        .where('id', '=', current.channel_id)
        .where('last_published', '=', published),
    )
    .execute();
  bus.publish('changed', { account: screen.account_id, section: 'devices' });
}
