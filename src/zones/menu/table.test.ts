import { expect, test } from 'vitest';
import { guessColumns } from '#domain/menu-columns.ts';
import { fedSections, shownSections } from './table.ts';

const table = {
  columns: ['SKU', 'Kategorie', 'Gericht', 'Cost price', 'Preis', 'price_band', 'Ausverkauft'],
  rows: [
    ['1', 'Eis', 'Vanille', '0,20', '2', 'a', 'nein'],
    ['2', '', 'Vanille', '0,20', '3', 'b', 'Ja'],
    ['3', 'Shakes', 'Vanille', '0,50', '5', 'b', ''],
  ],
};
const zone = { table_columns: null, table_photos: [], match_column: 'price_band', match_value: ' B' };

test('columns are told by their headings, and what a dish costs the shop is no price', () => {
  expect(guessColumns(table)).toEqual({
    section: 'Kategorie',
    name: 'Gericht',
    description: '',
    prices: ['Preis'],
    sold_out: 'Ausverkauft',
  });
});

test("a shop gets its own rows, and a photo stays with its section's item", () => {
  expect(
    fedSections(table, { ...zone, table_photos: [{ section: 'Eis', name: 'vanille', media_id: 7 }] }),
  ).toMatchObject([
    { name: 'Eis', items: [{ prices: ['3'], sold_out: true, media_id: 7 }] },
    { name: 'Shakes', items: [{ prices: ['5'], sold_out: false, media_id: null }] },
  ]);
});

test('no row is shown once the column that picks them is gone', () => {
  expect(fedSections(table, { ...zone, match_column: 'Shop', match_value: '' })).toEqual([]);
});

test("a preview with no device shows the first shop's rows, and a screen never another shop's", () => {
  const menu: any = { ...zone, source: 'table', table_id: 1, match_value: '{device.price_band}' };
  const content: any = { sources: { 'dynamic_data/1': table } };
  expect(shownSections(menu, { content })).toMatchObject([{ items: [{ prices: ['2'] }] }]);
  expect(shownSections(menu, { content, device: { values: {} } })).toEqual([]);
});
