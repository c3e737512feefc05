import { z } from 'zod';
import { type Route, route } from '../gate/route.ts';
import { CACHE_FOR_GOOD } from '../pages/files.ts';
import { notFound } from '../platform/refusal.ts';

export const brandRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/brand/images/:hash',
    summary: "A brand's logo",
    access: 'open',
    params: z.object({ hash: z.string() }),
    async handle({ db }, { params, reply }) {
      const image = await db.selectFrom('brand_images').selectAll().where('hash', '=', params.hash).executeTakeFirst();
      if (!image) throw notFound();
      return (
        reply
          .type(image.media_type)
          .header('cache-control', CACHE_FOR_GOOD)
          // An SVG that is opened by itself must not run script on this origin.
          .header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
          .send(Buffer.from(image.base64, 'base64'))
      );
    },
  }),
];
