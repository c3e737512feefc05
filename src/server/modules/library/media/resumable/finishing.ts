import { join } from 'node:path';
import type { FastifyRequest } from 'fastify';
import type { UploadQuery } from '#contract/schemas/media.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { expectUpload } from '../formats/all.ts';
import { receiveFiles } from '../receiving.ts';
import { storeUpload } from '../uploading.ts';
import { joinPieces, piecesOf, wrongOffset } from './pieces.ts';
import { discardUpload, findUpload, releasePieces, type UploadRow } from './uploads.ts';

async function makeItem(
  context: Context,
  upload: UploadRow,
  facts: UploadQuery,
  path: string,
  framePath?: string,
): Promise<number> {
  const { id, file_name: fileName, size } = upload;
  async function onStored(inner: Context, media_id: number): Promise<void> {
    const open = inner.db.updateTable('uploads').where('id', '=', id).where('media_id', 'is', null);
    if (!(await open.set({ media_id }).returning('id').executeTakeFirst())) throw notFound();
    await releasePieces(inner, id);
  }

  try {
    expectUpload();
    await joinPieces(context, upload, path);
    const destination = { folder: upload.folder_id ?? undefined, replacing: upload.replacing ?? undefined };
    return await storeUpload(
      context,
      { path, fileName, size, framePath },
      { ...facts, ...destination, pieces: await piecesOf(context, id), onStored },
    );
  } catch (error) {
    // Another process may have finished it meanwhile.
    const { media_id } = await findUpload(context, id);
    if (media_id) return media_id;
    // After a fault of the server's own, such as a full disk, it can be finished later.
    if (error instanceof Refusal && error.status < 500) await discardUpload(context, id);
    throw error;
  }
}

export type Finish = (context: Context, id: number, facts: UploadQuery, request: FastifyRequest) => Promise<number>;

/**
 * Gives the media item of an upload, and makes it if there is none yet. The work goes on when the caller is cut off, and
 * a repeated call joins it: a proxy may not wait as long as a large file takes.
 */
export function createFinisher(): Finish {
  const underWay = new Map<number, Promise<number>>();
  return (context, id, facts, request) =>
    context.storage.withScratch(async (folder) => {
      const { replacing } = await findUpload(context, id);
      const frame = (await receiveFiles(context, request, folder, { replacing })).get('frame');
      const upload = await findUpload(context, id);
      if (upload.media_id) return upload.media_id;
      if (upload.received < upload.size) throw wrongOffset(upload);
      const work =
        underWay.get(id) ??
        makeItem(context, upload, facts, join(folder, 'file'), frame?.path).finally(() => underWay.delete(id));
      underWay.set(id, work);
      return work;
    });
}
