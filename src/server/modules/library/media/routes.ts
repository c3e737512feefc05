import { z } from 'zod';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { type Media, media, type UploadQuery, uploadQuery } from '#contract/schemas/media.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { downloadAddress } from '#server/kernel/files/serving.ts';
import { landingFolder } from '#server/kernel/folders/folders.ts';
import { type Context, demand } from '#server/kernel/gate/actor.ts';
import { type Call, DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import { demandExisting, loadItem } from '#server/kernel/sections/listing.ts';
import { disconnectSignal, progressOf } from '#server/kernel/sections/progress.ts';
import { loadFiled } from '../content/description.ts';
import { failConversion } from './conversions.ts';
import { expectUpload } from './formats/all.ts';
import { originalsOf } from './originals.ts';
import { receiveUpload } from './receiving.ts';
import { mediaSection } from './section.ts';
import { storeUpload } from './uploading.ts';

const reply = success.extend({ resource: media });

async function upload(
  context: Context,
  call: Call<unknown, UploadQuery>,
  replacing?: number,
): Promise<{ success: true; resource: Media }> {
  const signal = disconnectSignal(call);
  expectUpload();
  const id = await context.storage.withScratch(async (folder) => {
    const received = await receiveUpload(context, call.request, folder, {
      progress: progressOf(context, call),
      replacing,
    });
    return storeUpload(context, received, { ...call.query, replacing, signal });
  });
  return { ...DONE, resource: await loadItem(context, mediaSection, id) };
}

export const mediaRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/media/upload',
    summary:
      'Add an image, a video or a document from the multipart field `file`. A video may bring a picture in `frame`',
    multipart: ['file', 'frame'],
    access: 'upload_media',
    query: uploadQuery,
    reply,
    async handle(context, call) {
      await landingFolder(context, 'media', call.query.folder);
      return upload(context, call);
    },
  }),

  route({
    method: 'POST',
    path: '/media/:id/upload',
    summary: "Replace a media item's file. Its name, tags and uses stay",
    multipart: ['file', 'frame'],
    access: 'edit_media',
    params: idInPath,
    query: uploadQuery,
    reply,
    async handle(context, call) {
      await demandExisting(context, mediaSection, [call.params.id]);
      return upload(context, call, call.params.id);
    },
  }),

  route({
    method: 'DELETE',
    path: '/media/:id/conversion',
    summary: 'Cancel the conversion of an upload. A new item is then `failed`, and a replaced one keeps its old file',
    access: ['edit_media', 'upload_media'],
    params: idInPath,
    reply,
    async handle(context, { params: { id } }) {
      await demandExisting(context, mediaSection, [id]);
      const conversion = await context.db
        .selectFrom('conversions')
        .selectAll()
        .where('media_id', '=', id)
        .executeTakeFirst();
      if (conversion && conversion.user_id !== context.actor.user.id) demand(context.actor, 'edit_media');
      if (conversion) await failConversion(context, conversion.id, { text: 'uploads.cancelled' });
      return { ...DONE, resource: await loadItem(context, mediaSection, id) };
    },
  }),

  route({
    method: 'DELETE',
    path: '/media/:id/failure',
    summary: 'Dismiss the `failure` of a replacement. An item that is `failed` keeps its own',
    access: 'edit_media',
    params: idInPath,
    reply,
    async handle(context, { params: { id } }) {
      await demandExisting(context, mediaSection, [id]);
      await transact(context, async (inner) => {
        await inner.db
          .updateTable('media')
          .set({ failure: null })
          .where('id', '=', id)
          .where('status', '=', 'ready')
          .execute();
        await emit(inner, 'media.changed', { ids: [id], fields: ['failure'] });
      });
      return { ...DONE, resource: await loadItem(context, mediaSection, id) };
    },
  }),

  route({
    method: 'GET',
    path: '/media/:id/original',
    summary: 'Where to download the file as it was uploaded, with its metadata',
    access: 'edit_media',
    params: idInPath,
    reply: z.object({ url: z.string().describe('A signed path on this server, which works for 30 minutes or more.') }),
    async handle(context, { params: { id } }) {
      const items = (await loadFiled(context, 'media', [id])).map(({ row }) => row);
      const original = (await originalsOf(context, items)).get(id);
      if (!original) throw notFound();
      return { url: downloadAddress(context, original.hash, original.name) };
    },
  }),
];
