import { guessColumns, isKnownHeading, looksLikePrice } from '#domain/menu-columns.ts';
import type { MenuSection } from '../schema.ts';
import { sectionsOfTable } from '../table.ts';
import { type Cell, isBlank, isItem, type Line, linesOf, newItem, sectionAround, withCell } from './lines.ts';

const isFilled = (cell: string | undefined): boolean => Boolean(cell);

/** Rows with no headings: columns of amounts are prices, and the others are [section,] name and description, in that order. */
function sectionsByContent(rows: string[][]): MenuSection[] {
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, index) => String(index));
  const cellsOf = (column: string): string[] => rows.map((row) => row[Number(column)] ?? '').filter(Boolean);
  const used = columns.filter((column) => cellsOf(column).length > 0);
  const prices = used.filter(
    (column, place) => place > 0 && 2 * cellsOf(column).filter(looksLikePrice).length >= cellsOf(column).length,
  );
  const texts = used.filter((column) => !prices.includes(column));
  const [first = '', second] = texts;
  // Sections repeat, or are named only where they begin.
  const isSectioned =
    texts.length > 2 || (second !== undefined && new Set(cellsOf(first)).size < cellsOf(second).length);
  const [section = '', name = '', description = ''] = isSectioned ? texts : ['', ...texts];

  // A name by itself, at the top or after an empty row, heads the rows below.
  const isTitle = (row: string[], index: number): boolean =>
    prices.length > 0 &&
    row.filter(isFilled).length === 1 &&
    isFilled(row[Number(name)]) &&
    !rows[index - 1]?.some(isFilled) &&
    Boolean(rows[index + 1]?.some(isFilled));
  const titled = rows.map((row, index) =>
    !section && isTitle(row, index) ? [...columns.map(() => ''), row[Number(name)] as string] : row,
  );
  const chosen = { section: section || 'title', name, description, prices, sold_out: '' };
  return sectionsOfTable({ columns: [...columns, 'title'], rows: titled }, chosen).map((one) => ({
    ...one,
    price_headings: [],
  }));
}

function sectionsIn(cells: string[][]): MenuSection[] {
  const [columns = [], ...rows] = cells;
  const isOverPrices = columns.every(isFilled) && Boolean(rows[0]?.slice(0, columns.length).some(looksLikePrice));
  // Only single words count, or a first row of "Energy drink" at "market price" would be taken for headings.
  const known = columns.filter((cell) => !cell.includes(' ') && isKnownHeading(cell)).length;
  const hasHeadings = rows.length > 0 && known > (isOverPrices ? 0 : 1) && !columns.some(looksLikePrice);
  return hasHeadings
    ? sectionsOfTable({ columns, rows }, guessColumns({ columns, rows }, true))
    : sectionsByContent(cells);
}

/** New items after the line `at`, or in its place if it is blank. Sections with names follow the one that it is in. */
function withRows(lines: Line[], at: number, cells: string[][]): Line[] {
  const sections = sectionsIn(cells);
  const [first, ...rest] = sections;
  if (!first) return lines;
  const [start, end] = sectionAround(lines, at);
  if (lines.slice(start, end).every(isBlank)) return lines.toSpliced(start, end - start, ...linesOf(sections));

  const heading = lines[start] as Line;
  const replaces = Number(at > start && isBlank(lines[at]));
  // Prices under headings of their own must not come to stand under others.
  const own = 'price_headings' in heading ? heading.price_headings.join() : '';
  const isBare = !own && lines.slice(start + 1, end).every(isBlank);
  const joins = !first.name && (first.price_headings.length === 0 || isBare || first.price_headings.join() === own);
  const following = joins ? rest : sections;
  return lines
    .with(start, joins && isBare ? { name: heading.name, price_headings: first.price_headings } : heading)
    .toSpliced(end, 0, ...(following.length > 0 ? linesOf(following) : []))
    .toSpliced(at + 1 - replaces, replaces, ...(joins ? first.items : []));
}

/** Overwrites cells from one on, rightwards and down the items, as a spreadsheet does. */
function withColumns(lines: Line[], at: number, cell: 'description' | number, cells: string[][]): Line[] {
  const left = cell === 'description' ? -1 : cell;
  const filled = (line: Line, row: string[]): Line =>
    row.reduce(
      (changed, text, index) => withCell(changed, left + index < 0 ? 'description' : left + index, text),
      line,
    );
  const rows = [...cells];
  const next = lines.map((line, index) =>
    rows.length > 0 && (index === at || (index > at && isItem(line))) ? filled(line, rows.shift() as string[]) : line,
  );
  return [...next, ...rows.map((row) => filled(newItem(), row))];
}

/** The lines after cells of a spreadsheet have been pasted into one of theirs. They may then break a limit. */
export function pasted(lines: Line[], at: number, cell: Cell, copied: string[][]): Line[] {
  const cells = copied.map((row) => row.map((text) => text.replace(/\s*\n\s*/g, ' ').trim()));
  return cell === 'name' ? withRows(lines, at, cells) : withColumns(lines, at, cell, cells);
}
