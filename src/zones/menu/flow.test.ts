import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flow, heightOf, pageAt } from './flow.ts';

const menus = fc.array(
  fc.record({ heading: fc.nat(80), rows: fc.array(fc.integer({ min: 20, max: 300 }), { maxLength: 12 }) }),
  { maxLength: 6 },
);
const spaces = fc.record({
  room: fc.integer({ min: 100, max: 1500 }),
  columns: fc.integer({ min: 1, max: 4 }),
  gap: fc.nat(40),
});

test('every row is shown once and in order, under its heading, in a column that has room for it', () => {
  fc.assert(
    fc.property(menus, spaces, (sections, space) => {
      const pages = flow(sections, space);
      const runs = pages.flat(2);
      expect(
        runs.flatMap(({ section, from, to }) =>
          Array.from({ length: to - from }, (_, index) => [section, from + index]),
        ),
      ).toEqual(sections.flatMap(({ rows }, section) => rows.map((_, index) => [section, index])));
      expect(runs.filter(({ from, to }) => to <= from)).toEqual([]);
      expect(pages.filter((page) => page.length > space.columns)).toEqual([]);
      const overfull = pages.flat().filter((column) => heightOf(column, sections, space.gap) > space.room);
      expect(overfull.filter((column) => column.length > 1 || column[0].to - column[0].from > 1)).toEqual([]);
    }),
  );
});

test('equal rows take the fewest pages, in columns that differ by at most one', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 4 }), (count, columns) => {
      const pages = flow([{ heading: 50, rows: Array(count).fill(100) }], { room: 850, columns, gap: 0 });
      const lengths = pages.flat().map(([{ from, to }]) => to - from);
      expect(pages).toHaveLength(Math.ceil(count / 8 / columns));
      expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(1);
    }),
  );
});

test('sections of nearly the same length stay whole', () => {
  const sections = [5, 7].map((count) => ({ heading: 50, rows: Array(count).fill(100) }));
  expect(flow(sections, { room: 1000, columns: 2, gap: 20 })).toEqual([
    [[{ section: 0, from: 0, to: 5 }], [{ section: 1, from: 0, to: 7 }]],
  ]);
});

test('pages turn at multiples of their time', () => {
  expect([0, 9999, 10_000, 29_999, 30_000].map((now) => pageAt(now, 10_000, 3))).toEqual([0, 0, 1, 2, 0]);
});
