import type { Zone, ZoneOf } from '#contract/schemas/layout.ts';
import { guessColumns } from '#domain/menu-columns.ts';
import type { Excerpting } from '#server/kernel/excerpting.ts';
import { PLACEHOLDER } from '../placeholder.ts';
import type { TableSource } from '../schema.ts';

// A screen gets only the columns that its zones show or pick rows by, so that a table can also hold costs.

const ALL = 'all';
/** Those that a menu takes by their headings. */
const GUESSED = 'guessed';
const needOf = (column: string): string => `column ${column}`;

function needsOfMenu({ prices, ...others }: NonNullable<ZoneOf<'menu'>['table_columns']>): string[] {
  return [...prices, ...Object.values(others)].map(needOf);
}

function needsOf(zone: Zone): string[] {
  if (zone.kind === 'menu') {
    if (zone.source !== 'table') return [];
    return [needOf(zone.match_column), ...(zone.table_columns ? needsOfMenu(zone.table_columns) : [GUESSED])];
  }
  if (zone.kind !== 'dynamic_data') return [];
  if (zone.view === 'text' ? !zone.template : zone.columns.length === 0) return [ALL];
  const shown =
    zone.view === 'text' ? [...zone.template.matchAll(PLACEHOLDER)].map(([, name = '']) => name.trim()) : zone.columns;
  return [zone.match_column, ...shown].map(needOf);
}

function excerptOf(source: TableSource, needs: string[]): TableSource {
  const needed = new Set([...needs, ...(needs.includes(GUESSED) ? needsOfMenu(guessColumns(source)) : [])]);
  const kept = source.columns.map((name) => needed.has(ALL) || needed.has(needOf(name)));
  if (!kept.includes(false)) return source;
  const only = (cells: string[]): string[] => cells.filter((_, index) => kept[index]);
  // The publication before may still name one of the others, and must not show its braces.
  const retired = [...(source.retired ?? []), ...source.columns.filter((_, index) => !kept[index])];
  return { ...source, columns: only(source.columns), rows: source.rows.map(only), retired };
}

export const excerpting: Excerpting = { needsOf, excerptOf };
