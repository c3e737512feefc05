import { type RowMatch, rowMatcher } from '#domain/row-match.ts';
import { PLACEHOLDER } from '../placeholder.ts';
import type { Table, TableSource } from '../schema.ts';

export function matchingRows({ columns, rows }: Table, zone: RowMatch): string[][] {
  return rows.filter(rowMatcher(columns, zone));
}

/** A value is put in once, so braces inside it stay as they are. So do those around anything but a column's name. */
export function filledIn(template: string, { columns, retired }: Omit<TableSource, 'rows'>, row: string[]): string {
  return template.replace(
    PLACEHOLDER,
    (whole, name: string) => row[columns.indexOf(name.trim())] ?? (retired?.includes(name.trim()) ? '' : whole),
  );
}

/** Amounts line up at their ends. */
export function isNumeric(cells: string[]): boolean {
  return cells.some(Boolean) && cells.every((cell) => !cell || /^[^\p{L}\d]{0,3}\d[\d\s.,']*[^\d]{0,4}$/u.test(cell));
}

/** By the clock, so that screens side by side turn their pages together. Pages are filled evenly. */
export function pageOfRows<Row>(rows: Row[], fitting: number, turn: number): Row[] {
  const pages = Math.ceil(rows.length / Math.max(fitting, 1)) || 1;
  const start = (page: number): number => Math.ceil((page * rows.length) / pages);
  return rows.slice(start(turn % pages), start((turn % pages) + 1));
}
