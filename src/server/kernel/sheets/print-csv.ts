import { pause } from '../platform/pacing.ts';
import type { BatchesOfRows, Value, Workbook } from './table.ts';

/** A spreadsheet would run such a value. An apostrophe keeps it text, and one more keeps an apostrophe of its own. */
export const FORMULA = /^'*[=+\-@\t\r]/;
/** In characters. */
const PIECE = 200_000;

/** A CSV file in pieces, so that it is never all in memory. */
export async function* printCsv({ headings, decimalComma }: Workbook, rows: BatchesOfRows): AsyncGenerator<string> {
  function print(value: Value): string {
    if (typeof value === 'number') return decimalComma ? String(value).replace('.', ',') : String(value);
    if (!value) return '';
    // All text is quoted, so that a program that guesses another separator cannot find a formula inside it.
    return `"${FORMULA.test(value) ? "'" : ''}${value.includes('"') ? value.replaceAll('"', '""') : value}"`;
  }
  const lineOf = (row: Value[]): string => `${row.map(print).join(decimalComma ? ';' : ',')}\r\n`;

  // Without the mark, Excel reads the file in the machine's own code page.
  let piece = `\uFEFF${lineOf(headings)}`;
  for await (const batch of rows)
    for (const row of batch) {
      piece += lineOf(row);
      await pause();
      if (piece.length < PIECE) continue;
      yield piece;
      piece = '';
    }
  yield piece;
}
