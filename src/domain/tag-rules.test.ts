import fc from 'fast-check';
import { expect, test } from 'vitest';
import { combineRules } from './tag-rules.ts';

const rules = fc.array(
  fc.record({
    type: fc.constantFrom('onlyshow', 'dontshow'),
    connector: fc.constantFrom('all', 'any'),
    tags: fc.uniqueArray(fc.integer({ min: 1, max: 3 }), { minLength: 1 }),
  }),
  { maxLength: 4 },
);

test('adding rules twice is adding them once, and removing them leaves only the others', () => {
  fc.assert(
    fc.property(rules, rules, (own, given) => {
      const added = combineRules(own, 'add', given);
      expect(combineRules(added, 'add', given)).toEqual(added);
      expect(combineRules(added, 'remove', given)).toEqual(combineRules(own, 'remove', given));
    }),
  );
});

test("the order of a rule's tags does not make it another rule", () => {
  const rule = { type: 'dontshow', connector: 'any' } as const;
  expect(
    combineRules(
      [
        { ...rule, tags: [1, 2] },
        { ...rule, tags: [1] },
      ],
      'remove',
      [{ ...rule, tags: [2, 1] }],
    ),
  ).toEqual([{ ...rule, tags: [1] }]);
});
