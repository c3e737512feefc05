import { MENU_ZONE_LIMITS } from '#contract/limits.ts';
import { sourceKey } from '#contract/plugins.ts';
import type { Source } from '#contract/schemas/publication.ts';
import { fold } from '#domain/folding.ts';
import { guessColumns, HEADINGS, type Table } from '#domain/menu-columns.ts';
import { rowMatcher, sampleMatch } from '#domain/row-match.ts';
import type { StageContext } from '#stage/context.ts';
import type { MenuSection, MenuZone, TableColumns, TablePhoto } from './schema.ts';

export function tableOf(
  { table_id }: Pick<MenuZone, 'table_id'>,
  sources: Record<string, Source> | undefined,
): (Source & Table) | undefined {
  return sources?.[sourceKey('dynamic_data', table_id ?? 0)] as (Source & Table) | undefined;
}

const YES = /^(yes|y|x|true|1|ja|j|wahr|да|истина|[✓✔+])$/;

/** Sections come in the order of their first rows. A row with no section stays in that of the row before, as in a typed sheet. */
export function sectionsOfTable(
  { columns, rows }: Table,
  chosen: TableColumns,
  isShown: (row: string[]) => boolean = () => true,
): MenuSection[] {
  const sections = new Map<string, MenuSection>();
  const price_headings = chosen.prices.length > 1 ? chosen.prices : [];
  let heading = '';
  for (const row of rows) {
    const cell = (column: string): string => (column && row[columns.indexOf(column)]?.trim()) || '';
    heading = cell(chosen.section) || heading;
    if (!cell(chosen.name) || !isShown(row)) continue;
    const section = sections.get(fold(heading)) ?? { name: heading, price_headings, items: [] };
    sections.set(fold(heading), section);
    const mark = fold(cell(chosen.sold_out));
    section.items.push({
      name: cell(chosen.name),
      description: cell(chosen.description),
      prices: chosen.prices.map(cell),
      media_id: null,
      sold_out: YES.test(mark) || HEADINGS.sold_out.test(mark),
    });
  }
  return [...sections.values()];
}

/** Gives items their photos, by section and name. Where a photo's section is gone, as after a rename, the name is enough. */
function withPhotos(sections: MenuSection[], photos: TablePhoto[]): MenuSection[] {
  const present = new Set(sections.map(({ name }) => fold(name)));
  const keyOf = (section: string | null, name: string): string => JSON.stringify([section, fold(name)]);
  const ids = new Map(
    photos.map(({ section, name, media_id }) => [
      keyOf(present.has(fold(section)) ? fold(section) : null, name),
      media_id,
    ]),
  );
  return sections.map((section) => ({
    ...section,
    items: section.items.map((item) => ({
      ...item,
      media_id: ids.get(keyOf(fold(section.name), item.name)) ?? ids.get(keyOf(null, item.name)) ?? null,
    })),
  }));
}

type TableSettings = Pick<MenuZone, 'table_columns' | 'table_photos' | 'match_column' | 'match_value'>;

/** All of the rows that match, even if they are more than a menu shows. */
export function fedSections(table: Table, zone: TableSettings): MenuSection[] {
  const columns = zone.table_columns ?? guessColumns(table);
  return withPhotos(sectionsOfTable(table, columns, rowMatcher(table.columns, zone)), zone.table_photos);
}

/** What a screen draws: no blank item, no section without items, and no more items than a menu holds. */
export function shownSections(
  zone: MenuZone,
  { content, device }: Pick<StageContext, 'content' | 'device'>,
): MenuSection[] {
  const table = tableOf(zone, content.sources);
  const fed = table && !device ? { ...zone, ...sampleMatch(table, zone) } : zone;
  let left: number = MENU_ZONE_LIMITS.items;
  return (zone.source === 'typed' ? zone.sections : table ? fedSections(table, fed) : []).flatMap((section) => {
    const items = section.items
      .filter(({ name, description, prices, media_id }) => media_id || [name, description, ...prices].join('').trim())
      .slice(0, left);
    left -= items.length;
    return items.length > 0 ? { ...section, items } : [];
  });
}
