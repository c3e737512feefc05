import { MEGABYTE } from '#contract/constants.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';

/** Bytes that have yet to arrive, and the item whose file they replace. */
interface IncomingBytes {
  bytes: number;
  replacing?: number;
}

/** All that the user has uploaded counts, also what is in the trash, and a replacement from when it arrives. */
export async function isWithinLimit(context: Context, coming: IncomingBytes = { bytes: 0 }): Promise<boolean> {
  const { id, upload_limit: megabytes } = context.actor.user;
  if (megabytes === null) return true;
  const { bytes } = await wholeAccount(context)
    .db.selectFrom('media')
    .leftJoin('conversions', 'media_id', 'media.id')
    .where((eb) => eb(eb.fn.coalesce('conversions.user_id', 'media.user_id'), '=', id))
    .where('media.id', '!=', coming.replacing ?? 0)
    .select((eb) => eb.fn.sum(eb.fn.coalesce('conversions.size', 'media.size')).as('bytes'))
    .executeTakeFirstOrThrow();
  return Number(bytes) + coming.bytes <= megabytes * MEGABYTE;
}

export async function demandWithinLimit(context: Context, coming?: IncomingBytes): Promise<void> {
  if (!(await isWithinLimit(context, coming)))
    throw new Refusal(413, 'upload_limit', { values: { megabytes: context.actor.user.upload_limit ?? 0 } });
}
