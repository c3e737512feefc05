import type { SheetFormat } from '#contract/sheets.ts';
import { fold } from '#domain/folding.ts';

/** A number comes with the text that its cell shows, and the column decides which it wants. */
export type Cell = string | { text: string; number: number } | { text: string; broken: true };

/** What to look for in a file. */
export interface Layout {
  formats: readonly SheetFormat[];
  /** Of CSV with no BOM. By default, UTF-8. */
  encoding?: string;
  /** Columns by `headingKey`. Without it, every heading is a column. */
  headings?: Map<string, string>;
  /** A table must have one of these columns, if there are `headings`. */
  keys: string[];
}

export interface Row {
  /** As a spreadsheet numbers it. */
  row: number;
  sheet?: string;
  /** By column, without the empty ones. */
  cells: Record<string, Cell>;
  /** A CSV line with more values than there are headings, so that they may be in the wrong columns. */
  overflows?: true;
}

export interface Table {
  columns: string[];
  ignored: { columns: string[]; sheets: string[] };
  rows: Row[];
}

export type Value = string | number | null | undefined;

export type BatchesOfRows = Iterable<Value[][]> | AsyncIterable<Value[][]>;

export interface Workbook {
  format: SheetFormat;
  /** The name of the first sheet. */
  title: string;
  headings: string[];
  /** For CSV: semicolons and decimal commas, as spreadsheets expect where numbers are written so. */
  decimalComma: boolean;
  /** Lines for a last sheet of their own. */
  notes?: { title: string; lines: string[] };
}

export function textOf(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.text;
}

/** `Time zone`, `time_zone` and `TIMEZONE*` are one heading. */
export function headingKey(heading: string): string {
  return fold(heading).replace(/[^\p{L}\p{N}]/gu, '');
}

/** With a decimal point or comma. Grouped digits are not read, because `1.234` could then be two things. */
export function numberOf(cell: Cell): number | undefined {
  if (typeof cell !== 'string') return 'number' in cell ? cell.number : undefined;
  const plain = cell
    .normalize('NFKC')
    .replace(/^[−–]/, '-')
    .replace(/\s{0,9}°$/, '')
    .replace(',', '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?$/i.test(plain) ? Number(plain) : undefined;
}
