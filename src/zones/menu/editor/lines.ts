import { LIMITS, MENU_ZONE_LIMITS as MOST } from '#contract/limits.ts';
import type { MenuItem, MenuSection } from '../schema.ts';

// A menu as the lines of a sheet: each section's heading, then its items. The first line is always a heading.

export type Heading = Omit<MenuSection, 'items'>;
export type Line = Heading | MenuItem;
/** A number is the place of a price, or in a heading of that price's own heading. */
export type Cell = 'name' | 'description' | number;

export const newHeading = (): Heading => ({ name: '', price_headings: [] });
export const newItem = (): MenuItem => ({ name: '', description: '', prices: [], media_id: null, sold_out: false });

export function isHeading(line: Line): line is Heading {
  return 'price_headings' in line;
}

export function isItem(line: Line): line is MenuItem {
  return !isHeading(line);
}

export function pricesOf(line: Line): string[] {
  return isHeading(line) ? line.price_headings : line.prices;
}

export function isBlank(line: Line | undefined): boolean {
  if (!line) return false;
  return ![line.name, ...pricesOf(line)].join('') && (isHeading(line) || (!line.description && !line.media_id));
}

/** An empty menu has a heading and an item to type into. */
export function linesOf(sections: MenuSection[]): Line[] {
  if (sections.length === 0) return [newHeading(), newItem()];
  return sections.flatMap(({ items, ...heading }) => [heading, ...items]);
}

export function sectionsOf(lines: Line[]): MenuSection[] {
  const sections: MenuSection[] = [];
  for (const line of lines) {
    if (isHeading(line)) sections.push({ ...line, items: [] });
    else sections.at(-1)?.items.push(line);
  }
  return sections;
}

export function withCell<Own extends Line>(line: Own, cell: Cell, text: string): Own {
  // A drawing is of the dish that it came with.
  if (cell === 'name' && 'drawing' in line) return { ...line, name: text, drawing: undefined };
  if (typeof cell === 'string') return { ...line, [cell]: text };
  const before = pricesOf(line);
  const prices = Array.from({ length: Math.max(before.length, cell + 1) }, (_, place) => before[place] ?? '').with(
    cell,
    text,
  );
  return {
    ...line,
    [isHeading(line) ? 'price_headings' : 'prices']: prices.slice(0, prices.findLastIndex(Boolean) + 1),
  };
}

export function longestIn(cell: Cell): number {
  if (typeof cell === 'number') return MOST.priceLength;
  return cell === 'name' ? LIMITS.textLength : MOST.descriptionLength;
}

/** Where the section of a line begins, and where the next does. */
export function sectionAround(lines: Line[], at: number): [start: number, end: number] {
  const end = lines.findIndex((line, index) => index > at && isHeading(line));
  return [lines.findLastIndex((line, index) => index <= at && isHeading(line)), end < 0 ? lines.length : end];
}

/** A heading takes its items along. */
function spanOf(lines: Line[], at: number): number {
  return isHeading(lines[at] as Line) ? sectionAround(lines, at)[1] - at : 1;
}

export function without(lines: Line[], at: number): Line[] {
  return lines.toSpliced(at, spanOf(lines, at));
}

/** Moves an item to the place `to`, and a heading past the section that has that place. Gives the line's new place too. */
export function moved(lines: Line[], from: number, to: number): { lines: Line[]; at: number } {
  const span = spanOf(lines, from);
  const target = Math.min(Math.max(to, 0), lines.length - 1);
  const [start, end] = sectionAround(lines, target);
  const at = isItem(lines[from] as Line) ? Math.max(target, 1) : start <= from ? start : end - span;
  return { lines: without(lines, from).toSpliced(at, 0, ...lines.slice(from, from + span)), at };
}

/** The `to` for one step up or down. */
export function stepFrom(lines: Line[], at: number, by: 1 | -1): number {
  return by < 0 ? at - 1 : at + spanOf(lines, at);
}

export type Excess =
  { limit: 'items' | 'sections' | 'prices'; max: number } | { limit: 'length'; max: number; text: string };

/** The first limit that these lines break. */
export function excessOf(lines: Line[]): Excess | undefined {
  const counts = {
    items: lines.filter(isItem).length,
    sections: lines.filter(isHeading).length,
    prices: Math.max(...lines.map((line) => pricesOf(line).length)),
  };
  const limit = (['items', 'sections', 'prices'] as const).find((name) => counts[name] > MOST[name]);
  if (limit) return { limit, max: MOST[limit] };
  const cells = lines.flatMap((line): [Cell, string][] => [
    ['name', line.name],
    ['description', isItem(line) ? line.description : ''],
    ...pricesOf(line).entries(),
  ]);
  const long = cells.find(([cell, text]) => text.length > longestIn(cell));
  return long && { limit: 'length', max: longestIn(long[0]), text: `${long[1].slice(0, 24)}…` };
}
