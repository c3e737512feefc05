import { LIMITS, TABLE_LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { PLACEHOLDER } from '../placeholder.ts';
import type { RevisedTable, Table, TableSource } from '../schema.ts';
import type { DynamicDataZone } from '../zone/schema.ts';
import { valuesIn } from './shape.ts';

/** For each column, its name before, or null. Unless it is given, a column under a new name is known by its values. */
export function formerColumns(before: Table, after: RevisedTable): (string | null)[] {
  const given = after.columns.map((name, index) => {
    const former = after.former_columns[index];
    if (former === null || (former !== undefined && before.columns.includes(former))) return former;
    return before.columns.includes(name) ? name : undefined;
  });
  const gone = new Set(before.columns.filter((name) => !given.includes(name)));

  return after.columns.map((name, index) => {
    if (given[index] !== undefined) return given[index];
    const values = new Set(valuesIn(after, name));
    const former = [...gone].find((column) => {
      const old = valuesIn(before, column);
      return 2 * old.filter((value) => values.has(value)).length > old.length;
    });
    if (former) gone.delete(former);
    return former ?? null;
  });
}

/** New names by old ones. */
export function renamesOf(before: Table, after: RevisedTable): Map<string, string> {
  // A save that arrives twice must not swap two names back.
  if (JSON.stringify(before.columns) === JSON.stringify(after.columns)) return new Map();
  return new Map(
    formerColumns(before, after).flatMap((former, index): [string, string][] => {
      const name = after.columns[index] as string;
      return former === null || former === name ? [] : [[former, name]];
    }),
  );
}

export function retiredAfter(
  { columns, retired = [] }: TableSource,
  after: Pick<Table, 'columns'>,
): string[] | undefined {
  const gone = [...retired, ...columns].filter((name) => !after.columns.includes(name));
  return gone.length > 0 ? gone.slice(-TABLE_LIMITS.columns) : undefined;
}

export function withRenames(zone: DynamicDataZone, renames: Map<string, string>): DynamicDataZone {
  const renamed = (name: string): string => renames.get(name) ?? name;
  const template = zone.template.replace(PLACEHOLDER, (whole, name: string) =>
    renames.has(name.trim()) ? `{${renamed(name.trim())}}` : whole,
  );
  return {
    ...zone,
    columns: zone.columns.map(renamed),
    match_column: renamed(zone.match_column),
    template: template.slice(0, LIMITS.zoneTextLength),
  };
}

export function menuWithRenames(zone: ZoneOf<'menu'>, renames: Map<string, string>): ZoneOf<'menu'> {
  const renamed = (name: string): string => renames.get(name) ?? name;
  const columns = zone.table_columns;
  return {
    ...zone,
    match_column: renamed(zone.match_column),
    table_columns: columns && {
      section: renamed(columns.section),
      name: renamed(columns.name),
      description: renamed(columns.description),
      prices: columns.prices.map(renamed),
      sold_out: renamed(columns.sold_out),
    },
  };
}
