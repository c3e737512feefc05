import fc from 'fast-check';
import { expect, test } from 'vitest';
import { opensMoreThan } from './json-body.ts';

const containersIn = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce<number>((sum, inner) => sum + containersIn(inner), 1)
    : 0;

test('objects and lists are counted, and brackets within texts are not', () => {
  const text = fc.string({ unit: fc.constantFrom('"', '\\', '{', '[', 'a') });
  fc.assert(
    fc.property(fc.array(fc.oneof(text, fc.jsonValue(), fc.dictionary(text, text))), (value) => {
      const [json, count] = [JSON.stringify(value), containersIn(value)];
      expect([opensMoreThan(json, count - 1), opensMoreThan(json, count)]).toEqual([true, false]);
    }),
  );
});
