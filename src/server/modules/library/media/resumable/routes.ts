import type { FastifyInstance } from 'fastify';
import { API_BASE } from '#contract/constants.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { media, uploadQuery } from '#contract/schemas/media.ts';
import { newUpload, pieceQuery, type ResumableUpload, resumableUpload } from '#contract/schemas/upload.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import type { Requirement } from '#server/kernel/gate/actor.ts';
import { mountRoutes } from '#server/kernel/gate/gate.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { mediaSection } from '../section.ts';
import { createFinisher, type Finish } from './finishing.ts';
import { addPiece } from './pieces.ts';
import { beginUpload, discardUpload, findUpload, type UploadRow } from './uploads.ts';

/** Which of them it takes depends on whether the upload is a replacement. */
const access: Requirement = ['upload_media', 'edit_media'];
const reply = success.extend({ resource: resumableUpload });

function answer({ id, size, received, expires_at }: UploadRow): { success: true; resource: ResumableUpload } {
  return { ...DONE, resource: { id, size, offset: received, expires_at: isoInstant(expires_at) } };
}

function uploadRoutes(finish: Finish): Route[] {
  return [
    route({
      method: 'POST',
      path: '/media/uploads',
      summary: 'Begin an upload in pieces, which can go on after a cut connection',
      access,
      body: newUpload,
      reply,
      handle: async (context, { body }) => answer(await beginUpload(context, body)),
    }),

    route({
      method: 'GET',
      path: '/media/uploads/:id',
      summary: "How much of one of the user's uploads has arrived",
      access,
      params: idInPath,
      reply,
      handle: async (context, { params }) => answer(await findUpload(context, params.id)),
    }),

    route({
      method: 'POST',
      path: '/media/uploads/:id/finish',
      summary:
        'Make a media item of a whole upload, or give the one that was made. A video may bring a picture in the multipart field `frame`',
      access,
      params: idInPath,
      multipart: ['frame'],
      query: uploadQuery.omit({ folder: true, task: true }),
      reply: success.extend({ resource: media }),
      async handle(context, { params, query, request }) {
        const id = await finish(context, params.id, query, request);
        return { ...DONE, resource: await loadItem(context, mediaSection, id) };
      },
    }),

    route({
      method: 'DELETE',
      path: '/media/uploads/:id',
      summary: 'Give an unfinished upload up, and remove its pieces',
      access,
      params: idInPath,
      reply: success,
      async handle(context, { params }) {
        await discardUpload(context, (await findUpload(context, params.id)).id);
        return DONE;
      },
    }),
  ];
}

const pieceRoute = route({
  method: 'PUT',
  path: '/media/uploads/:id',
  summary: 'Add the body to an upload, at its `offset`. Another offset answers 409',
  consumes: 'application/octet-stream',
  access,
  params: idInPath,
  query: pieceQuery,
  reply,
  handle: async (context, { params, query, request }) =>
    answer(await addPiece(context, params.id, query.offset, request.raw)),
});

export async function mountResumableUploads(platform: Platform, app: FastifyInstance): Promise<void> {
  mountRoutes(app, platform, API_BASE, uploadRoutes(createFinisher()));
  // A piece is read as it is, whatever type it states.
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
    mountRoutes(scope, platform, API_BASE, [pieceRoute]);
  });
}
