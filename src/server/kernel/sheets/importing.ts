import { LANGUAGES } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Resource } from '#contract/schemas/section.ts';
import type { ImportReply } from '#contract/schemas/sheet.ts';
import { readEarly } from '../database/read-early.ts';
import { type Context, demand } from '../gate/actor.ts';
import { transact } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { textsIn } from '../platform/texts.ts';
import { demandExisting, loadItems } from '../sections/listing.ts';
import type { Section } from '../sections/section.ts';
import type { CheckedRow, Importing, ImportPlan, PlanOptions } from './description.ts';
import { spoolSheet } from './sheets.ts';
import { STAMP } from './stamp.ts';
import { headingKey, type Table } from './table.ts';
import type { Work } from './work.ts';

export interface Imported extends Omit<Table, 'rows'>, Pick<ImportReply, 'counts' | 'cells'>, Pick<ImportPlan, 'rows'> {
  /** The first of the items that were added. */
  resources: Resource[];
}

function headingsOf({ columns }: Importing<Resource>, own: Record<string, string[]> = {}): Map<string, string> {
  const languages = LANGUAGES.map(textsIn);
  return new Map([
    ...Object.entries(columns).flatMap(([column, { heading, aliases }]) => {
      const spellings = languages.flatMap((t) => [t(heading), ...(aliases ? t(aliases).split(',') : [])]);
      return [column, ...spellings].map((spelling) => [headingKey(spelling), column] as const);
    }),
    ...Object.entries(own).flatMap(([column, names]) => names.map((name) => [headingKey(name), column] as const)),
    ...Object.keys(own).map((column) => [headingKey(column), column] as const),
    ...languages.map((t) => [headingKey(t('sheets.columns.stamp')), STAMP] as const),
  ]);
}

function refusalOf(faulty: CheckedRow[], count: number): Refusal {
  const faults = faulty.flatMap(({ row, sheet = 'rows', faults }) =>
    faults.map((fault) => ({ ...fault, field: `${sheet}.${row}.${fault.field}` })),
  );
  return new Refusal(400, 'invalid', { text: 'sheets.import.refused', values: { count }, faults });
}

/** Reads and checks a file. Unless it is a preview, applies all of its rows or none. */
export async function importFile(
  context: Context,
  section: Section,
  importing: Importing<Resource>,
  { file, preview, ...options }: PlanOptions & { file: string | Buffer; preview?: boolean },
  { progress, signal }: Work,
): Promise<Imported> {
  demand(context.actor, importing.permission);
  const headings = headingsOf(importing, await importing.ownColumns?.(context));
  const layout = { formats: context.settings.IMPORT_FORMATS, headings, keys: importing.keys };
  const read = await spoolSheet(
    file,
    { ...layout, encoding: options.encoding },
    { account: context.actor.account.id, signal },
  );
  const table = { ...read, columns: read.columns.filter((column) => column !== STAMP) };

  // Checking is the first half of the way, and applying the second.
  const total = table.rows.length;
  const { rows, tally, changing, apply } = await importing.plan(context, table, options, (done, of) =>
    progress(Math.floor((done / of) * total * (preview ? 1 : 0.5)), total),
  );
  const { faulty, ...totals } = tally;
  if (preview) return { ...table, ...totals, rows, resources: [] };

  if (faulty.length > 0) throw refusalOf(faulty, totals.counts.faulty);
  // One may have been deleted since the rows were checked.
  const demandStillThere = await readEarly(context, (reader) => demandExisting(reader, section, changing));
  const ids = await transact(context, async (inner) => {
    await demandStillThere(inner);
    const added = await apply(inner, (done, of) => progress(Math.floor(((1 + done / of) * total) / 2), total));
    // The last moment at which hanging up undoes it all.
    progress(total, total);
    return added;
  });
  const added = await loadItems(context, section, ids.slice(0, LIMITS.pageSize.max));
  return { ...table, ...totals, rows, resources: added.map((item) => section.schema.parse(item)) };
}
