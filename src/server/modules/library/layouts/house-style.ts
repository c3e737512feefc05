import { z } from 'zod';
import { success } from '#contract/schemas/basics.ts';
import { type HouseStyle, houseStyle } from '#contract/schemas/house-style.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { changesBetween } from '#server/kernel/events/changes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, meets } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';

const COLOURS = ['primary_colour', 'secondary_colour'] as const;

/** Until it has chosen, an account has the colours of its own brand. One that it only inherits is another company's. */
async function storedStyle({ db }: Context): Promise<HouseStyle> {
  const chosen = await db
    .selectFrom('house_styles')
    .select(['logo_id', ...COLOURS])
    .executeTakeFirst();
  if (chosen) return chosen;
  const brand = await db.selectFrom('brands').select(COLOURS).executeTakeFirst();
  return { logo_id: null, primary_colour: null, secondary_colour: null, ...brand };
}

async function isUsableImage({ db, actor }: Context, id: number): Promise<boolean> {
  const images = db.selectFrom('media').select('id').where('kind', '=', 'image').where('deleted_at', 'is', null);
  return meets(actor, 'view_media') && (await images.where('id', '=', id).executeTakeFirst()) !== undefined;
}

export async function houseStyleOf(context: Context): Promise<HouseStyle> {
  const style = await storedStyle(context);
  return style.logo_id && (await isUsableImage(context, style.logo_id)) ? style : { ...style, logo_id: null };
}

async function changeStyle(context: Context, fields: Partial<HouseStyle>): Promise<void> {
  if (fields.logo_id && !(await isUsableImage(context, fields.logo_id))) throw invalid('logo_id', 'validation.logo');
  const before = await storedStyle(context);
  const style = { ...before, ...fields };
  await context.db
    .insertInto('house_styles')
    .values({ account_id: context.actor.account.id, ...style })
    .onConflict((conflict) => conflict.column('account_id').doUpdateSet(style))
    .execute();
  await emit(context, 'houseStyle.changed', { label: '', fields, changes: changesBetween(before, fields) });
}

export const houseStyleRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/house-style',
    summary: "The logo and colours that the account's starters take",
    access: ['add_layouts', 'manage_templates'],
    reply: z.object({ resource: houseStyle }),
    handle: async (context) => ({ resource: await houseStyleOf(context) }),
  }),

  route({
    method: 'PUT',
    path: '/house-style',
    summary: 'Change that logo or those colours. What is left out stays, and so do existing layouts',
    access: 'manage_templates',
    body: houseStyle.partial(),
    reply: success.extend({ resource: houseStyle }),
    handle: (context, { body }) =>
      withAccountLock(context, async (inner) => {
        await changeStyle(inner, body);
        return { ...DONE, resource: await houseStyleOf(inner) };
      }),
  }),
];
