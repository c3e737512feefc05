import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filtersOf } from '../../../tests/support/filters.ts';
import { OPERATORS } from './filter.ts';
import { filterAsItems, itemsAsText } from './items.ts';
import { parseFilter } from './parse.ts';
import { printFilter } from './print.ts';

const awkward = fc.string({
  unit: fc.constantFrom('a', 'Ё', ' ', '\n', ',', '"', '\\', '(', ')', 'and', 'not', 'eq', '😀'),
  maxLength: 5,
});
const filters = filtersOf(
  fc.record({
    column: fc.constantFrom('name', 'tags'),
    operator: fc.constantFrom(...OPERATORS),
    values: fc.array(awkward, { minLength: 1, maxLength: 3 }),
  }),
);
const withoutPositions = (filter: unknown) =>
  JSON.parse(JSON.stringify(filter, (key, value) => (key === 'position' ? undefined : value)));

test('a printed filter parses back as itself', () => {
  fc.assert(
    fc.property(filters, (filter) => void expect(withoutPositions(parseFilter(printFilter(filter)))).toEqual(filter)),
  );
});

test("a filter survives the flat form of a saved list, unless a group opens with 'not'", () => {
  fc.assert(
    fc.property(filters, (filter) => {
      const items = filterAsItems(filter);
      if (items) expect(itemsAsText(items)).toBe(printFilter(filter));
      else expect(printFilter(filter)).toContain('(not ');
    }),
  );
});
