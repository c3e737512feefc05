import type { Zone } from '#contract/schemas/layout.ts';
import { withoutMissing } from '#domain/references.ts';
import { textsLike } from '#server/kernel/database/sizes.ts';
import { idsOf } from '#server/kernel/dependents/links.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, wholeAccount } from '#server/kernel/gate/actor.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { markDrafts } from '../content/uses.ts';

/** Records the fonts that a layout uses now. They must exist. */
export async function recordFontUses(context: Context, layout_id: number, fonts: number[] = []): Promise<void> {
  await demandExisting(context, { name: 'fonts' }, fonts);
  await context.db.deleteFrom('font_uses').where('layout_id', '=', layout_id).execute();
  if (fonts.length === 0) return;
  await context.db
    .insertInto('font_uses')
    .values(fonts.map((font_id) => ({ font_id, layout_id })))
    .execute();
}

/** Sets every zone that uses these fonts in the standard one. Publications keep their own copies. */
export async function withdrawFonts(context: Context, fonts: number[]): Promise<void> {
  const whole = wholeAccount(context);
  const layouts = await idsOf(
    whole.db.selectFrom('font_uses').select('layout_id as id').distinct().where('font_id', 'in', fonts),
  );
  for await (const { id, text } of textsLike(whole.db, 'layouts', 'zones', '%', layouts)) {
    const left = withoutMissing(JSON.parse(text) as Zone[], (kind, used) => kind !== 'fonts' || !fonts.includes(used));
    await whole.db
      .updateTable('layouts')
      .set((eb) => ({ zones: JSON.stringify(left), version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
  }
  await markDrafts(whole, 'layouts', layouts);
  if (layouts.length > 0) await emit(context, 'layouts.changed', { ids: layouts, fields: ['zones'] });
}
