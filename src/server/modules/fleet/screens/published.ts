import type { Published } from '#contract/schemas/screen.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { idList } from '#server/kernel/database/driver.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { editionsOf } from './editions.ts';
import { overlaysOf } from './overlays.ts';
import { sourcesOf } from './sources.ts';

/** A screen with more is left to ask, so that a fleet's messages do not pile up in memory. */
const MOST_SOURCES = 100;

interface Audience {
  devices: number[];
  published: Published;
}

/**
 * The fields of some screens' manifests that a publish changes, once for all that get the same. A screen that is left out
 * must ask. Call it after the commit: a sync that has seen anything later has then seen the publish too, and the screen
 * knows these fields for old.
 */
export async function publishedFor(platform: Platform, accountId: number, devices: number[]): Promise<Audience[]> {
  const { db } = platform;
  const account = await accountById(platform, accountId);
  if (account.deleted_at !== null) return [];

  const audiences = new Map<string, Audience>();
  for await (const batch of batches(devices)) {
    const screens = await db
      .selectFrom('devices')
      .select(['id', 'channel_id'])
      .where('id', 'in', idList(db, batch))
      .where('deleted_at', 'is', null)
      .execute();
    if (screens.length === 0) continue;
    const editions = await editionsOf(platform, screens);
    const sourcesAt = await sourcesOf(platform, account, screens, await overlaysOf(platform, account, screens));

    for (const [channel, following] of groupedBy(screens, ({ channel_id }) => channel_id ?? 0)) {
      const publication = editions.get(channel);
      if (!publication) continue;
      for (const [sources, alike] of groupedBy(following, sourcesAt)) {
        await pause();
        if (Object.keys(sources).length > MOST_SOURCES) continue;
        const published = { publication, sources };
        const key = JSON.stringify(published);
        const audience = audiences.get(key) ?? { devices: [], published };
        audience.devices.push(...alike.map(({ id }) => id));
        audiences.set(key, audience);
      }
    }
  }
  return [...audiences.values()];
}
