import { withAccountLock } from '#server/kernel/database/locking.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { beginPreparation, endPreparation, removeUnusedParts } from '#server/modules/library/index.ts';
import { type FrozenChannel, freezeChannels } from './freezing.ts';
import { ChangedMeanwhile, type Scanner } from './scanning.ts';

export const PREPARATION_TRIES = 3;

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
