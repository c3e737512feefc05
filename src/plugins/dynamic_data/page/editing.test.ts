import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copiedCells } from '#domain/copied-cells.ts';
import { rowsUnder, withCells, withColumn, withHeading, withoutColumn } from './editing.ts';

test('what a spreadsheet copies is read back', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', '"', '\t', '\n', ' ', 'я'), maxLength: 5 });
  const copy = (text: string) => (/["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  fc.assert(
    fc.property(fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 }), (cells) => {
      expect(copiedCells(cells.map((line) => `${line.map(copy).join('\t')}\r\n`).join(''))).toEqual(cells);
    }),
  );
});

test('pasting adds rows, and is refused where it would lose columns', () => {
  const table = { columns: ['a', 'b'], rows: [['1', '2']] };
  expect(withCells(table, 0, 1, [['x'], ['y']])?.rows.join(' ')).toBe('1,x ,y');
  expect(withCells(table, 0, 1, [['x', 'y']])).toBeUndefined();
});

test('each column remembers its saved name through renaming, removing and adding', () => {
  const saved = { columns: ['a', 'b', 'c'], rows: [] };
  const edited = withColumn(withHeading(withoutColumn(withHeading(saved, 2, 'b'), 1), 1, 'd'), () => 'c2');
  expect(edited).toEqual({ columns: ['a', 'd', 'c2'], former_columns: ['a', 'c', null], rows: [] });
  expect(withHeading(withHeading(saved, 0, 'x'), 0, 'a').former_columns).toEqual([]);
});

test('edited values find their columns after someone else has renamed or removed one', () => {
  const edited = { columns: ['Dish', 'Price'], rows: [['Tea', '2.30']] };
  expect(rowsUnder({ columns: ['Dish', 'Small'], rows: [['Tea', '2.00']] }, edited)).toEqual([['Tea', '2.30']]);
  expect(rowsUnder({ columns: ['Price'], rows: [['2.00']] }, edited)).toEqual([['2.30']]);
});
