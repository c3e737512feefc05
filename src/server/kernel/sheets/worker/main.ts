import { readFile, writeFile } from 'node:fs/promises';
import { pack } from '../../platform/spool.ts';
import { tellServer } from '../../workers/messages.ts';
import { type Layout, type Row, type Table, textOf, type Value, type Workbook } from '../table.ts';
import { writeExcel } from './excel.ts';
import { readTable } from './reading.ts';

/** In characters, with some for each cell's own weight. */
const BATCH = { length: 100_000, perCell: 30 };

/** The rows go ahead of the rest, in batches that are packed for a `Spool`. */
export async function read(file: string | Buffer, layout: Layout): Promise<Omit<Table, 'rows'>> {
  const { rows, ...table } = readTable(typeof file === 'string' ? await readFile(file) : file, layout);
  let [batch, length]: [Row[], number] = [[], 0];
  for (const row of rows) {
    batch.push(row);
    length += Object.values(row.cells).reduce((sum, cell) => sum + textOf(cell).length + BATCH.perCell, BATCH.perCell);
    if (length < BATCH.length) continue;
    await tellServer({ type: 'rows', rows: [pack(batch)] });
    [batch, length] = [[], 0];
  }
  await tellServer({ type: 'rows', rows: [pack(batch)] });
  return table;
}

export function write(path: string, workbook: Workbook, rows: Value[][] = []): Promise<void> {
  return writeFile(path, writeExcel(workbook, rows));
}
