import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copiedCells, withCells } from './editing.ts';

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
