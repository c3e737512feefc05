import { writeFile } from 'node:fs/promises';
import { SHEET_LIMITS } from '#contract/limits.ts';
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

/** CSV is written as its rows come, which costs less than copying them to a worker. It takes its turn all the same. */
export function writeSheet(path: string, workbook: Workbook, rows: BatchesOfRows, call: Call): Promise<void> {
  if (workbook.format === 'csv')
    return inLane(cpuLane(SHEET_CAPS.lane), call, () =>
 writeFile(path, printCsv(workbook, rows), { signal: call.signal }).catch((error: unknown) =>
 Promise.reject(call.signal?.aborted ? cancelled() : error)));
  return sheetWorker.run('write', [path, workbook], { ...call, rows });
}
