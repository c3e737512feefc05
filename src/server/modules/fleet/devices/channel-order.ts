import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

async function copyOrder({ db }: Platform, devicesBy: 'id' | 'channel_id', ids: number[]): Promise<void> {
  await db
    .updateTable('devices')
    .set((eb) => {
      const own = eb
        .selectFrom('channels')
        .whereRef('channels.id', '=', 'devices.channel_id')
        .where('channels.deleted_at', 'is', null);
      return { channel_sort: eb.fn.coalesce(own.select('channels.name_sort'), eb.val('')) };
    })
    .where(devicesBy, 'in', ids)
    .execute();
}

/** Call it whenever the name that devices show for their channel may have changed. */
export function copyChannelOrder(context: Context, devicesBy: 'id' | 'channel_id', ids: number[]): Promise<void> {
  return copyOrder(wholeAccount(context), devicesBy, ids);
}

/** For a move that was allowed earlier and happens with nobody acting. The caller emits the event. */
export async function moveToChannel(platform: Platform, ids: number[], channel_id: number): Promise<void> {
  await platform.db
    .updateTable('devices')
    .set({ channel_id, channel_received_at: null })
    .where('id', 'in', ids)
    .execute();
  await copyOrder(platform, 'id', ids);
}
