import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenBatches, oneAhead } from './batches.ts';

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

test('items come in order, and the next is made early exactly when that is allowed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.boolean()), async (allowed) => {
      let asked = 0;
      const source = { next: async () => ({ value: asked, done: asked++ === allowed.length }) };
      const seen: unknown[] = [];
      for await (const item of oneAhead(source, () => allowed[seen.length])) seen.push([item, asked > item + 1]);
      expect(seen).toEqual([...allowed.entries()]);
    }),
  );
});
