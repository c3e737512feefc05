import { emit } from '#server/kernel/events/emit.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { moveToChannel } from '#server/modules/fleet/index.ts';

// A screen that joined a channel with no publication would go blank, so it stays where it is until there is one.

/** These devices join the channel when it next goes out, in place of any other that they were to join. */
export async function planMoves({ db }: Context, channel_id: number, devices: number[]): Promise<void> {
  for await (const batch of batches(devices)) {
    await db.deleteFrom('pending_moves').where('device_id', 'in', batch).execute();
    const moving = db.selectFrom('devices').where('id', 'in', batch);
    await db
      .insertInto('pending_moves')
      .columns(['account_id', 'device_id', 'from_channel_id', 'channel_id'])
      .expression(moving.select((eb) => ['account_id', 'id', 'channel_id', eb.lit(channel_id).as('target')]))
      .execute();
  }
}

/** A device that has been given another channel meanwhile keeps that. */
export function joiningDevices({ db }: Platform, channels: number[]): Promise<{ id: number; channel_id: number }[]> {
  return db
    .selectFrom('pending_moves')
    .innerJoin('devices', 'devices.id', 'device_id')
    .select(['devices.id', 'pending_moves.channel_id'])
    .where('pending_moves.channel_id', 'in', channels)
    .whereRef('devices.channel_id', 'is not distinct from', 'from_channel_id')
    .where('deleted_at', 'is', null)
    .orderBy('devices.id')
    .execute();
}

export async function completeMoves(platform: Platform, channel: { id: number; account_id: number }): Promise<void> {
  const ids = (await joiningDevices(platform, [channel.id])).map(({ id }) => id);
  await platform.db.deleteFrom('pending_moves').where('channel_id', '=', channel.id).execute();
  if (ids.length === 0) return;
  for await (const batch of batches(ids)) await moveToChannel(platform, batch, channel.id);
  await emit(platform, 'devices.changed', { account: channel.account_id, ids, fields: ['channel'] });
}
