import { TABLE_LIMITS } from '#contract/limits.ts';
import type { RevisedTable, Table } from '../schema.ts';

/** A change of columns says what each was called when it was last saved, so that zones can follow. */
export type TableEdit = Table & Partial<RevisedTable>;

function formerOf({ columns, former_columns }: TableEdit): (string | null)[] {
  return former_columns?.length ? former_columns : columns;
}

function revised(columns: string[], rows: string[][], former: (string | null)[]): TableEdit {
  return { columns, rows, former_columns: former.every((name, index) => name === columns[index]) ? [] : former };
}

export function withHeading(table: TableEdit, index: number, name: string): TableEdit {
  return revised(table.columns.with(index, name), table.rows, formerOf(table));
}

export function withRow({ columns, rows }: Table): Table {
  return { columns, rows: [...rows, columns.map(() => '')] };
}

export function withColumn(table: TableEdit, nameOf: (number: number) => string): TableEdit {
  const { columns, rows } = table;
  let number = columns.length + 1;
  while (columns.includes(nameOf(number))) number++;
  return revised(
    [...columns, nameOf(number)],
    rows.map((row) => [...row, '']),
    [...formerOf(table), null],
  );
}

export function withoutColumn(table: TableEdit, index: number): TableEdit {
  const rows = table.rows.map((row) => row.toSpliced(index, 1));
  return revised(table.columns.toSpliced(index, 1), rows, formerOf(table).toSpliced(index, 1));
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

/** The rows of `edited` under the columns that are `saved` now. A column that it does not know keeps its saved values. */
export function rowsUnder(saved: Table, edited: Table): string[][] {
  const places = saved.columns.map((name, x) => {
    const renamed =
      saved.columns.length === edited.columns.length && !saved.columns.includes(edited.columns[x] as string);
    return edited.columns.includes(name) || !renamed ? edited.columns.indexOf(name) : x;
  });
  return edited.rows.map((row, y) => places.map((place, x) => row[place] ?? saved.rows[y]?.[x] ?? ''));
}
