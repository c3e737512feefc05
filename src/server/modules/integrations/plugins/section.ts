import { sql } from 'kysely';
import type { z } from 'zod';
import { permissionTo } from '#contract/content.ts';
import { id } from '#contract/schemas/basics.ts';
import { type Filed, type FiledChange, filed, filedFields } from '#contract/schemas/filed.ts';
import { bytesIn } from '#server/kernel/database/sizes.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { EditedSection } from '#server/kernel/sections/editing.ts';
import { contentFields, contentFiling, loadFiled } from '#server/modules/library/index.ts';
import { pollSoon } from '../services/services.ts';
import { withholdItems } from './given.ts';
import { findItem, itemOf, storeItem } from './items.ts';
import type { Plugin } from './plugin.ts';
import { removeSources } from './sources.ts';

export type PluginChange = FiledChange & Record<string, unknown> & { service_id?: number | null };

function pick(from: object, names: string[]): object {
  return Object.fromEntries(
    Object.entries(from).filter(([name, value]) => names.includes(name) && value !== undefined),
  );
}

/** A plugin's items as a section. */
export function sectionOf(plugin: Plugin): EditedSection<Filed, PluginChange> & { plugin: Plugin } {
  const { name, fields, extra, service } = plugin;
  const own = { ...fields.shape, ...(service && { service_id: id.nullable() }) };
  const change = filedFields.extend(own).partial();
  const names = Object.keys(fields.shape);

  async function save(context: Context, itemId: number, given: PluginChange): Promise<void> {
    const before = await findItem(context, plugin, itemId);
    const { service_id = before.service_id } = given;
    const item = { ...before, service_id, document: { ...before.document, ...pick(given, names) } };
    if (service && service_id !== null) await pollSoon(context, service_id, service.type);
    await storeItem(context, plugin, {
      ...item,
      document: (await plugin.save?.(context, item, before)) ?? item.document,
    });
  }

  const filing = contentFiling(name);
  return {
    name,
    plugin,
    view: `view_${name}`,
    schema: filed.extend({ ...own, ...extra?.schema.shape }) as z.ZodType as z.ZodType<Filed>,
    filing: {
      ...filing,
      async onTrash(context, ids) {
        await filing.onTrash?.(context, ids);
        await withholdItems(context, name, ids, 1);
      },
      async onRestore(context, ids) {
        await filing.onRestore?.(context, ids);
        await withholdItems(context, name, ids, 0);
      },
      onPurge: (platform, ids) => removeSources(platform, name, ids),
    },
    fields: () => contentFields(name),
    operations: plugin.operations,
    excerpting: plugin.excerpting,
    size: sql`${bytesIn('document')} + ${extra?.size ?? sql.lit(0)}`,
    async load(context, ids) {
      const found = await loadFiled(context, name, ids);
      const items = found.map(({ row }) => itemOf(plugin, row));
      const extras = await extra?.load(context, items);
      return found.map(({ filed, row }, index) => ({
        ...pick(items[index]?.document ?? {}, names),
        ...extras?.[index],
        ...filed,
        service_id: row.service_id,
      }));
    },
    editing: {
      add: permissionTo('add', name),
      creation: change.extend({ name: filedFields.shape.name }) as z.ZodType<PluginChange & { name: string }>,
      change: change as z.ZodType<PluginChange>,
      save,
    },
  };
}
