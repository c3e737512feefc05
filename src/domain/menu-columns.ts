import { MENU_ZONE_LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { fold } from './folding.ts';

type TableColumns = NonNullable<ZoneOf<'menu'>['table_columns']>;

/** What screens get of a table of dynamic data. */
export interface Table {
  columns: string[];
  rows: string[][];
}

/** Whether a cell of a spreadsheet holds an amount, in whichever currency. */
export function looksLikePrice(text: string): boolean {
  return /^(?:[A-Z]{3}|[A-Z]{0,2}\p{Sc})?\s*\d[\d\s.,'’–-]*(?:\p{Sc}|[A-Z]{3}|р\.?|руб\.?|kr\.?|zł|p)?$/u.test(
    text.trim(),
  );
}

// In each of the product's languages, as `fold()` leaves them.
export const HEADINGS = {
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
