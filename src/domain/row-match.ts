import { keysIn } from './device-fields.ts';
import { fold } from './folding.ts';

/** How a zone picks its rows of a table. With no column, it takes all. */
export interface RowMatch {
  match_column: string;
  match_value: string;
}

/** For a preview with no device: in place of a device's field it matches the first value in the column. */
export function sampleMatch({ columns, rows }: { columns: string[]; rows: string[][] }, match: RowMatch): RowMatch {
  if (keysIn(match.match_value).length === 0) return match;
  const index = columns.indexOf(match.match_column);
  return { ...match, match_value: rows.find((row) => row[index]?.trim())?.[index] ?? '' };
}

/** With the column gone, no row is known to be this shop's. */
export function rowMatcher(columns: string[], { match_column, match_value }: RowMatch): (row: string[]) => boolean {
  const [index, wanted] = [columns.indexOf(match_column), fold(match_value)];
  return (row) => !match_column || (index >= 0 && fold(row[index] ?? '') === wanted);
}
