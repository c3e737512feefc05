import { MENU_ZONE_LIMITS } from '#contract/limits.ts';
import { sourceKey } from '#contract/plugins.ts';
import type { Source } from '#contract/schemas/publication.ts';
import { fold } from '#domain/folding.ts';
import { rowMatcher, sampleMatch } from '#domain/row-match.ts';
import type { StageContext } from '#stage/context.ts';
import { looksLikePrice } from './prices.ts';
import type { MenuSection, MenuZone, TableColumns, TablePhoto } from './schema.ts';

/** What screens get of a table of dynamic data. */
export interface Table {
  columns: string[];
  rows: string[][];
}

export function tableOf(
  { table_id }: Pick<MenuZone, 'table_id'>,
  sources: Record<string, Source> | undefined,
): (Source & Table) | undefined {
  return sources?.[sourceKey('dynamic_data', table_id ?? 0)] as (Source & Table) | undefined;
}

// In each of the product's languages, as `fold()` leaves them.
const HEADINGS = {
  section: /section|categor|course|group$|kategorie|rubrik|abschnitt|gruppe$|раздел|категори|групп/,
  description: /descr|detail|ingredient|beschreib|zutat|описани|состав/,
  sold_out: /sold.?out|out.of.stock|unavailable|ausverkauft|распродан|нет в наличии|закончил|стоп/,
  name: /name|item|product|produkt|dish|title|drink|artikel|gericht|bezeichnung|назван|наименован|блюдо|товар|позици/,
  price:
    /price|preis|цена|стоимость|small|medium|large|regular|klein|mittel|gross|мал|средн|больш|^(s|m|l|xl)$|^\d.*(ml|l|oz|cm|мл|л|см)$/,
};
/** Neither for guests to read, nor a price that they pay. */
const INTERNAL =
  /\b(id|sku|code|no|nr|band|tier|cost)\b|_id|_band|einkauf|preis(gruppe|stufe)|закуп|себест|артикул|ценов/;
const YES = /^(yes|y|x|true|1|ja|j|wahr|да|истина|[✓✔+])$/;

/** Whether a cell of a sheet's first row names what a menu has. */
export function isKnownHeading(cell: string): boolean {
  return Object.values(HEADINGS).some((words) => words.test(fold(cell)));
}

/** By the headings, and failing that by what the columns hold. With `allAmounts`, any column of amounts is a price. */
export function guessColumns({ columns, rows }: Table, allAmounts = false): TableColumns {
  const free = new Set(columns.filter((column) => !INTERNAL.test(fold(column))));
  function holdsPrices(column: string): boolean {
    const cells = rows.map((row) => row[columns.indexOf(column)] ?? '').filter((cell) => cell.trim());
    return cells.length > 0 && 2 * cells.filter(looksLikePrice).length >= cells.length;
  }
  function take(suits: (column: string) => boolean, most = 1): string[] {
    const found = [...free].filter(suits).slice(0, most);
    for (const column of found) free.delete(column);
    return found;
  }
  const headed = (part: keyof typeof HEADINGS) => (column: string) => HEADINGS[part].test(fold(column));

  const [sold_out = ''] = take(headed('sold_out'));
  const [section = ''] = take(headed('section'));
  const [description = ''] = take(headed('description'));
  const [named] = take((column) => headed('name')(column) && !holdsPrices(column));
  const prices = take(
    (column) => headed('price')(column) || (allAmounts && holdsPrices(column)),
    allAmounts ? Infinity : MENU_ZONE_LIMITS.prices,
  );
  const name = named ?? take((column) => !holdsPrices(column))[0] ?? '';
  return { section, name, description, sold_out, prices: prices.length > 0 ? prices : take(holdsPrices) };
}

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
