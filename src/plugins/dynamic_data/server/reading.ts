import { readFile } from 'node:fs/promises';
import { LIMITS, TABLE_LIMITS } from '#contract/limits.ts';
import { SHEET_FORMATS, type SheetFormat } from '#contract/sheets.ts';
import { decodeText } from '#server/kernel/platform/decode-text.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { type Cell, textOf } from '#server/kernel/sheets/table.ts';
import { readTable } from '#server/kernel/sheets/worker/reading.ts';
import type { Table } from '../schema.ts';
import { jsonTable } from './json-table.ts';
import { newsTable } from './news-table.ts';
import type { FeedTable } from './shape.ts';

function cut(text: string, length: number): string {
  const clean = text.replaceAll('\0', '').trim();
  return clean.length > length ? `${clean.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : clean;
}

/** Within the limits, with a text in every cell, and without columns that have no name or a repeated one. */
function fitted(table: FeedTable): FeedTable {
  const names = table.columns.map((column) => cut(column, LIMITS.textLength));
  const tooLarge = new Refusal(422, 'feed.too_large', { values: TABLE_LIMITS });
  if (names.length > TABLE_LIMITS.columns || table.rows.length > TABLE_LIMITS.rows) throw tooLarge;
  const kept = names.flatMap((name, index) => (name && names.indexOf(name) === index ? index : []));
  const rows = table.rows.map((row) => kept.map((index) => cut(row[index] ?? '', TABLE_LIMITS.cellLength)));
  if (Buffer.byteLength(JSON.stringify(rows)) > TABLE_LIMITS.bytes) throw tooLarge;
  return { ...table, columns: kept.map((index) => names[index] as string), rows };
}

/** A formula that was saved without its result shows as a spreadsheet's error would. */
function shownIn(cell: Cell = ''): string {
  return typeof cell === 'object' && 'broken' in cell && cell.text.startsWith('=') ? '#N/A' : textOf(cell);
}

/** Cells are taken as the sheet shows them, so a price keeps its decimals and its sign. */
function sheetTable(file: Buffer, encoding: string | undefined, formats: readonly SheetFormat[]): Table {
  const { columns, rows } = readTable(file, { formats, encoding, keys: [] });
  const shifted = rows.find(({ overflows }) => overflows);
  if (shifted) throw new Refusal(422, 'feed.overflow', { values: { row: shifted.row } });
  return fitted({
    columns,
    rows: rows.map(({ cells }) =>
      columns.map((column) => (Object.hasOwn(cells, column) ? shownIn(cells[column]) : '')),
    ),
  });
}

export async function uploadedTable(
  path: string,
  encoding: string | undefined,
  formats: readonly SheetFormat[],
): Promise<Table> {
  return sheetTable(await readFile(path), encoding, formats);
}

/** Told by content, because servers name types carelessly. */
export function feedTable(body: Buffer, encoding: string | undefined, path: string): FeedTable {
  const text = decodeText(body, encoding)?.trim();
  if (text === '') throw new Refusal(422, 'feed.empty');
  let table: FeedTable;
  if (text?.startsWith('<')) table = fitted(newsTable(text));
  else if (text && /^(\{|\[\s*[[{"\]\d])/.test(text)) table = fitted(jsonTable(text, path));
  // What is no text may be a workbook. If it is not, this asks for its encoding.
  else table = sheetTable(body, encoding, SHEET_FORMATS);
  if (!table.rows.some((row) => row.some(Boolean))) throw new Refusal(422, 'feed.empty');
  return table;
}
