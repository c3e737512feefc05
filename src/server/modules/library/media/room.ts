import { MEGABYTE } from '#contract/constants.ts';
import { sizeOf } from '#server/kernel/files/files.ts';
import { type Room, roomOf } from '#server/kernel/files/quota.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { demandDiskSpace } from '#server/kernel/storage/reserve.ts';

const LOOK_AT_DISK_EVERY = MEGABYTE;
/** For a form's headers, which are no part of its files. */
const FORM_BYTES = 4096;

/** By process, the bytes that each account's uploads have brought so far. They are on the disk, and in no row yet. */
const underWay = new WeakMap<Platform['storage'], Map<number, number>>();

/** The files that go when a media item gets new ones: those that nothing else holds. */
export async function supersededBy({ db }: Platform, item?: number | null): Promise<{ id: number; size: number }[]> {
  if (!item) return [];
  const own = db
    .selectFrom('file_uses')
    .select('file_id')
    .where((eb) => eb('media_id', '=', item).or('original_of', '=', item));
  return db
    .selectFrom('files')
    .select(['id', 'size'])
    .where('id', 'in', own)
    .where((eb) => {
      const others = eb.selectFrom('file_uses').select('file_id').whereRef('file_id', '=', 'files.id');
      return eb.not(
        eb.exists(others.where('media_id', 'is distinct from', item).where('original_of', 'is distinct from', item)),
      );
    })
    .execute();
}

/** The room for an upload of so many bytes, with what it frees by replacing an item's file. */
export async function roomFor(context: Context, bytes: number, replacing?: number | null): Promise<Room | undefined> {
  const freed = sizeOf(await supersededBy(context, replacing));
  const room = await roomOf(context, context.actor.account.id, bytes - freed);
  return room && { ...room, bytes: room.bytes + freed };
}

/** Call it for each chunk, before that is written. It throws once there is no more room. */
export type Meter = (bytes: number) => Promise<void>;

/** Refuses a form whose `declared` size does not fit the quota or the disk, and meters the bytes that `receive` takes. */
export async function withMeter<Result>(
  context: Context,
  { declared, replacing }: { declared: number; replacing?: number | null },
  receive: (meter: Meter) => Promise<Result>,
): Promise<Result> {
  const room = await roomFor(context, declared || Infinity, replacing);
  if (room && declared - FORM_BYTES > room.bytes) throw room.refusal();
  await demandDiskSpace(context, declared);

  const { id } = context.actor.account;
  const accounts = underWay.get(context.storage) ?? new Map<number, number>();
  underWay.set(context.storage, accounts);
  let [taken, unchecked] = [0, 0];
  function count(bytes: number): number {
    const total = (accounts.get(id) ?? 0) + bytes;
    taken += bytes;
    if (total > 0) accounts.set(id, total);
    else accounts.delete(id);
    return total;
  }
  try {
    return await receive(async (bytes) => {
      if (room && count(bytes) > room.bytes) {
        // At once, so that of two uploads that do not fit together, one goes on.
        count(-taken);
        throw room.refusal();
      }
      unchecked += bytes;
      if (unchecked < LOOK_AT_DISK_EVERY) return;
      unchecked = 0;
      await demandDiskSpace(context);
    });
  } finally {
    count(-taken);
  }
}
