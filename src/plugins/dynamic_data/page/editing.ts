import { TABLE_LIMITS } from '#contract/limits.ts';
import type { Table } from '../schema.ts';

export function withRow({ columns, rows }: Table): Table {
  return { columns, rows: [...rows, columns.map(() => '')] };
}

export function withColumn({ columns, rows }: Table, nameOf: (number: number) => string): Table {
  let number = columns.length + 1;
  while (columns.includes(nameOf(number))) number++;
  return { columns: [...columns, nameOf(number)], rows: rows.map((row) => [...row, '']) };
}

export function withoutColumn({ columns, rows }: Table, index: number): Table {
  return { columns: columns.toSpliced(index, 1), rows: rows.map((row) => row.toSpliced(index, 1)) };
}

/** Cells as spreadsheets copy them: tabs and line breaks between, and quotes around one that holds either. */
export function copiedCells(text: string): string[][] {
  const lines: string[][] = [[]];
  const source = `${text.replace(/\r\n?/g, '\n').replace(/\n$/, '')}\n`;
  for (const [, quoted, plain = '', end] of source.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    lines.at(-1)?.push(quoted === undefined ? plain : quoted.replaceAll('""', '"'));
    if (end === '\n') lines.push([]);
  }
  return lines.slice(0, -1);
}

/** Puts cells in from a place on. Rows are added as needed. Undefined if they would not fit. */
export function withCells({ columns, rows }: Table, top: number, left: number, cells: string[][]): Table | undefined {
  const length = Math.max(rows.length, top + cells.length);
  if (length > TABLE_LIMITS.rows || cells.some((line) => left + line.length > columns.length)) return undefined;
  return {
    columns,
    rows: Array.from({ length }, (_, y) => columns.map((_, x) => cells[y - top]?.[x - left] ?? rows[y]?.[x] ?? '')),
  };
}
