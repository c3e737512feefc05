import { FIELD_COLUMN } from '#contract/device-fields.ts';
import type { Resource, Targeting } from '#contract/schemas/section.ts';
import type { ExportOptions } from '#contract/schemas/sheet.ts';
import { isAlone } from '../database/driver.ts';
import type { Context } from '../gate/actor.ts';
import { batches, inOrderOf, oneAhead, SMALL_BATCH } from '../platform/batches.ts';
import { pause } from '../platform/pacing.ts';
import { resolveTargets, withSubfolders } from '../sections/listing.ts';
import type { Section } from '../sections/section.ts';
import type { Sheet } from './description.ts';
import { offerDownload } from './downloads.ts';
import type { Value } from './table.ts';
import type { Work } from './work.ts';

async function idsInOrder(
  context: Context,
  section: Section,
  { resources, selection }: Targeting,
  options: ExportOptions,
): Promise<number[]> {
  const reach = selection && options.subfolders ? withSubfolders(selection) : selection;
  const ids = await resolveTargets(context, section, { resources, selection: reach }, options);
  if (selection || !options.sort) return ids;
  const chosen = new Set(ids);
  const all = await resolveTargets(context, section, { selection: withSubfolders({}) }, options);
  return all.filter((id) => chosen.has(id));
}

/** Writes the items into a file, and gives the address from which it can be fetched for a few minutes. */
export async function exportItems(
  context: Context,
  section: Section,
  sheet: Sheet<Resource>,
  targets: Targeting,
  options: ExportOptions,
  { t, decimalComma, progress, signal }: Work,
): Promise<{ count: number; url: string }> {
  const ids = await idsInOrder(context, section, targets, options);
  const all = await sheet.columns(context, t);
  const known = new Map(Object.entries(all));
  // A table also has columns that no sheet can hold, such as thumbnails.
  const names = [...new Set(options.columns ?? known.keys())];
  const columns = names.flatMap((name) => known.get(name) ?? []);
  const { importing } = sheet;
  if (
    importing &&
    names.some((name) => known.has(name) && (name in importing.columns || name.startsWith(FIELD_COLUMN)))
  )
    columns.push({ heading: 'sheets.columns.stamp', value: (item) => importing.stamp(item, all) });

  const load = (await sheet.loader?.(context)) ?? ((some: number[]) => section.load(context, some));
  let count = 0;
  async function* loaded(): AsyncGenerator<Resource[]> {
    for await (const batch of batches(ids, SMALL_BATCH)) yield inOrderOf(batch, await load(batch));
  }
  async function* rows(): AsyncGenerator<Value[][]> {
    for await (const items of oneAhead(loaded(), () => isAlone(context.db))) {
      const values: Value[][] = [];
      for (const item of items) {
        await pause();
        values.push([item.id, ...columns.map((column) => column.value(item))]);
      }
      yield values;
      count += values.length;
      progress(count, ids.length);
    }
  }
  const { format } = options;
  const headings = [
    t('sheets.columns.id'),
    ...columns.map(({ heading }) => (typeof heading === 'string' ? t(heading) : heading.own)),
  ];
  const workbook = { format, title: t(sheet.title), headings, decimalComma };
  const name = `${section.name}-${new Date(context.now()).toISOString().slice(0, 10)}`;
  const url = await offerDownload(context, { name, workbook, rows: rows() }, signal);
  return { count, url };
}
