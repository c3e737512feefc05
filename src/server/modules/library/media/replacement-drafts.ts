import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { channelsUsing } from '../content/uses.ts';

// A replacement can be published while it is converted, so it makes drafts at once. If it fails, they are taken back.

/** The values of `channels.draft`. Any other change overwrites `provisional`. */
const DRAFT = { none: 0, certain: 1, provisional: 2 } as const;
type Draft = keyof typeof DRAFT;

async function changeDrafts({ db }: Platform, channels: number[], from: Draft, to: Draft): Promise<void> {
  const marked = db.updateTable('channels').set({ draft: DRAFT[to] }).where('draft', '=', DRAFT[from]);
  for await (const batch of batches(channels)) await marked.where('id', 'in', batch).execute();
}

export async function markProvisionalDrafts(context: Context, media: number): Promise<void> {
  const channels = await channelsUsing(context, { media: [media] });
  await changeDrafts(wholeAccount(context), channels, 'none', 'provisional');
  if (channels.length > 0) await emit(context, 'channels.outdated', { ids: channels });
}

export const settleProvisionalDrafts: Subscriber = on(['media.ready', 'media.failed'], async (platform, event) => {
  const channels = await channelsUsing(platform, { media: event.ids });
  if (channels.length === 0) return;
  if (event.type === 'media.ready') return changeDrafts(platform, channels, 'provisional', 'certain');
  const others = await platform.db.selectFrom('conversions').select('media_id').execute();
  const open = new Set(await channelsUsing(platform, { media: others.map(({ media_id }) => media_id) }));
  const unchanged = channels.filter((id) => !open.has(id));
  await changeDrafts(platform, unchanged, 'provisional', 'none');
});
