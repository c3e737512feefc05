import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenPageStarts, pageStarts } from './paging.ts';

const [ROOM, HEADING] = [500, 40];

test('each page holds as many rows as fit with their headings, and at least one', () => {
  const row = fc.record({ height: fc.integer({ min: 20, max: 600 }), category: fc.constantFrom('', 'Soups', 'Cakes') });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 40 }), (rows) => {
      const heightOf = (page: typeof rows) =>
        page.reduce(
          (sum, { height, category }, at) =>
            sum + height + (category && category !== page[at - 1]?.category ? HEADING : 0),
          0,
        );
      const starts = pageStarts(
        { room: ROOM, rows: rows.map(({ height }) => height) },
        rows.map(({ category }) => category),
        HEADING,
      );
      expect(starts[0]).toBe(0);
      for (const [page, start] of starts.entries()) {
        const end = starts[page + 1] ?? rows.length;
        expect(end).toBeGreaterThan(start);
        if (end > start + 1) expect(heightOf(rows.slice(start, end))).toBeLessThanOrEqual(ROOM);
        if (end < rows.length) expect(heightOf(rows.slice(start, end + 1))).toBeGreaterThan(ROOM);
      }
    }),
    { seed: 1 },
  );
});

test('pages are filled evenly', () => {
  expect(evenPageStarts({ room: ROOM, rows: Array(6).fill(100) }, Array(6).fill(''), HEADING)).toEqual([0, 3]);
});
