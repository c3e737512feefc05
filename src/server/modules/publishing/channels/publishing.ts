import type { z } from 'zod';
import { reviewedTokens } from '#contract/schemas/review.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { lockAccount, withAccountLock } from '#server/kernel/database/locking.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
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
import { type FrozenState, Inventory } from '../review/inventory.ts';
import { newestRevisions } from '../revisions/recording.ts';
import { type FrozenChannel, freezeChannels } from './freezing.ts';
import { holdOrigins } from './origins.ts';
import { addDigests, discardPreparation, newPreparation, PREPARATION_TRIES, type Preparation } from './preparing.ts';
import { liveSources, storePublications } from './publications.ts';
import { ChangedMeanwhile } from './scanning.ts';
import { ZoneContents } from './zone-contents.ts';

/** A preparation that took longer, in milliseconds, is repeated, so that the transaction has little left to catch up. */
const QUICK_PREPARATION = 1000;

interface ChannelPreparation extends Preparation {
  /** Each channel's content must be what one of these tokens stands for. */
  reviewed?: { tokens: Set<string>; inventory: Inventory };
}

async function demandReviewed(
  { db }: Context,
  reader: PartReader,
  frozen: FrozenChannel[],
  { tokens, inventory }: NonNullable<ChannelPreparation['reviewed']>,
): Promise<void> {
  for (const channel of frozen) {
    if (tokens.has(await inventory.tokenOf(reader, channel))) continue;
    const named = db.selectFrom('channels').select('name').where('id', '=', channel.channel_id);
    throw new Refusal(409, 'review_outdated', { values: await named.executeTakeFirstOrThrow() });
  }
}

async function freeze(context: Context, ids: number[], preparation: ChannelPreparation): Promise<FrozenChannel[]> {
  const { scanner, holder, reviewed } = preparation;
  const frozen = await freezeChannels(context, scanner, ids, holder);
  const contents = new ZoneContents(new PartReader(context.db), dateOf(context.now()));
  if (reviewed) await demandReviewed(context, contents.reader, frozen, reviewed);
  for (const { part_id, failed } of frozen) {
    const needed = await contents.emptiedBy(part_id, failed);
    if (needed) throw new Refusal(409, 'media_failed', { values: { name: needed.name } });
  }
  const ready = frozen.flatMap(({ part_id, awaited }) => (awaited.length > 0 ? [] : part_id));
  await addDigests(context, preparation, contents, ready);
  return frozen;
}

async function prepare(outer: Context, ids: number[], tokens?: string[]): Promise<ChannelPreparation> {
  const context = wholeAccount(outer);
  const holder = await beginPreparation(context);
  const reviewed = tokens && { tokens: new Set(tokens), inventory: new Inventory() };
  const preparation = { ...newPreparation(), holder, reviewed };
  for (let tries = 0; tries < PREPARATION_TRIES; tries++) {
    const started = performance.now();
    try {
      await freeze(context, ids, preparation);
      if (performance.now() - started < QUICK_PREPARATION) break;
    } catch (error) {
      if (error instanceof ChangedMeanwhile) continue;
      if (error instanceof Refusal) await discardPreparation(context, holder);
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
  { holder, ...preparation }: ChannelPreparation = newPreparation(),
): Promise<FrozenChannel[]> {
  const context = wholeAccount(outer);
  const account = context.actor.account.id;
  await lockAccount(context, account);
  await demandExisting(outer, { name: 'channels', filing: true }, ids);

  const frozen = await freeze(context, ids, preparation);
  const outgoing = frozen.flatMap((one) =>
    one.awaited.length > 0
      ? []
      : { ...one, user_id: context.actor.user.id, digest: preparation.digests.get(one.part_id) as string },
  );
  await removeUnusedParts(context, [
    ...(await recordOutcomes(context, frozen)),
    ...(await storePublications(context, account, outgoing)),
    ...(holder ? await endPreparation(context, holder) : []),
  ]);
  return frozen;
}

/**
 * Freezes a channel as a publish would, and runs `keep` in the same transaction, under the account's lock. The state stays
 * if that stores its `part_id` in one of the tables that hold parts. With a review's token, it must be what was reviewed.
 */
export async function freezeAndKeep<Result>(
  outer: Context,
  channel: number,
  keep: (context: Context, frozen: FrozenChannel) => Promise<Result>,
  token?: string,
): Promise<Result> {
  const { holder, ...preparation } = await prepare(outer, [channel], token === undefined ? undefined : [token]);
  try {
    return await withAccountLock(outer, async (inner) => {
      await demandExisting(inner, { name: 'channels', filing: true }, [channel]);
      const frozen = (await freeze(wholeAccount(inner), [channel], preparation))[0] as FrozenChannel;
      const result = await keep(inner, frozen);
      await removeUnusedParts(inner, [frozen.part_id]);
      return result;
    });
  } finally {
    await discardPreparation(outer, holder as number);
  }
}

/** The media of a frozen channel that are still being converted. */
export async function stillAwaited({ db }: Context, reader: PartReader, root: number): Promise<number[]> {
  const waiting = await idsOf(db.selectFrom('parts').select('id').where('kind', '=', 'media').where('awaited', '=', 1));
  if (waiting.length === 0) return [];
  return (await reader.below([root])).flatMap(({ id, item_id }) => (waiting.includes(id) ? item_id : []));
}

/**
 * Gives a channel's screens a state that was frozen earlier and kept, without the sources that have been deleted since. It
 * takes the place of a publish that waits, and leaves the channel with unpublished changes until `settleDraft()` finds none.
 * In a transaction, whose caller emits `channels.published`.
 */
export async function publishKept(
  outer: Context,
  state: FrozenState & Partial<Pick<FrozenChannel, 'failed'>>,
  restored_from?: number,
): Promise<void> {
  const context = wholeAccount(outer);
  const { db, actor, now } = context;
  const { channel_id, part_id, failed = [] } = state;
  await lockAccount(context, actor.account.id);
  await demandExisting(outer, { name: 'channels', filing: true }, [channel_id]);

  const reader = new PartReader(db);
  const contents = new ZoneContents(reader, dateOf(now()));
  const needed = await contents.emptiedBy(part_id, failed);
  if (needed) throw new Refusal(409, 'media_failed', { values: { name: needed.name } });
  const sources = await liveSources(context, state.sources);
  const awaited = await stillAwaited(context, reader, part_id);
  const replaced = await recordOutcomes(context, [{ channel_id, part_id, sources, awaited, failed }]);
  await db.updateTable('channels').set({ draft: 1 }).where('id', '=', channel_id).execute();
  if (awaited.length === 0) {
    // A publication of 1.0.0 has no origins, and goes out as it was.
    const timed = db.selectFrom('parts').select('id').where('id', '=', part_id).where('origins', 'is not', null);
    await holdOrigins(context, actor.account.id, contents, await idsOf(timed));
    const digest = (await digestsOf(context, [part_id])).get(part_id) as string;
    const outgoing = { channel_id, part_id, digest, sources, user_id: actor.user.id, restored_from };
    replaced.push(...(await storePublications(context, actor.account.id, [outgoing])));
  }
  await removeUnusedParts(context, replaced);
}

/** Notes that a channel has no unpublished changes, if its draft equals what its screens get. Not in a transaction. */
export async function settleDraft(context: Context, channel: number): Promise<void> {
  async function compare(inner: Context, draft: FrozenChannel): Promise<void> {
    const { db, bus, actor } = inner;
    const live = (await newestRevisions(inner, [channel])).get(channel);
    if (!live || draft.awaited.length > 0) return;
    const [reader, inventory] = [new PartReader(db), new Inventory()];
    const published = await inventory.tokenOf(reader, { ...live, sources: JSON.parse(live.sources) });
    if (published !== (await inventory.tokenOf(reader, draft))) return;
    await db.updateTable('channels').set({ draft: 0 }).where('id', '=', channel).execute();
    bus.publish('changed', { account: actor.account.id, section: 'channels' });
  }
  try {
    await freezeAndKeep(context, channel, compare);
  } catch (error) {
    // A draft that cannot be published is not what the screens have.
    if (!(error instanceof Refusal)) throw error;
  }
}

function publishing(data: z.ZodType<{ tokens?: string[] }>): Operation {
  return operation({
    permission: 'publish_channels',
    verb: 'published',
    data,
    prepare: async (context, ids, given) => ({ ids, preparation: await prepare(context, ids, given?.tokens) }),
    async apply(context, batch, _, { ids, preparation }) {
      // The channels share their content, so the first batch publishes them all.
      if (batch[0] === ids[0]) await publishChannels(context, ids, preparation);
    },
  });
}

export const publishOperation: Operation = publishing(noData);
export const publishReviewedOperation: Operation = publishing(reviewedTokens);
