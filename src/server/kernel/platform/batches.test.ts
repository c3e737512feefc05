import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenBatches } from './batches.ts';

test('even batches keep every item in order, and only the last is short', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.array(fc.nat())),
    fc.integer({ min: 1, max: 8 }),
    async (given, size) => {
      async function* source() {
        yield* given;
      }
      const made: number[][] = [];
      for await (const batch of evenBatches(source(), size)) made.push(batch);
      expect(made.flat()).toEqual(given.flat());
      expect(made).toHaveLength(Math.ceil(given.flat().length / size));
      for (const batch of made.slice(0, -1)) expect(batch).toHaveLength(size);
    },
  );
  await fc.assert(property, { seed: 1 });
});
