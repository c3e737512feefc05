import { writeFile } from 'node:fs/promises';
import { SECOND } from '#contract/constants.ts';
import { SHEET_LIMITS } from '#contract/limits.ts';
import { Refusal } from '../platform/refusal.ts';
import { type Packed, Spool } from '../platform/spool.ts';
import { cancelled, cpuLane, inLane } from '../workers/lanes.ts';
import { type Call, type Caps, defineWorker } from '../workers/run-worker.ts';
import { printCsv } from './print-csv.ts';
import type { BatchesOfRows, Layout, Row, Table, Workbook } from './table.ts';

export const SHEET_CAPS: Caps = {
  lane: 'sheets',
  seconds: SHEET_LIMITS.workerSeconds,
  tooHeavy: 'sheets.file.too_slow',
  outOfMemory: 'sheets.file.out_of_memory',
};

const sheetWorker = defineWorker<typeof import('./worker/main.ts')>('sheet-worker', SHEET_CAPS);

/** The table in an .xls, .xlsx or CSV file, or a refusal that names the cause. `file` is a path, or a small file itself. */
export async function readSheet(file: string | Buffer, layout: Layout, call: Call): Promise<Table> {
  const table = await spoolSheet(file, layout, call);
  const rows: Row[] = [];
  for await (const batch of table.rows) rows.push(...batch);
  return { ...table, rows };
}

/** The same for a file of any size: its rows are never all in memory as objects. */
export async function spoolSheet(
  file: string | Buffer,
  layout: Layout,
  call: Call,
): Promise<Omit<Table, 'rows'> & { rows: Spool<Row> }> {
  const rows = new Spool<Row>();
  const onRows = ([batch]: unknown[]): void => rows.addPacked(batch as Packed);
  return { ...(await sheetWorker.run('read', [file, layout], { ...call, onRows })), rows };
}

/** CSV is written as its rows come, which costs less than copying them to a worker. It has a worker's time. */
async function* csvPieces(workbook: Workbook, rows: BatchesOfRows, call: Call & Caps): AsyncGenerator<string> {
  const { signal, seconds, tooHeavy: text } = call;
  const deadline = performance.now() + seconds * SECOND;
  for await (const piece of printCsv(workbook, rows)) {
    if (signal?.aborted) throw cancelled();
    if (performance.now() > deadline) throw new Refusal(413, 'too_large', { text, values: { seconds } });
    yield piece;
  }
}

export function writeSheet(path: string, workbook: Workbook, rows: BatchesOfRows, call: Call): Promise<void> {
  if (workbook.format !== 'csv') return sheetWorker.run('write', [path, workbook], { ...call, rows });
  const capped = { ...SHEET_CAPS, ...call };
  return inLane(cpuLane(capped.lane), capped, () => writeFile(path, csvPieces(workbook, rows, capped)));
}
