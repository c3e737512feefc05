import { withAccountLock } from '#server/kernel/database/locking.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { beginPreparation, digestsOf, endPreparation, removeUnusedParts } from '#server/modules/library/index.ts';
import { type FrozenChannel, freezeChannels } from './freezing.ts';
import { holdOrigins } from './origins.ts';
import { ChangedMeanwhile, Scanner } from './scanning.ts';
import type { ZoneContents } from './zone-contents.ts';

// Channels and overlays are frozen twice. The first time, before the transaction, stores and hashes everything. The
// second, under the account's lock, finds that done, and works only on what has been changed in between.

export const PREPARATION_TRIES = 3;

/** What the first freeze passes on to the second. */
export interface Preparation {
  scanner: Scanner;
  /** By the part of a channel or an overlay. */
  digests: Map<number, string>;
  /** The part that keeps what has been prepared. */
  holder?: number;
}

export function newPreparation(): Preparation {
  return { scanner: new Scanner(), digests: new Map() };
}

/** Adds the digests that are missing for some parts. Their origins are set first, because a digest covers them. */
export async function addDigests(
  context: Context,
  { digests }: Preparation,
  contents: ZoneContents,
  parts: number[],
): Promise<void> {
  const fresh = parts.filter((part) => !digests.has(part));
  await holdOrigins(context, context.actor.account.id, contents, fresh);
  for (const [part, digest] of await digestsOf(context, fresh)) digests.set(part, digest);
}

/** Removes what a preparation has stored, unless something else keeps it. */
export async function discardPreparation(context: Context, holder: number): Promise<void> {
  await withAccountLock(context, async (inner) => removeUnusedParts(inner, await endPreparation(inner, holder)));
}

async function freezeOutside(
  context: Context,
  scanner: Scanner,
  ids: number[],
  holder: number,
): Promise<FrozenChannel[]> {
  for (let tries = 0; tries < PREPARATION_TRIES; tries++) {
    try {
      return await freezeChannels(context, scanner, ids, holder);
    } catch (error) {
      if (!(error instanceof ChangedMeanwhile)) throw error;
    }
  }
  return withAccountLock(context, (inner) => freezeChannels(inner, scanner, ids, holder));
}

/** Freezes some channels' drafts as a publish would, for as long as `read` takes. Not in a transaction. */
export async function* withDrafts<Piece>(
  context: Context,
  scanner: Scanner,
  ids: number[],
  read: (drafts: FrozenChannel[]) => AsyncIterable<Piece>,
): AsyncGenerator<Piece> {
  const holder = await beginPreparation(context);
  try {
    yield* read(await freezeOutside(context, scanner, ids, holder));
  } finally {
    await discardPreparation(context, holder);
  }
}
