import { MEGABYTE } from '#contract/constants.ts';
import type { Account } from '#server/kernel/accounts/accounts.ts';
import { pluginsOf } from '#server/kernel/accounts/plugins.ts';
import { idList } from '#server/kernel/database/driver.ts';
import type { Overlaid } from '#server/kernel/overlay-kind.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import { memo } from '#server/kernel/platform/memo.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Follower, Screen } from '#server/modules/fleet/screens/screens.ts';
import { isOffered, PartReader } from '#server/modules/library/index.ts';
import { excerptFor, excerptingOf, type Needs, needsOf, type Root } from './excerpts.ts';
import { overlaysOf } from './overlays.ts';

const NONE = {};

/** The JSON of excerpts, by their digests, because a fleet asks for the same. */
const excerptsByDigest = memo<string>(8 * MEGABYTE, ({ length }) => length);

/** Of some channels, by channel, and of some overlays, by overlay. */
async function needsOfAll(
  platform: Platform,
  channels: number[],
  overlays: Overlaid['overlays'],
): Promise<Record<Root['table'], Map<number, Needs | undefined>>> {
  const { db } = platform;
  const rows = db.selectFrom('publications').select(['channel_id as id', 'part_id', 'digest']);
  const publications = channels.length > 0 ? await rows.where('channel_id', 'in', channels).execute() : [];
  const reader = new PartReader(db);
  async function read(table: Root['table'], roots: Overlaid['overlays']): Promise<Map<number, Needs | undefined>> {
    const found = new Map<number, Needs | undefined>();
    for (const { id, ...root } of roots) found.set(id, await needsOf(platform, reader, { table, ...root }));
    return found;
  }
  return { publications: await read('publications', publications), overlays: await read('overlays', overlays) };
}

/**
 * Gives the digests of a screen's sources, by key: those of its channel's publication, of its overlays, and of the device
 * itself. Screens that have the same of all three share one object.
 */
export async function sourcesOf(
  platform: Platform,
  account: Account,
  screens: Follower[],
  overlaid: Map<number, Overlaid>,
): Promise<(screen: Follower) => Record<string, string>> {
  if (pluginsOf(account).length === 0 || account.deleted_at !== null) return () => NONE;
  const { db } = platform;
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
  const overlays = new Map([...overlaid.values()].flatMap((own) => own.overlays.map((one) => [one.id, one] as const)));
  const ofOverlays = db
    .selectFrom('overlay_sources')
    .innerJoin('sources', 'sources.key', 'overlay_sources.key')
    .select(['overlay_id as holder', 'sources.key', 'digest'])
    .where('overlay_id', 'in', [...overlays.keys()]);
  const [byChannel, byDevice, byOverlay] = [
    await ofChannels.execute(),
    await ofDevices.execute(),
    overlays.size > 0 ? await ofOverlays.execute() : [],
  ].map((rows) =>
    groupedBy(
      rows.filter(({ key }) => isOffered(account, key)),
      ({ holder }) => holder,
    ),
  );
  const isExcerpted = ({ key }: { key: string }): boolean => excerptingOf(platform, key) !== undefined;
  const needs = await needsOfAll(
    platform,
    [...(byChannel ?? [])].flatMap(([channel, rows]) => (rows.some(isExcerpted) ? channel : [])),
    [...overlays.values()].filter(({ id }) => byOverlay?.get(id)?.some(isExcerpted)),
  );
  const known = new Map<string, Record<string, string>>();
  return ({ id, channel_id }) => {
    const own = byDevice?.get(id) ?? [];
    const holders = `${channel_id} ${overlaysAt(id)} ${own.map(({ key }) => key)}`;
    const alike = known.get(holders);
    if (alike) return alike;
    const shown = [needs.publications.get(channel_id ?? 0), ...overlaysAt(id).map((one) => needs.overlays.get(one))];
    const digests = Object.fromEntries(
      [
        ...(byChannel?.get(channel_id ?? 0) ?? []),
        ...overlaysAt(id).flatMap((overlay) => byOverlay?.get(overlay) ?? []),
        ...own,
      ].map((row) => [row.key, (isExcerpted(row) ? excerptFor(shown, row) : row).digest]),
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

/** The JSON that a screen gets for one of its sources. Undefined for any other, and while its publication is being replaced. */
export async function sourceJsonFor(
  platform: Platform,
  account: Account,
  screen: Screen,
  key: string,
): Promise<string | undefined> {
  const overlaid = await overlaysOf(platform, account, [screen]);
  if (!(key in (await sourcesOf(platform, account, [screen], overlaid))(screen))) return undefined;
  const found = await platform.db.selectFrom('sources').selectAll().where('key', '=', key).executeTakeFirst();
  const excerpting = excerptingOf(platform, key);
  if (!found || !excerpting) return found && `{"digest":"${found.digest}","source":${found.content}}`;

  const all = await needsOfAll(platform, [screen.channel_id ?? 0], overlaid.get(screen.id)?.overlays ?? []);
  const shown = [...all.publications.values(), ...all.overlays.values()];
  if (shown.includes(undefined)) return undefined;
  const { needs, excerpt, digest } = excerptFor(shown, found);
  return excerptsByDigest(digest, async () =>
    JSON.stringify({ digest, excerpt, source: excerpting.excerptOf(JSON.parse(found.content), needs) }),
  );
}
