import { PLUGINS } from '#contract/plugins.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { channelBatches, liveKeys, removeUnusedParts } from '#server/modules/library/index.ts';
import { addRevisions, type RevisionRow, renewRevisions } from '../revisions/recording.ts';
import { completeMoves } from './pending-moves.ts';

export interface Outgoing {
  channel_id: number;
  part_id: number;
  digest: string;
  sources: string[];
  /** Who published it. */
  user_id: number | null;
  restored_from?: number;
}

/** Those of some sources whose items have not been deleted since. */
export function liveSources(context: Context, keys: string[]): Promise<string[]> {
  const idsOf = (plugin: string): number[] =>
    keys.flatMap((key) => (key.startsWith(`${plugin}/`) ? Number(key.slice(plugin.length + 1)) : []));
  return liveKeys(context, Object.fromEntries(PLUGINS.map((plugin) => [plugin, idsOf(plugin)])));
}

/** Notes which sources the channels' publications show. */
async function holdSources({ db }: Platform, outgoing: Outgoing[]): Promise<void> {
  const channels = outgoing.map(({ channel_id }) => channel_id);
  await db.deleteFrom('channel_sources').where('channel_id', 'in', channels).execute();
  const rows = outgoing.flatMap(({ channel_id, sources }) => sources.map((key) => ({ channel_id, key })));
  for await (const batch of batches(rows)) await db.insertInto('channel_sources').values(batch).execute();
}

/** Makes them what their channels' screens get, and their newest revisions. Gives the parts that may be unused now. It needs the account's lock. */
export async function storePublications(platform: Platform, account_id: number, all: Outgoing[]): Promise<number[]> {
  const { db, now } = platform;
  const byChannel = new Map(all.map((one) => [one.channel_id, one]));
  const replaced: number[] = [];
  for await (const channels of channelBatches(platform, [...byChannel.keys()])) {
    const outgoing = channels.map((id) => byChannel.get(id) as Outgoing);
    const before = await db.selectFrom('publications').selectAll().where('channel_id', 'in', channels).execute();
    replaced.push(...before.map(({ part_id }) => part_id));
    await db
      .insertInto('publications')
      .values(outgoing.map(({ channel_id, part_id, digest }) => ({ account_id, channel_id, part_id, digest })))
      .onConflict((conflict) =>
        conflict
          .column('channel_id')
          .doUpdateSet((eb) => ({ part_id: eb.ref('excluded.part_id'), digest: eb.ref('excluded.digest') })),
      )
      .execute();
    await holdSources(platform, outgoing);

    // A receipt is at least a millisecond later than its publication, and must not pass for one of this.
    const at = now();
    const stamped = await db
      .updateTable('channels')
      .set((eb) => ({
        last_published: eb
          .case()
          .when('last_published', '>', at - 2)
          .then(eb('last_published', '+', 2))
          .else(eb.lit(at))
          .end(),
      }))
      .where('id', 'in', channels)
      .returning(['id', 'last_published'])
      .execute();

    const digests = new Map(before.map(({ channel_id, digest }) => [channel_id, digest]));
    const [fresh, again] = [[], []] as [Omit<RevisionRow, 'id'>[], Omit<RevisionRow, 'id'>[]];
    for (const { id, last_published } of stamped) {
      const { digest, channel_id, part_id, user_id, sources, restored_from = null } = byChannel.get(id) as Outgoing;
      (digests.get(id) === digest ? again : fresh).push({
        ...{ account_id, channel_id, part_id, user_id, restored_from },
        published_at: last_published as number,
        sources: JSON.stringify(sources),
      });
    }
    await renewRevisions(platform, again);
    replaced.push(...(await addRevisions(platform, fresh)));

    const awaited = db.selectFrom('pending_moves').select('channel_id').distinct().where('channel_id', 'in', channels);
    for (const { channel_id } of await awaited.execute()) await completeMoves(platform, { id: channel_id, account_id });
  }
  return replaced;
}

/** For channels that are purged, so that their files are free at once. */
export async function removePublications(platform: Platform, channels: number[]): Promise<void> {
  const { db } = platform;
  const first = await db
    .selectFrom('channels')
    .select('account_id')
    .where('id', 'in', channels)
    .limit(1)
    .executeTakeFirst();
  if (!first) return;
  await lockAccount(platform, first.account_id);
  await db.deleteFrom('publications').where('channel_id', 'in', channels).execute();
  const removed = await db.deleteFrom('revisions').where('channel_id', 'in', channels).returning('part_id').execute();
  const asked = await db.deleteFrom('approvals').where('channel_id', 'in', channels).returning('part_id').execute();
  await removeUnusedParts(
    platform,
    [...removed, ...asked].flatMap(({ part_id }) => part_id ?? []),
  );
}
