import { expressionBuilder } from 'kysely';
import { type Layout, type LayoutChange, layout, layoutChange, type Zone } from '#contract/schemas/layout.ts';
import { referencesOfLayout } from '#domain/references.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import type { EditedSection } from '#server/kernel/sections/editing.ts';
import { contentFields, contentFiling, loadFiled } from '../content/description.ts';
import { checkNesting } from '../content/nesting.ts';
import { markDrafts, recordUses } from '../content/uses.ts';
import { recordFontUses } from '../fonts/uses.ts';
import { checkInteractions } from './interactions.ts';

const eb = expressionBuilder<Tables, 'layouts'>();

export const layoutsSection: EditedSection<Layout, LayoutChange> = {
  name: 'layouts',
  view: 'view_layouts',
  schema: layout,
  filing: contentFiling('layouts'),
  fields: () =>
    contentFields('layouts', {
      width: { kind: 'number', value: eb.ref('width'), sort: eb.ref('width') },
      height: { kind: 'number', value: eb.ref('height'), sort: eb.ref('height') },
    }),
  size: bytesIn('zones'),
  load: async (context, ids) =>
    (await loadFiled(context, 'layouts', ids)).map(({ filed, row: { width, height, background, zones } }) => ({
      ...filed,
      width,
      height,
      background,
      zones: JSON.parse(zones),
    })),

  editing: {
    add: 'add_layouts',
    creation: layoutChange.required({ name: true }),
    change: layoutChange,
    async save(context, id, { width, height, background, zones }) {
      if (!width && !height && !background && !zones) return;
      if (zones) {
        const before = context.db.selectFrom('layouts').select('zones').where('id', '=', id);
        checkInteractions(context.actor, JSON.parse((await before.executeTakeFirstOrThrow()).zones), zones);
      }
      const saved = await context.db
        .updateTable('layouts')
        .set({ width, height, background, zones: JSON.stringify(zones) })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow();
      const outside = (JSON.parse(saved.zones) as Zone[]).findIndex(
        (zone) => zone.x + zone.width > saved.width || zone.y + zone.height > saved.height,
      );
      if (outside >= 0) throw invalid(`zones.${outside}`, 'validation.zone_outside');
      if (zones) {
        const references = referencesOfLayout({ zones });
        await recordUses(context, 'layouts', id, references);
        if (references.playlists) await checkNesting(context, 'layouts', id);
        await recordFontUses(context, id, references.fonts);
      }
      await markDrafts(context, 'layouts', [id]);
    },
  },
};
