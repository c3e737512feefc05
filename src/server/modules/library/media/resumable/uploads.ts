import type { Selectable } from 'kysely';
import { LIMITS, UPLOAD_LIMITS } from '#contract/limits.ts';
import type { NewUpload } from '#contract/schemas/upload.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import type { Room } from '#server/kernel/files/quota.ts';
import { removeIfUnused } from '#server/kernel/files/sweep.ts';
import { landingFolder } from '#server/kernel/folders/folders.ts';
import { type Context, demand } from '#server/kernel/gate/actor.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { demandDiskSpace } from '#server/kernel/storage/reserve.ts';
import { tooLarge } from '../receiving.ts';
import { roomFor } from '../room.ts';
import { mediaSection } from '../section.ts';
import { demandWithinLimit, isWithinLimit } from '../upload-limit.ts';
import { tidyName } from '../uploading.ts';

// An upload in pieces belongs to a user, not to a sign-in, so it outlasts a token. Each piece is a stored file that the
// upload uses. So any process can take the next one, and the sweep and the erasure of an account remove them.

export type UploadRow = Selectable<Tables['uploads']>;

/** The actor's own, if they may still make it. */
export async function findUpload({ db, actor, now }: Context, id: number): Promise<UploadRow> {
  const own = db.selectFrom('uploads').selectAll().where('user_id', '=', actor.user.id);
  const upload = await own.where('id', '=', id).where('expires_at', '>', now()).executeTakeFirst();
  if (!upload) throw notFound();
  demand(actor, upload.replacing ? 'edit_media' : 'upload_media');
  return upload;
}

/** Ends the use of an upload's pieces, and gives their ids for `removePieces`, which must wait for the commit. */
export async function releasePieces({ db }: Context, id: number): Promise<number[]> {
  const uses = await db.deleteFrom('file_uses').where('upload_id', '=', id).returning('file_id').execute();
  return uses.map(({ file_id }) => file_id);
}

/** What cannot be removed now is left to the sweep. */
async function removePieces(context: Context, files: number[]): Promise<void> {
  try {
    await removeIfUnused(context, ...files);
  } catch (err) {
    context.log.warn({ err }, 'the pieces of an upload could not be removed');
  }
}

async function deleteUpload(context: Context, id: number): Promise<number[]> {
  const pieces = await releasePieces(context, id);
  await context.db.deleteFrom('uploads').where('id', '=', id).where('media_id', 'is', null).execute();
  return pieces;
}

export async function discardUpload(context: Context, id: number): Promise<void> {
  await removePieces(context, await withAccountLock(context, (inner) => deleteUpload(inner, id)));
}

function isIdle({ now }: Context, { expires_at }: UploadRow): boolean {
  return expires_at - UPLOAD_LIMITS.keptFor + UPLOAD_LIMITS.idleAfter <= now();
}

/** The uploads that must go for a new one to fit: abandoned ones, the oldest first. Refuses if that is not enough. */
async function displacedBy(
  context: Context,
  { size, replacing }: NewUpload,
  open: UploadRow[],
  room: Room | undefined,
): Promise<UploadRow[]> {
  const max = UPLOAD_LIMITS.unfinishedPerAccount;
  const idle = open.filter((upload) => isIdle(context, upload));
  const own = open.filter(({ user_id }) => user_id === context.actor.user.id);
  const beside = (others: UploadRow[]): { bytes: number; replacing?: number } => ({
    bytes: others.reduce((sum, other) => sum + other.size, size),
    replacing,
  });

  await demandWithinLimit(context, beside(own.filter((upload) => !idle.includes(upload))));
  let displaced = (await isWithinLimit(context, beside(own))) ? [] : idle.filter((upload) => own.includes(upload));

  // The pieces that have arrived count already. Those that are on their way will.
  const needed = open.reduce((sum, other) => sum + (idle.includes(other) ? 0 : other.size - other.received), size);
  if (room && needed > room.bytes) {
    if (needed > idle.reduce((sum, { received }) => sum + received, room.bytes)) throw room.refusal();
    displaced = idle;
  }
  if (open.length - displaced.length < max) return displaced;
  const [oldest] = idle;
  if (!oldest) throw new Refusal(409, 'too_many_uploads', { values: { max } });
  return [oldest];
}

export async function beginUpload(context: Context, wanted: NewUpload): Promise<UploadRow> {
  const { actor, now } = context;
  const { size, replacing = null, fingerprint = null } = wanted;
  demand(actor, replacing ? 'edit_media' : 'upload_media');
  if (replacing) await demandExisting(context, mediaSection, [replacing]);
  await landingFolder(context, 'media', wanted.folder);
  if (size > LIMITS.mediaBytes) throw tooLarge();

  const file = { user_id: actor.user.id, file_name: tidyName(wanted.name), size, replacing, fingerprint };
  const state = { folder_id: wanted.folder ?? null, expires_at: now() + UPLOAD_LIMITS.keptFor };
  const room = await roomFor(context, size, replacing);
  const pieces: number[] = [];
  const upload = await withAccountLock(context, async (inner) => {
    const { db } = inner;
    const unfinished = db.selectFrom('uploads').selectAll().where('media_id', 'is', null);
    const open = await unfinished.where('expires_at', '>', now()).orderBy('expires_at').orderBy('id').execute();
    const fields = Object.keys(file) as (keyof typeof file)[];
    const same = fingerprint && open.find((other) => fields.every((field) => other[field] === file[field]));
    if (same)
      return db.updateTable('uploads').set(state).where('id', '=', same.id).returningAll().executeTakeFirstOrThrow();

    // When it is finished, the whole file lies beside its pieces for a moment.
    await demandDiskSpace(inner, inner.settings.S3_URL ? size : 2 * size);
    for (const { id } of await displacedBy(inner, wanted, open, room)) pieces.push(...(await deleteUpload(inner, id)));
    const row = { account_id: actor.account.id, ...file, ...state };
    return db.insertInto('uploads').values(row).returningAll().executeTakeFirstOrThrow();
  });
  await removePieces(context, pieces);
  return upload;
}
