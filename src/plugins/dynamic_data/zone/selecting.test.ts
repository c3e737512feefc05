import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filledIn, isNumeric, matchingRows, pageOfRows } from './selecting.ts';

test('the pages of one round show every row once, and none has more than fit', () => {
  fc.assert(
    fc.property(fc.nat(200), fc.integer({ min: 1, max: 30 }), (count, fitting) => {
      const rows = [...Array(count).keys()];
      const pages = Array.from({ length: Math.ceil(count / fitting) }, (_, turn) => pageOfRows(rows, fitting, turn));
      expect(pages.flat()).toEqual(rows);
      expect(pages.every(({ length }) => length <= fitting)).toBe(true);
    }),
  );
});

test('a value is put in as it is', () => {
  expect(filledIn('{ Dish }: {Price} {other}', { columns: ['Dish', 'Price'] }, ['{Price} $&', '3'])).toBe(
    '{Price} $&: 3 {other}',
  );
});

test('rows match whatever the case', () => {
  const table = { columns: ['Kind'], rows: [['Süß'], ['Salzig'], [' SÜSS']] };
  expect(matchingRows(table, { match_column: 'Kind', match_value: 'süß' })).toEqual([['Süß'], [' SÜSS']]);
});

test('prices are amounts, and names are not', () => {
  expect([['£3.40', '', '1 200,50 ₽', '4 EUR'], ['7 Up Zero'], ['']].map(isNumeric)).toEqual([true, false, false]);
});

test('a column that is gone leaves no braces on the board', () => {
  expect(filledIn('{Dish}{Note} {x}', { columns: ['Dish'], retired: ['Note'] }, ['Tea'])).toBe('Tea {x}');
});
