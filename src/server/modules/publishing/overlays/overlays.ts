import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import type { Overlaid } from '#server/kernel/overlay-kind.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { beginPreparation, PartReader, removeUnusedParts } from '#server/modules/library/index.ts';
import type { Frozen } from '../channels/frozen.ts';
import { addDigests, discardPreparation, newPreparation, type Preparation } from '../channels/preparing.ts';
import { ChangedMeanwhile } from '../channels/scanning.ts';
import { ZoneContents } from '../channels/zone-contents.ts';
import { freezeItems } from './freezing.ts';

// An overlay is a list of items that is frozen with all that it uses, as a channel is, and touches no channel. Whatever
// plays it keeps its id, and is an `OverlayKind`, which says which screens it reaches.

export type Overlay = Overlaid['overlays'][number];

/** An overlay never waits for a conversion, and never goes out without something. */
async function demandReady({ db }: Context, { failed: [failed], awaited: [awaited] }: Frozen): Promise<void> {
  if (failed) throw new Refusal(409, 'media_failed', { values: { name: failed.name } });
  if (!awaited) return;
  const { name } = await db.selectFrom('media').select('name').where('id', '=', awaited).executeTakeFirstOrThrow();
  throw new Refusal(409, 'media_converting', { values: { name } });
}

async function freeze(
  context: Context,
  items: PlaylistItem[],
  preparation: Preparation,
): Promise<Frozen & { digest: string }> {
  const frozen = await freezeItems(context, preparation.scanner, items, preparation.holder);
  await demandReady(context, frozen);
  const contents = new ZoneContents(new PartReader(context.db), dateOf(context.now()));
  await addDigests(context, preparation, contents, [frozen.part_id]);
  return { ...frozen, digest: preparation.digests.get(frozen.part_id) as string };
}

async function store(context: Context, { part_id, digest, sources }: Frozen & { digest: string }): Promise<Overlay> {
  const { db, actor } = context;
  const row = { account_id: actor.account.id, part_id, digest };
  const { id } = await db.insertInto('overlays').values(row).returning('id').executeTakeFirstOrThrow();
  for await (const keys of batches(sources))
    await db
      .insertInto('overlay_sources')
      .values(keys.map((key) => ({ overlay_id: id, key })))
      .execute();
  await emit(context, 'overlays.frozen', { ids: [id], part: part_id });
  return { id, part_id, digest };
}

/**
 * Freezes some items as a new overlay, and gives it to `use` in the same transaction, under the account's lock. Most of
 * the work is done before that. It reads the whole account, so the caller checks first that the actor may use the items.
 * One that has been deleted is left out.
 */
export async function withNewOverlay<Result>(
  outer: Context,
  items: PlaylistItem[],
  use: (context: Context, overlay: Overlay) => Promise<Result>,
): Promise<Result> {
  const whole = wholeAccount(outer);
  const holder = await beginPreparation(whole);
  const preparation = newPreparation();
  try {
    await freeze(whole, items, { ...preparation, holder }).catch((error: unknown) => {
      if (!(error instanceof ChangedMeanwhile)) throw error;
    });
    return await withAccountLock(outer, async (inner) => {
      const context = wholeAccount(inner);
      const result = await use(inner, await store(context, await freeze(context, items, preparation)));
      await discardPreparation(context, holder);
      return result;
    });
  } catch (error) {
    if (error instanceof Refusal) await discardPreparation(whole, holder);
    throw error;
  }
}

/** Lets go of some overlays, and of the parts and files that only they held. It needs the account's lock. */
export async function removeOverlays(platform: Platform, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const removed = await platform.db.deleteFrom('overlays').where('id', 'in', ids).returning('part_id').execute();
  await removeUnusedParts(
    platform,
    removed.map(({ part_id }) => part_id),
  );
}
