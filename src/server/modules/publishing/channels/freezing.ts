import type { Context } from '#server/kernel/gate/actor.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { Freezer } from './freezer.ts';
import { type Frozen, frozenOf } from './frozen.ts';
import type { Scanner } from './scanning.ts';

export type FrozenChannel = Frozen & { channel_id: number };

/** Stores some channels with all that they use, as parts. Outside a transaction it needs a `holder`, as `Freezer` does. */
export async function freezeChannels(
  context: Context,
  scanner: Scanner,
  ids: number[],
  holder?: number,
): Promise<FrozenChannel[]> {
  const freezer = new Freezer(context, holder);
  const channels = await scanner.outlines(context, 'channels', ids);
  const followed = await scanner.follow(context, channels);
  // One that only an interaction or a playlist leads to may be missing, and is then passed over.
  const broken = channels.find(({ references }) => !references.layouts?.every((id) => followed.layouts.has(id)));
  if (broken) throw new Refusal(409, 'layout_deleted', { values: { name: broken.name } });

  await freezer.storeContent(channels, followed);
  const stored = await freezer.store('channels', channels, ({ references }) =>
    freezer.layoutsFrom(references.layouts ?? [], followed),
  );
  const frozen: FrozenChannel[] = [];
  for (const [channel_id, root] of stored) {
    frozen.push({ channel_id, ...frozenOf(root) });
    await pause();
  }
  return frozen;
}
