import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { MEGABYTE } from '#contract/constants.ts';
import { UPLOAD_LIMITS } from '#contract/limits.ts';
import { keepFiles } from '#server/kernel/files/files.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { findUpload, type UploadRow } from './uploads.ts';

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
    body.resume();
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

    return keepFiles(context, upload.account_id, [{ path, type: 'application/octet-stream' }], (kept) =>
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
      }),
    );
  });
}

/** Writes the whole file. */
export async function joinPieces({ db, storage }: Context, { id, size }: UploadRow, path: string): Promise<void> {
  const pieces = db.selectFrom('files').innerJoin('file_uses', 'file_id', 'files.id').select('key');
  const file = createWriteStream(path);
  await pipeline(async function* () {
    for (const { key } of await pieces.where('upload_id', '=', id).orderBy('upload_offset').execute())
      yield* (await storage.stream(key)) ?? [];
  }, file);
  if (file.bytesWritten !== size) throw new Refusal(410, 'upload_lost');
}
