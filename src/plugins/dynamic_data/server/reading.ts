import { LIMITS, TABLE_LIMITS } from '#contract/limits.ts';
import { SHEET_FORMATS, type SheetFormat } from '#contract/sheets.ts';
import { decodeAnswer } from '#server/platform/outside/decoding.ts';
import type { Fetched } from '#server/platform/outside/guarded-fetch.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { readSheet } from '#server/sheets/sheets.ts';
import { textOf } from '#server/sheets/table.ts';
import type { Table } from '../schema.ts';
import { jsonTable } from './json-table.ts';
import { newsTable } from './news-table.ts';

function cut(text: string, length: number): string {
  const clean = text.replaceAll('\0', '').trim();
  return clean.length > length ? `${clean.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : clean;
}

/** Within the limits, with a text in every cell, and without columns that have no name or a repeated one. */
function fitted(table: Table): Table {
  const names = table.columns.map((column) => cut(column, LIMITS.textLength));
  const tooLarge = new Refusal(422, 'feed.too_large', { values: TABLE_LIMITS });
  if (names.length > TABLE_LIMITS.columns || table.rows.length > TABLE_LIMITS.rows) throw tooLarge;
  const kept = names.flatMap((name, index) => (name && names.indexOf(name) === index ? index : []));
  const rows = table.rows.map((row) => kept.map((index) => cut(row[index] ?? '', TABLE_LIMITS.cellLength)));
  if (Buffer.byteLength(JSON.stringify(rows)) > TABLE_LIMITS.bytes) throw tooLarge;
  return { columns: kept.map((index) => names[index] as string), rows };
}

/** Cells are taken as the sheet shows them, so a price keeps its decimals and its sign. */
export async function sheetTable(file: Uint8Array, formats: readonly SheetFormat[] = SHEET_FORMATS): Promise<Table> {
  const { columns, rows } = await readSheet(file, { formats, keys: [] });
  const shifted = rows.find(({ overflows }) => overflows);
  if (shifted) throw new Refusal(422, 'feed.overflow', { values: { row: shifted.row } });
  return fitted({
    columns,
    rows: rows.map(({ cells }) =>
      columns.map((column) => (Object.hasOwn(cells, column) ? textOf(cells[column] ?? '') : '')),
    ),
  });
}

/** Told by content, because servers name types carelessly. */
export async function feedTable(answer: Fetched, path: string): Promise<Table> {
  const text = decodeAnswer(answer).trim();
  if (!text) throw new Refusal(422, 'feed.empty');
  const json = /^(\{|\[\s*[[{"\]\d])/.test(text);
  const table = json
    ? fitted(jsonTable(text, path))
    : text.startsWith('<')
      ? fitted(newsTable(text))
      : await sheetTable(answer.body);
  if (!table.rows.some((row) => row.some(Boolean))) throw new Refusal(422, 'feed.empty');
  return table;
}
