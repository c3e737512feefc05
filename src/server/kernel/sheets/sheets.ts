import { SHEET_LIMITS } from '#contract/limits.ts';
import { Spool } from '../platform/spool.ts';
import { type Call, type Caps, defineWorker } from '../workers/run-worker.ts';
import type { Layout, Row, Table, Value, Workbook } from './table.ts';

export type BatchesOfRows = Iterable<Value[][]> | AsyncIterable<Value[][]>;

export const SHEET_CAPS: Caps = {
  lane: 'sheets',
  seconds: SHEET_LIMITS.workerSeconds,
  tooHeavy: 'sheets.file.too_slow',
  outOfMemory: 'sheets.file.out_of_memory',
};

const sheetWorker = defineWorker<typeof import('./worker/main.ts')>('sheet-worker', SHEET_CAPS);

/** The table in an .xls, .xlsx or CSV file, or a refusal that names the cause. `file` is a path, or a small file itself. */
export async function readSheet(file: string | Buffer, layout: Layout, call: Call): Promise<Table> {
  const rows: Row[] = [];
  const onRows = (batch: unknown[]): void => void rows.push(...(batch as Row[]));
  return { ...(await sheetWorker.run('read', [file, layout], { ...call, onRows })), rows };
}

/** The same for a file of any size: its rows are never all in memory as objects. */
export async function spoolSheet(
  file: string | Buffer,
  layout: Layout,
  call: Call,
): Promise<Omit<Table, 'rows'> & { rows: Spool<Row> }> {
  const rows = new Spool<Row>();
  const onRows = (batch: unknown[]): void => rows.add(batch as Row[]);
  return { ...(await sheetWorker.run('read', [file, layout], { ...call, onRows })), rows };
}

export function writeSheet(path: string, workbook: Workbook, rows: BatchesOfRows, call: Call): Promise<void> {
  return sheetWorker.run('write', [path, workbook], { ...call, rows });
}
