import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { type Context, demand } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { changeDevices, hintScreens } from '#server/modules/fleet/index.ts';

/** The devices that follow some channels. */
export function audienceOf(
  { db }: Platform,
  channels: number[],
): Promise<{ id: number; channel_id: number | null; channel_received_at: number | null }[]> {
  return db
    .selectFrom('devices')
    .select(['id', 'channel_id', 'channel_received_at'])
    .where('channel_id', 'in', channels)
    .where('deleted_at', 'is', null)
    .orderBy('id')
    .execute();
}

/** Makes these the channel's only devices. Giving the same ones again needs no permission. */
export async function setAudience(context: Context, channel: number, ids: number[]): Promise<void> {
  const [wanted, present] = [new Set(ids), new Set((await audienceOf(context, [channel])).map(({ id }) => id))];
  const joining = [...wanted].filter((id) => !present.has(id));
  const leaving = [...present].filter((id) => !wanted.has(id));
  if (joining.length + leaving.length === 0) return;

  demand(context.actor, 'edit_devices');
  await demandExisting(context, { name: 'devices', filing: true }, joining);
  for await (const batch of batches(joining)) await changeDevices(context, batch, { channel });
  for await (const batch of batches(leaving)) await changeDevices(context, batch, { channel: null });
  await emit(context, 'devices.changed', { ids: [...joining, ...leaving], fields: ['channel'] });
}

export const hintAudience: Subscriber = on(
  ['channels.published', 'channels.corrected', 'channels.deleted', 'channels.restored'],
  async (platform, { type, account, ids }) => {
    for await (const channels of batches(ids)) {
      const following = platform.db.selectFrom('devices').select('id').where('channel_id', 'in', channels);
      const devices = await idsOf(following.where('deleted_at', 'is', null));
      if (type !== 'channels.published') hintScreens(platform, devices);
      else if (devices.length > 0) platform.bus.publish('published', { account, devices });
    }
  },
);
