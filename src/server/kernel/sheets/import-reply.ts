import { Readable } from 'node:stream';
import type { ImportReply, ImportRow } from '#contract/schemas/sheet.ts';
import type { Translate } from '#contract/texts.ts';
import { groupedBy } from '../platform/batches.ts';
import { Spool } from '../platform/spool.ts';
import type { CheckedRow } from './description.ts';
import type { Imported } from './importing.ts';

/** With a limit, the rows that need a look come first: errors, then edits that meet newer values, then changes. */
async function* chosen(rows: Imported['rows'], limit: number | undefined): AsyncGenerator<CheckedRow[]> {
  if (limit === undefined) return yield* rows;
  if (limit === 0) return;
  const ranks = Array.from({ length: 5 }, () => new Spool<CheckedRow>());
  for await (const batch of rows) {
    const byRank = groupedBy(batch, ({ faults, conflicts, action, newer, emptied }) =>
      [faults.length > 0, conflicts.length > 0, action !== 'none', newer.length + emptied.length > 0, true].indexOf(
        true,
      ),
    );
    for (const [rank, spool] of ranks.entries()) if (spool.length < limit) spool.add(byRank.get(rank) ?? []);
  }
  let left = limit;
  for (const spool of ranks)
    for await (const batch of spool) {
      if (left <= 0) return;
      yield batch.slice(0, left);
      left -= batch.length;
    }
}

/** An `ImportReply` as JSON, in pieces: 100,000 rows in one would keep every other request waiting. */
export function streamImportReply(
  { rows, counts, cells, columns, ignored, resources }: Imported,
  t: Translate,
  limit?: number,
): Readable {
  const summary: Omit<ImportReply, 'rows'> = { success: true, counts, cells, columns, ignored, resources };
  const worded = ({ faults, ...row }: CheckedRow): ImportRow =>
    Object.assign(row, {
      errors: faults.map(({ field, text, values }) => ({ column: field, message: t(text, values) })),
    });

  async function* pieces(): AsyncGenerator<string> {
    yield `${JSON.stringify(summary).slice(0, -1)},"rows":[`;
    let comma = '';
    for await (const batch of chosen(rows, limit)) {
      yield comma + JSON.stringify(batch.map(worded)).slice(1, -1);
      comma = ',';
    }
    yield ']}';
  }
  return Readable.from(pieces());
}
