import { LANGUAGES } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Resource } from '#contract/schemas/section.ts';
import type { ImportOptions } from '#contract/schemas/sheet.ts';
import { type Context, demand } from '../gate/actor.ts';
import { transact } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { textsIn } from '../platform/texts.ts';
import { loadItems } from '../sections/listing.ts';
import type { Section } from '../sections/section.ts';
import type { CheckedRow, Importing } from './description.ts';
import { readSheet } from './sheets.ts';
import { STAMP } from './stamp.ts';
import { headingKey, type Table } from './table.ts';
import type { Work } from './work.ts';

export interface Imported extends Omit<Table, 'rows'> {
  rows: CheckedRow[];
  /** The first of the items that were added. */
  resources: Resource[];
}

/** How many faulty rows a refusal names. The preview has them all. */
const ROWS_NAMED = 20;

function headingsOf({ columns }: Importing<Resource>): Map<string, string> {
  const languages = LANGUAGES.map(textsIn);
  return new Map([
    ...Object.entries(columns).flatMap(([column, { heading, aliases }]) => {
      const spellings = languages.flatMap((t) => [t(heading), ...(aliases ? t(aliases).split(',') : [])]);
      return [column, ...spellings].map((spelling) => [headingKey(spelling), column] as const);
    }),
    ...languages.map((t) => [headingKey(t('sheets.columns.stamp')), STAMP] as const),
  ]);
}

function refuseFaulty(rows: CheckedRow[]): void {
  const faulty = rows.filter(({ faults }) => faults.length > 0);
  if (faulty.length === 0) return;
  const faults = faulty
    .slice(0, ROWS_NAMED)
    .flatMap(({ row, sheet = 'rows', faults }) =>
      faults.map((fault) => ({ ...fault, field: `${sheet}.${row}.${fault.field}` })),
    );
  throw new Refusal(400, 'invalid', { text: 'sheets.import.refused', values: { count: faulty.length }, faults });
}

/** Reads and checks a file. Unless it is a preview, applies all of its rows or none. */
export async function importFile(
  context: Context,
  section: Section,
  importing: Importing<Resource>,
  { file, preview, ...options }: ImportOptions & { file: string | Buffer; preview?: boolean },
  { progress, signal }: Work,
): Promise<Imported> {
  demand(context.actor, importing.permission);
  const layout = { formats: context.settings.IMPORT_FORMATS, headings: headingsOf(importing), keys: importing.keys };
  const read = await readSheet(
    file,
    { ...layout, encoding: options.encoding },
    { account: context.actor.account.id, signal },
  );
  const table = { ...read, columns: read.columns.filter((column) => column !== STAMP) };

  // Checking is the first half of the way, and applying the second.
  const total = table.rows.length;
  const { rows, apply } = await importing.plan(context, section, table, options, (done, of) =>
    progress(Math.floor((done / of) * total * (preview ? 1 : 0.5)), total),
  );
  if (preview) return { ...table, rows, resources: [] };

  refuseFaulty(rows);
  const ids = await transact(context, async (inner) => {
    const added = await apply(inner, (done, of) => progress(Math.floor(((1 + done / of) * total) / 2), total));
    // The last moment at which hanging up undoes it all.
    progress(total, total);
    return added;
  });
  const added = await loadItems(context, section, ids.slice(0, LIMITS.pageSize.max));
  return { ...table, rows, resources: added.map((item) => section.schema.parse(item)) };
}
