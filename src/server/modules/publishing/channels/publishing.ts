import { dateOf } from '#domain/wall-clock.ts';
import { lockAccount, withAccountLock } from '#server/kernel/database/locking.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches, groupedBy } from '#server/kernel/platform/batches.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { noData, type Operation, operation } from '#server/kernel/sections/section.ts';
import {
  beginPreparation,
  channelBatches,
  digestsOf,
  endPreparation,
  PartReader,
  removeUnusedParts,
} from '#server/modules/library/index.ts';
import { type FrozenChannel, freezeChannels } from './freezing.ts';
import { holdOrigins } from './origins.ts';
import { storePublications } from './publications.ts';
import { ChangedMeanwhile, Scanner } from './scanning.ts';
import { ZoneContents } from './zone-contents.ts';

// A publish freezes its channels twice. The first time, before the transaction, it stores and hashes everything. The
// second time, under the account's lock, it finds that done, and works only on what has been changed in between.

const PREPARATION_TRIES = 3;
/** A preparation that took longer, in milliseconds, is repeated, so that the transaction has little left to catch up. */
const QUICK_PREPARATION = 1000;

interface Preparation {
  scanner: Scanner;
  /** By a channel's part. */
  digests: Map<number, string>;
  /** The part that keeps what has been prepared. */
  holder?: number;
}

async function freeze(
  context: Context,
  ids: number[],
  { scanner, digests, holder }: Preparation,
): Promise<FrozenChannel[]> {
  const frozen = await freezeChannels(context, scanner, ids, holder);
  const contents = new ZoneContents(new PartReader(context.db), dateOf(context.now()));
  for (const { part_id, failed } of frozen) {
    const needed = await contents.emptiedBy(part_id, failed);
    if (needed) throw new Refusal(409, 'media_failed', { values: { name: needed.name } });
  }
  const fresh = frozen.flatMap(({ part_id, awaited }) => (awaited.length > 0 || digests.has(part_id) ? [] : part_id));
  await holdOrigins(context, context.actor.account.id, contents, fresh);
  for (const [part, digest] of await digestsOf(context, fresh)) digests.set(part, digest);
  return frozen;
}

async function prepare(outer: Context, ids: number[]): Promise<Preparation> {
  const context = wholeAccount(outer);
  const holder = await beginPreparation(context);
  const preparation: Preparation = { scanner: new Scanner(), digests: new Map(), holder };
  for (let tries = 0; tries < PREPARATION_TRIES; tries++) {
    const started = performance.now();
    try {
      await freeze(context, ids, preparation);
      if (performance.now() - started < QUICK_PREPARATION) break;
    } catch (error) {
      if (error instanceof ChangedMeanwhile) continue;
      if (error instanceof Refusal)
        await withAccountLock(context, async (inner) => removeUnusedParts(inner, await endPreparation(inner, holder)));
      throw error;
    }
  }
  return preparation;
}

/** Gives the parts of the pending publications that these replace. */
async function recordOutcomes(context: Context, frozen: FrozenChannel[]): Promise<number[]> {
  const { db, actor } = context;
  const replaced: number[] = [];
  for (const [left_out, alike] of groupedBy(frozen, ({ failed }) => JSON.stringify(failed))) {
    for await (const channels of channelBatches(
      context,
      alike.map(({ channel_id }) => channel_id),
    )) {
      const earlier = db.deleteFrom('pending_publications').where('channel_id', 'in', channels).returning('part_id');
      replaced.push(...(await earlier.execute()).map(({ part_id }) => part_id));
      await db.updateTable('channels').set({ draft: 0, left_out, called_off: 0 }).where('id', 'in', channels).execute();
    }
  }
  for await (const batch of batches(
    frozen.filter(({ awaited }) => awaited.length > 0),
    100,
  )) {
    const rows = batch.map(({ channel_id, part_id, sources, awaited }) => ({
      ...{ account_id: actor.account.id, user_id: actor.user.id, channel_id, part_id },
      sources: JSON.stringify(sources),
      awaited: JSON.stringify(awaited),
    }));
    await db.insertInto('pending_publications').values(rows).execute();
  }
  return replaced;
}

/**
 * Freezes each channel with all that it uses. One that needs a conversion goes out when that has ended. In a transaction,
 * whose caller emits `channels.published`.
 */
export async function publishChannels(
  outer: Context,
  ids: number[],
  { holder, ...preparation }: Preparation = { scanner: new Scanner(), digests: new Map() },
): Promise<void> {
  const context = wholeAccount(outer);
  const account = context.actor.account.id;
  await lockAccount(context, account);
  await demandExisting(outer, { name: 'channels', filing: true }, ids);

  const frozen = await freeze(context, ids, preparation);
  const outgoing = frozen.flatMap((one) =>
    one.awaited.length > 0 ? [] : { ...one, digest: preparation.digests.get(one.part_id) as string },
  );
  await removeUnusedParts(context, [
    ...(await recordOutcomes(context, frozen)),
    ...(await storePublications(context, account, outgoing)),
    ...(holder ? await endPreparation(context, holder) : []),
  ]);
}

export const publishOperation: Operation = operation({
  permission: 'publish_channels',
  verb: 'published',
  data: noData,
  prepare: async (context, ids) => ({ ids, preparation: await prepare(context, ids) }),
  async apply(context, batch, _, { ids, preparation }) {
    // The channels share their content, so the first batch publishes them all.
    if (batch[0] === ids[0]) await publishChannels(context, ids, preparation);
  },
});
