import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { MOST_FAULTS, readInput } from './bounded-checks.ts';
import { schemaFaults } from './schema-faults.ts';

test('an array that is too long is refused before any item is read', () => {
  const check = vi.fn(() => false);
  const { error } = readInput(z.object({ items: z.array(z.any().refine(check)).max(500) }), {
    items: Array(501).fill(0),
  });
  expect(schemaFaults(error)).toEqual([{ field: 'items', text: 'validation.too_large', values: { max: 500 } }]);
  expect(check).not.toHaveBeenCalled();
});

test('one with no limit is read only until enough is wrong, however deep it lies', () => {
  const check = vi.fn(() => false);
  const inner = z.lazy(() => z.object({ ids: z.array(z.any().refine(check)).optional() }));
  expect(readInput(z.union([z.null(), inner]), { ids: Array(100_000).fill(0) }).success).toBe(false);
  expect(check).toHaveBeenCalledTimes(MOST_FAULTS);
});

test('no pattern is tried on a string that is far too long', () => {
  const check = vi.fn(() => true);
  const schema = z.string().trim().max(10).refine(check);
  expect(schemaFaults(readInput(schema, '@'.repeat(21)).error)).toMatchObject([{ text: 'validation.too_long' }]);
  expect(check).not.toHaveBeenCalled();
  expect(readInput(schema, `${' '.repeat(50)}${'😀'.repeat(10)}`).success).toBe(true);
});

test('the result and the first faults are those that zod alone gives', () => {
  const make = () => z.array(z.object({ count: z.int().min(0).default(1), name: z.string().trim().max(3) })).min(1);
  const [plain, bounded] = [make(), make()];
  const item = fc.oneof(
    { weight: 30, arbitrary: fc.constant({ name: ' ok ' }) },
    { weight: 1, arbitrary: fc.constantFrom({}, null, { count: -1, name: 'much too long' }) },
  );
  const inputs = fc.oneof(fc.array(item, { maxLength: 90, size: 'max' }), fc.array(fc.constant({}), { minLength: 30 }));
  const outcome = ({ data, error }) => data ?? schemaFaults(error).slice(0, MOST_FAULTS);
  fc.assert(
    fc.property(inputs, (input) => {
      expect(outcome(readInput(bounded, input))).toEqual(outcome(plain.safeParse(input, { reportInput: true })));
    }),
  );
});
