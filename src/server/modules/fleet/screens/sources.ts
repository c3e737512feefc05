import type { Account } from '#server/kernel/accounts/accounts.ts';
import { pluginsOf } from '#server/kernel/accounts/plugins.ts';
import type { Overlaid } from '#server/kernel/overlay-kind.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Screen } from '#server/modules/fleet/screens/screens.ts';
import { isOffered } from '#server/modules/library/index.ts';
import { overlaysOf } from './overlays.ts';

/** Gives the digests of a screen's sources, by key: those of its channel's publication, of its overlays, and of the device itself. */
export async function sourcesOf(
  { db }: Platform,
  account: Account,
  screens: Screen[],
  overlaid: Map<number, Overlaid>,
): Promise<(screen: Screen) => Record<string, string>> {
  if (pluginsOf(account).length === 0 || account.deleted_at !== null) return () => ({});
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
      screens.map(({ id }) => id),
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
  return ({ id, channel_id }) =>
    Object.fromEntries(
      [
        ...(byChannel?.get(channel_id ?? 0) ?? []),
        ...overlaysAt(id).flatMap((overlay) => byOverlay?.get(overlay) ?? []),
        ...(byDevice?.get(id) ?? []),
      ].map(({ key, digest }) => [key, digest]),
    );
}

export async function sourcesFor(
  platform: Platform,
  account: Account,
  screen: Screen,
): Promise<Record<string, string>> {
  const overlaid = await overlaysOf(platform, account, [screen]);
  return (await sourcesOf(platform, account, [screen], overlaid))(screen);
}
