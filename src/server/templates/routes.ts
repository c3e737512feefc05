import type { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { templateChange, templateCreation } from '#contract/schemas/settings.ts';
import { audit } from '../audit/audit.ts';
import { type Context, demand } from '../gate/actor.ts';
import type { Route } from '../gate/route.ts';
import { layoutsSection } from '../layouts/section.ts';
import { flag, named } from '../platform/database/values.ts';
import { Refusal } from '../platform/refusal.ts';
import { loadItem } from '../sections/listing.ts';
import { changeRoute, creationRoute } from '../sections/saving.ts';
import { demandOwnTemplates, templatesSection } from './section.ts';

/** A copy of a layout as it is saved now. */
export async function createTemplate(
  context: Context,
  { name, layout_id, shared = false }: z.infer<typeof templateCreation>,
): Promise<number> {
  const { db, now, actor } = context;
  demand(actor, 'view_layouts');
  const { width, height, background, zones } = await loadItem(context, layoutsSection, layout_id);
  if ((await db.selectFrom('templates').select('id').execute()).length >= LIMITS.templatesPerAccount)
    throw new Refusal(409, 'limit_reached', { values: { max: LIMITS.templatesPerAccount } });

  await audit(context, 'create', 'templates', name);
  const canvas = JSON.stringify({ width, height, background, zones });
  const row = { account_id: actor.account.id, ...named(name), canvas, shared: flag(shared), created_at: now() };
  return (await db.insertInto('templates').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

export const templateRoutes: Route[] = [
  creationRoute(templatesSection, 'manage_templates', templateCreation, createTemplate),
  changeRoute(templatesSection, 'manage_templates', templateChange, async (context, id, fields) => {
    await demandOwnTemplates(context, [id]);
    const { name, shared } = { ...(await loadItem(context, templatesSection, id)), ...fields };
    await context.db
      .updateTable('templates')
      .set({ ...named(name), shared: flag(shared) })
      .where('id', '=', id)
      .execute();
    await audit(context, 'change', 'templates', name, { fields });
  }),
];
