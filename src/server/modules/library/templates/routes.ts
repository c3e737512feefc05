import type { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { type Canvas, layout } from '#contract/schemas/layout.ts';
import { layoutFromTemplate, templateChange, templateCreation, templatePreview } from '#contract/schemas/settings.ts';
import { flag, named } from '#server/kernel/database/values.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { chargeRecords } from '#server/kernel/files/record-quota.ts';
import { fileAddress } from '#server/kernel/files/serving.ts';
import { type Context, demand } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { createItem } from '#server/kernel/sections/editing.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { changeRoute, creationRoute } from '#server/kernel/sections/saving.ts';
import { layoutsSection } from '../layouts/section.ts';
import { allHashes, shareFiles } from './bundle.ts';
import { withCopiedBundle } from './copying.ts';
import { demandOwnTemplates, inheritedBundle, templatesSection } from './section.ts';

/** A copy of a layout as it is saved now. */
export async function createTemplate(
  context: Context,
  { name, layout_id, shared = false, share_files = false }: z.infer<typeof templateCreation>,
): Promise<number> {
  const { db, now, actor } = context;
  demand(actor, 'view_layouts');
  const { width, height, background, zones } = await loadItem(context, layoutsSection, layout_id);
  if ((await db.selectFrom('templates').select('id').execute()).length >= LIMITS.templatesPerAccount)
    throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.templatesPerAccount } });

  const canvas = JSON.stringify({ width, height, background, zones });
  const row = { account_id: actor.account.id, ...named(name), canvas, shared: flag(shared), created_at: now() };
  const { id } = await db.insertInto('templates').values(row).returning('id').executeTakeFirstOrThrow();
  await chargeRecords(context, actor.account.id, Buffer.byteLength(canvas));
  await shareFiles(context, id, shared && share_files);
  await emit(context, 'templates.created', { ids: [id], label: name });
  return id;
}

export const templateRoutes: Route[] = [
  creationRoute(templatesSection, 'manage_templates', templateCreation, createTemplate),
  changeRoute(templatesSection, 'manage_templates', templateChange, async (context, id, fields) => {
    await demandOwnTemplates(context, [id]);
    const before = await loadItem(context, templatesSection, id);
    const { name, shared, share_files } = { ...before, ...fields };
    await context.db
      .updateTable('templates')
      .set({ ...named(name), shared: flag(shared) })
      .where('id', '=', id)
      .execute();
    await shareFiles(context, id, shared && share_files);
    await emit(context, 'templates.changed', {
      ids: [id],
      label: name,
      fields,
      changes: changesBetween(before, fields),
    });
  }),

  route({
    method: 'GET',
    path: '/templates/:id/preview',
    summary: 'A template that is shared from above with its files, as it was designed',
    access: templatesSection.view,
    params: idInPath,
    reply: templatePreview,
    async handle(context, { params }) {
      const inherited = await inheritedBundle(context, params.id);
      if (!inherited) throw notFound();
      const { bundle, sharer } = inherited;
      const { canvas, fonts, playlists, media, layouts = [] } = bundle;
      const address = (hash: string): string => fileAddress(context, hash, sharer);
      return {
        layout: canvas,
        preview: {
          ...{ layouts, sources: {}, fonts, playlists },
          media: media.map((item) => ({ ...item, tags: [], files: JSON.parse(item.files) })),
          urls: Object.fromEntries(allHashes(bundle).map((hash) => [hash, address(hash)])),
          thumbnails: Object.fromEntries(
            media.flatMap(({ id, thumbnail_hash }) => (thumbnail_hash ? [[id, address(thumbnail_hash)]] : [])),
          ),
        },
      };
    },
  }),

  route({
    method: 'POST',
    path: '/templates/:id/layouts',
    summary: 'Start a layout from a template. One that is shared with its files brings copies of them',
    access: 'add_layouts',
    params: idInPath,
    body: layoutFromTemplate,
    reply: success.extend({ resource: layout }),
    async handle(context, { params: { id }, body }) {
      const create = (inner: Context, { width, height, background, zones }: Canvas): Promise<number> =>
        createItem(inner, layoutsSection, { ...body, width, height, background, zones });
      const inherited = await inheritedBundle(context, id);
      const created = inherited
        ? await withCopiedBundle(context, id, inherited.bundle, create)
        : await create(context, await loadItem(context, templatesSection, id));
      return { ...DONE, resource: await loadItem(context, layoutsSection, created) };
    },
  }),
];
