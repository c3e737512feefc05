import type { Manifest, SyncRequest } from '#contract/schemas/screen.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Follower, Screen } from './screens.ts';

type Edition = NonNullable<Manifest['publication']>;

/** The last publication of each of the screens' channels that has one, by channel. */
export async function editionsOf({ db }: Platform, screens: Follower[]): Promise<Map<number, Edition>> {
  const found = await db
    .selectFrom('channels')
    .innerJoin('publications', 'publications.channel_id', 'channels.id')
    .select(['channel_id', 'digest', 'last_published'])
    .where('channels.id', 'in', [...new Set(screens.map(({ channel_id }) => channel_id ?? 0))])
    .where('deleted_at', 'is', null)
    .execute();
  return new Map(
    found.flatMap(({ channel_id, digest, last_published }) =>
      last_published ? [[channel_id, { channel_id, published_at: isoInstant(last_published), digest }]] : [],
    ),
  );
}

interface Receipt {
  screen: Screen;
  current: Edition | null;
  held: SyncRequest['received'];
}

function isNews({ screen, current, held }: Receipt): boolean {
  if (!current || held?.channel_id !== current.channel_id || held.published_at !== current.published_at) return false;
  return (screen.channel_received_at ?? 0) <= Date.parse(current.published_at);
}

/** Notes that screens hold the current publication, the first time that each says so. */
export async function recordReceipts({ db, bus, now }: Platform, receipts: Receipt[]): Promise<void> {
  for (const [edition, own] of groupedBy(receipts.filter(isNews), ({ current }) => current as Edition)) {
    const published = Date.parse(edition.published_at);
    const unchanged = db
      .selectFrom('channels')
      .select('id')
      .where('id', '=', edition.channel_id)
      .where('last_published', '=', published);
    await db
      .updateTable('devices')
      .set({ channel_received_at: Math.max(now(), published + 1) })
      .where(
        'id',
        'in',
        own.map(({ screen }) => screen.id),
      )
      .where('channel_id', 'in', unchanged)
      .execute();
    bus.publish('changed', { account: (own[0] as Receipt).screen.account_id, section: 'devices' });
  }
}
