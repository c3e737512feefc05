import type { Account } from '#server/kernel/accounts/accounts.ts';
import { pluginsOf } from '#server/kernel/accounts/plugins.ts';
import { idList } from '#server/kernel/database/driver.ts';
import type { Overlaid } from '#server/kernel/overlay-kind.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Follower, Screen } from '#server/modules/fleet/screens/screens.ts';
import { isOffered } from '#server/modules/library/index.ts';
import { overlaysOf } from './overlays.ts';

const NONE = {};

/**
 * Gives the digests of a screen's sources, by key: those of its channel's publication, of its overlays, and of the device
 * itself. Screens that have the same of all three share one object.
 */
export async function sourcesOf(
  { db }: Platform,
  account: Account,
  screens: Follower[],
  overlaid: Map<number, Overlaid>,
): Promise<(screen: Follower) => Record<string, string>> {
  if (pluginsOf(account).length === 0 || account.deleted_at !== null) return () => NONE;
  const ofChannels = db
    .selectFrom('channel_sources')
    .innerJoin('sources', 'sources.key', 'channel_sources.key')
    .select(['channel_id as holder', 'sources.key', 'digest'])
    .where('channel_id', 'in', [...new Set(screens.map(({ channel_id }) => channel_id ?? 0))]);
  const ofDevices = db
    .selectFrom('device_sources')
    .innerJoin('sources', 'sources.key', 'device_sources.key')
    .select(['device_id as holder', 'sources.key', 'digest'])
    .where('withheld', '=', 0)
    .where(
      'device_id',
      'in',
      idList(
        db,
        screens.map(({ id }) => id),
      ),
    );
  const overlaysAt = (device: number): number[] => overlaid.get(device)?.overlays.map(({ id }) => id) ?? [];
  const overlays = [...new Set([...overlaid.keys()].flatMap(overlaysAt))];
  const ofOverlays = db
    .selectFrom('overlay_sources')
    .innerJoin('sources', 'sources.key', 'overlay_sources.key')
    .select(['overlay_id as holder', 'sources.key', 'digest'])
    .where('overlay_id', 'in', overlays);
  const [byChannel, byDevice, byOverlay] = [
    await ofChannels.execute(),
    await ofDevices.execute(),
    overlays.length > 0 ? await ofOverlays.execute() : [],
  ].map((rows) =>
    groupedBy(
      rows.filter(({ key }) => isOffered(account, key)),
      ({ holder }) => holder,
    ),
  );
  const known = new Map<string, Record<string, string>>();
  return ({ id, channel_id }) => {
    const own = byDevice?.get(id) ?? [];
    const holders = `${channel_id} ${overlaysAt(id)} ${own.map(({ key }) => key)}`;
    const digests =
      known.get(holders) ??
      Object.fromEntries(
        [
          ...(byChannel?.get(channel_id ?? 0) ?? []),
          ...overlaysAt(id).flatMap((overlay) => byOverlay?.get(overlay) ?? []),
          ...own,
        ].map(({ key, digest }) => [key, digest]),
      );
    known.set(holders, digests);
    return digests;
  };
}

export async function sourcesFor(
  platform: Platform,
  account: Account,
  screen: Screen,
): Promise<Record<string, string>> {
  const overlaid = await overlaysOf(platform, account, [screen]);
  return (await sourcesOf(platform, account, [screen], overlaid))(screen);
}
