import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { MEGABYTE } from '#contract/constants.ts';
import { UPLOAD_LIMITS } from '#contract/limits.ts';
import { DamagedFile, verifiedContent } from '#server/kernel/files/damage.ts';
import { type KeptFile, keepFiles } from '#server/kernel/files/files.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { demandDiskSpace } from '#server/kernel/storage/reserve.ts';
import { supersededBy } from '../room.ts';
import { discardUpload, findUpload, type UploadRow } from './uploads.ts';

const { pieceBytes, keptFor } = UPLOAD_LIMITS;

export function wrongOffset({ received }: UploadRow): Refusal {
  return new Refusal(409, 'upload_offset', { values: { offset: received } });
}

function wrongSize(): Refusal {
  return new Refusal(400, 'upload_piece', { values: { min: pieceBytes.min / 1024, max: pieceBytes.max / MEGABYTE } });
}

/** Gives its size. */
async function receivePiece(body: Readable, path: string, most: number): Promise<number> {
  let size = 0;
  async function* bounded(): AsyncGenerator<Buffer> {
    // Left open, or the refusal could not be sent.
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > most) throw wrongSize();
      yield chunk;
    }
  }
  try {
    await pipeline(bounded, createWriteStream(path));
  } catch (error) {
    throw body.errored ? new Refusal(400, 'malformed_request') : error;
  }
  return size;
}

/** A piece counts whole or not at all. Of two for one offset, the first to end is taken. */
export async function addPiece(context: Context, id: number, offset: number, body: Readable): Promise<UploadRow> {
  const upload = await findUpload(context, id);
  if (offset !== upload.received) throw wrongOffset(upload);
  const left = upload.size - offset;

  return context.storage.withScratch(async (folder) => {
    const path = join(folder, 'piece');
    const size = await receivePiece(body, path, Math.min(left, pieceBytes.max));
    if (size === 0 || size < Math.min(left, pieceBytes.min)) throw wrongSize();

    const use = (kept: KeptFile[]): Promise<UploadRow> =>
      transact(context, async (inner) => {
        const advanced = await inner.db
          .updateTable('uploads')
          .set({ received: offset + size, expires_at: inner.now() + keptFor })
          .where('id', '=', id)
          .where('received', '=', offset)
          .returningAll()
          .executeTakeFirst();
        if (!advanced) throw wrongOffset(await findUpload(inner, id));
        const uses = kept.map((file) => ({ file_id: file.id, upload_id: id, upload_offset: offset }));
        await inner.db.insertInto('file_uses').values(uses).execute();
        return advanced;
      });
    const keeping = { piece: true, superseded: await supersededBy(context, upload.replacing) };
    try {
      return await keepFiles(context, upload.account_id, [{ path, type: 'application/octet-stream' }], use, keeping);
    } catch (error) {
      // It cannot be finished, and would keep the room from other files.
      if (error instanceof Refusal && error.code === 'storage_quota') await discardUpload(context, id);
      throw error;
    }
  });
}

export function piecesOf(
  { db }: Context,
  id: number,
): Promise<{ id: number; key: string; hash: string; size: number }[]> {
  const pieces = db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id');
  return pieces.select(['id', 'key', 'hash', 'size']).where('upload_id', '=', id).orderBy('upload_offset').execute();
}

/** Writes the whole file. */
export async function joinPieces(context: Context, { id, size }: UploadRow, path: string): Promise<void> {
  await demandDiskSpace(context, size);
  const file = createWriteStream(path);
  const lost = (): Refusal => new Refusal(410, 'upload_lost');
  try {
    await pipeline(async function* () {
      for (const piece of await piecesOf(context, id)) yield* verifiedContent(context.storage, piece);
    }, file);
  } catch (error) {
    throw error instanceof DamagedFile ? lost() : error;
  }
  if (file.bytesWritten !== size) throw lost();
}
