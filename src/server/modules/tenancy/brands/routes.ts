import { z } from 'zod';
import { success } from '#contract/schemas/basics.ts';
import { brandChange, brandReply } from '#contract/schemas/brand.ts';
import { findImage } from '#server/kernel/accounts/brand-images.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { INERT_POLICY } from '#server/kernel/files/serving.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { CACHE_FOR_GOOD } from '#server/kernel/pages/files.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { disconnectSignal } from '#server/kernel/sections/progress.ts';
import { readBrand, saveBrand } from './editing.ts';
import { drawBrandImages } from './images.ts';

export const brandRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/brand',
    summary: "The account's own brand, and the one that applies to it",
    access: 'edit_brand',
    reply: brandReply,
    handle: (context) => readBrand(context, context.actor.account.id),
  }),

  route({
    method: 'PUT',
    path: '/brand',
    summary: "Create or change the brand of a reseller or of the server's owner",
    access: 'edit_brand',
    body: brandChange,
    reply: success.extend(brandReply.shape),
    async handle(context, call) {
      const [{ account }, { body }] = [context.actor, call];
      if (!account.reseller) throw new Refusal(403, 'resellers_only');
      const images = await drawBrandImages(body, { account: account.id, signal: disconnectSignal(call) });
      await transact(context, async (inner) => {
        const { resource: before } = await readBrand(inner, account.id);
        await saveBrand(inner, account, body, images);
        await emit(inner, 'brand.changed', {
          label: account.company_name,
          fields: body,
          changes: changesBetween(before ?? {}, body),
        });
      });
      return { ...DONE, ...(await readBrand(context, account.id)) };
    },
  }),

  route({
    method: 'GET',
    path: '/brand/images/:hash',
    summary: "A brand's logo or favicon",
    produces: ['image/*'],
    access: 'open',
    params: z.object({ hash: z.string() }),
    async handle(platform, { params, reply }) {
      const image = await findImage(platform, params.hash);
      if (!image) throw notFound();
      reply.header('content-security-policy', INERT_POLICY);
      return reply
        .type(image.media_type)
        .header('cache-control', CACHE_FOR_GOOD)
        .send(Buffer.from(image.base64, 'base64'));
    },
  }),
];
