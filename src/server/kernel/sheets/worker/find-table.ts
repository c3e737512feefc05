import { SHEET_LIMITS } from '#contract/limits.ts';
import { type Cell, headingKey, type Layout, type Row, type Table, textOf } from '../table.ts';
import { Unreadable } from './unreadable.ts';

/** Both levels may have holes. */
type Cells = (Cell | undefined)[];

export interface Grid {
  name: string;
  rows: (Cells | undefined)[];
  hidden?: boolean;
  /** From CSV, where a stray separator shifts the values after it. */
  delimited?: boolean;
}

interface Headings {
  index: number;
  texts: string[];
  columns: (string | undefined)[];
  known: number;
}

function trimmed(cell: Cell | undefined): string {
  return cell === undefined ? '' : textOf(cell).trim();
}

/** With no heading known, it is the first row that is more than half as wide as most rows are. A title is not. */
function firstWideRow(rows: Grid['rows']): Headings | undefined {
  const lines = Array.from(rows.slice(0, SHEET_LIMITS.headingRows), (row) => Array.from(row ?? [], trimmed));
  const widths = lines.map((texts) => texts.filter(Boolean).length);
  const filled = widths.filter(Boolean).sort((a, b) => a - b);
  const index = widths.findIndex((width) => 2 * width > (filled[filled.length >> 1] ?? 0));
  const texts = lines[index];
  return texts && { index, texts, columns: texts.map((text) => text || undefined), known: widths[index] as number };
}

/** Titles and notes may come first, so this is the row near the top that names a key and the most columns. */
export function findHeadings(rows: Grid['rows'], { headings, keys }: Layout): Headings | undefined {
  if (!headings) return firstWideRow(rows);
  let best: Headings | undefined;
  for (const [index, row] of rows.slice(0, SHEET_LIMITS.headingRows).entries()) {
    const texts = Array.from(row ?? [], trimmed);
    const columns = texts.map((text) => headings.get(headingKey(text)));
    const known = new Set(columns.filter(Boolean)).size;
    if (keys.some((key) => columns.includes(key)) && known > (best?.known ?? 0))
      best = { index, texts, columns, known };
  }
  return best;
}

function* rowsBelow(grid: Grid, { index, texts, columns }: Headings): Generator<Row> {
  const twice = columns.findIndex((column, position) => column && columns.indexOf(column) < position);
  if (twice >= 0) throw new Unreadable('sheets.file.column_twice', { heading: texts[twice] as string });

  const wanted = columns.flatMap((column, position) => (column ? { column, position } : []));

  for (let at = index + 1; at < grid.rows.length; at++) {
    const line = grid.rows[at];
    // Files that were joined repeat their headings.
    if (!line || texts.every((text, position) => trimmed(line[position]) === text)) continue;
    const cells: Row['cells'] = {};
    for (const { column, position } of wanted) {
      const cell = line[position];
      const text = trimmed(cell);
      if (cell && text) cells[column] = typeof cell === 'string' ? text : { ...cell, text };
    }
    if (Object.keys(cells).length === 0) continue;
    const overflows = grid.delimited && line.length > texts.length && line.slice(texts.length).some(trimmed);
    yield { row: at + 1, cells, ...(overflows && { overflows }) };
  }
}

/** Sheets with the same columns continue one table. Any other is about something else, even if it has an `id`. */
export function findTable(grids: Grid[], layout: Layout): Table {
  const found = grids.flatMap((grid) => {
    const headings = grid.hidden ? undefined : findHeadings(grid.rows, layout);
    return headings ? [{ grid, headings, columns: headings.columns.filter((column) => column !== undefined) }] : [];
  });
  const [main] = found.toSorted((one, other) => other.headings.known - one.headings.known);
  if (!main && !layout.headings) throw new Unreadable('sheets.file.empty');
  if (!main) throw new Unreadable('sheets.file.no_key', { keys: layout.keys.map((key) => `“${key}”`).join(' / ') });
  const parts = found.filter(({ columns }) => main.columns.every((column) => columns.includes(column)));

  const rows: Row[] = [];
  for (const { grid, headings } of parts) {
    for (const row of rowsBelow(grid, headings)) {
      if (rows.push(parts.length > 1 ? { ...row, sheet: grid.name } : row) > SHEET_LIMITS.rows)
        throw new Unreadable('sheets.file.too_many_rows', { max: SHEET_LIMITS.rows });
    }
  }
  if (rows.length === 0) throw new Unreadable('sheets.file.no_rows');

  const { texts, columns } = main.headings;
  return {
    rows,
    columns: main.columns,
    ignored: {
      columns: texts.filter((text, position) => text && !columns[position]),
      sheets: found.filter((sheet) => !parts.includes(sheet)).map(({ grid }) => grid.name),
    },
  };
}
