import type { Review, ReviewSummary, Warning } from '#contract/schemas/review.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { type Context, meets, wholeAccount } from '#server/kernel/gate/actor.ts';
import { groupedBy } from '#server/kernel/platform/batches.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { PartReader } from '#server/modules/library/index.ts';
import type { FrozenChannel } from '../channels/freezing.ts';
import { joiningDevices } from '../channels/pending-moves.ts';
import { withDrafts } from '../channels/preparing.ts';
import { Scanner } from '../channels/scanning.ts';
import { ZoneContents } from '../channels/zone-contents.ts';
import { newestRevisions } from '../revisions/recording.ts';
import { type Difference, describeChanges, differences } from './changes.ts';
import { type FrozenState, Inventory } from './inventory.ts';
import { playersOf } from './old-players.ts';
import { maySeeSnapshots, snapshotJson } from './snapshot.ts';
import { WarningFinder } from './warnings.ts';

const NAMED_SCREENS = 12;
const SUMMARISED_CHANGES = 3;

interface Finding {
  frozen: FrozenChannel;
  live: FrozenState | undefined;
  token: string;
  found: Difference[];
  warnings: Warning[];
  screens: number;
  /** A failed media item without which a zone is empty, so that it cannot be published. */
  needed: { name: string } | undefined;
}

/** Compares frozen channels with what their screens have, one after another. */
async function* examine(context: Context, reader: PartReader, channels: FrozenChannel[]): AsyncGenerator<Finding> {
  if (channels.length === 0) return;
  const ids = channels.map(({ channel_id }) => channel_id);
  const today = dateOf(context.now());
  const [inventory, finder] = [new Inventory(), new WarningFinder(reader, today)];
  const contents = new ZoneContents(reader, today);
  const revisions = await newestRevisions(context, ids);
  const joining = groupedBy(await joiningDevices(context, ids), ({ channel_id }) => channel_id);
  const alike = await context.db
    .selectFrom('devices')
    .select((eb) => [
      'channel_id',
      'media_tags_enabled',
      'media_tag_rules as rules',
      eb.fn.countAll<number>().as('count'),
    ])
    .where('channel_id', 'in', ids)
    .where('deleted_at', 'is', null)
    .groupBy(['channel_id', 'media_tags_enabled', 'media_tag_rules'])
    .execute();
  const audiences = groupedBy(alike, ({ channel_id }) => channel_id);
  const players = await playersOf(context, ids);

  for (const frozen of channels) {
    const { channel_id, part_id, failed } = frozen;
    const [revision, audience] = [revisions.get(channel_id), audiences.get(channel_id) ?? []];
    const live = revision && { ...revision, sources: JSON.parse(revision.sources) };
    yield {
      ...{ frozen, live, token: await inventory.tokenOf(reader, frozen) },
      found: differences(live ? await inventory.of(reader, live) : new Map(), await inventory.of(reader, frozen)),
      warnings: await finder.of(
        frozen,
        audience.filter(({ media_tags_enabled }) => media_tags_enabled),
        players.get(channel_id) ?? [],
      ),
      screens: audience.reduce((sum, { count }) => sum + count, joining.get(channel_id)?.length ?? 0),
      needed: await contents.emptiedBy(part_id, failed),
    };
  }
}

function firstScreens({ db, actor }: Context, channel: number): Promise<Review['screens']['resources']> | [] {
  if (!meets(actor, 'view_devices')) return [];
  const devices = db.selectFrom('devices').select(['id', 'name']).where('deleted_at', 'is', null);
  return devices.where('channel_id', '=', channel).orderBy('name_sort').limit(NAMED_SCREENS).execute();
}

/** The JSON of the `Review` of a frozen channel, in pieces. Something must keep its parts until the last. */
export async function* reviewJson(outer: Context, frozen: FrozenChannel): AsyncGenerator<string> {
  const context = wholeAccount(outer);
  const reader = new PartReader(context.db);
  for await (const { live, token, found, warnings, screens, needed } of examine(context, reader, [frozen])) {
    if (needed) throw new Refusal(409, 'media_failed', { values: { name: needed.name } });
    const review: Review = {
      ...{ resources: await describeChanges(context, found), token, warnings },
      screens: { count: screens, resources: await firstScreens(outer, frozen.channel_id) },
    };
    yield JSON.stringify(review).slice(0, -1);
    if (maySeeSnapshots(outer.actor)) {
      yield ',"before":';
      yield* live ? snapshotJson(context, reader, live) : ['null'];
      yield ',"after":';
      yield* snapshotJson(context, reader, frozen);
    }
    yield '}';
  }
}

/** The same for a channel's draft. */
export function draftReviewJson(context: Context, channel: number): AsyncGenerator<string> {
  return withDrafts(wholeAccount(context), new Scanner(), [channel], async function* (drafts) {
    for (const frozen of drafts) yield* reviewJson(context, frozen);
  });
}

/** In the order of `ids`. A channel that cannot be published says why, and holds up no other. */
export async function summariseDrafts(outer: Context, ids: number[]): Promise<ReviewSummary[]> {
  const context = wholeAccount(outer);
  const scanner = new Scanner();
  const channels = await scanner.outlines(context, 'channels', ids);
  const { layouts } = await scanner.follow(context, channels);
  const whole = channels.flatMap(({ item_id, references }) =>
    references.layouts?.every((id) => layouts.has(id)) ? item_id : [],
  );

  const summaries = new Map<number, ReviewSummary>();
  for (const { item_id: id, name } of channels) {
    const counts = { changes: 0, screens: 0, warnings: 0 };
    summaries.set(id, { id, name, refusal: 'layout_deleted', token: null, resources: [], counts });
  }
  const named: [ReviewSummary, Difference][] = [];
  const findings = withDrafts(context, scanner, whole, (drafts) =>
    examine(context, new PartReader(context.db), drafts),
  );
  for await (const { frozen, token, found, warnings, screens, needed } of findings) {
    const summary = summaries.get(frozen.channel_id) as ReviewSummary;
    summary.counts = { changes: found.length, screens, warnings: warnings.length };
    [summary.refusal, summary.token] = needed ? ['media_failed', null] : [null, token];
    for (const one of found.slice(0, SUMMARISED_CHANGES)) named.push([summary, one]);
  }
  const changes = await describeChanges(
    context,
    named.map(([, one]) => one),
  );
  for (const [index, change] of changes.entries()) named[index]?.[0].resources.push(change);
  return ids.flatMap((id) => summaries.get(id) ?? []);
}
