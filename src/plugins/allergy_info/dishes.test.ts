import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALLERGENS, DECLARATIONS } from './allergens.ts';
import { byCategory, filtered, statementsOf } from './dishes.ts';
import type { Dish } from './schema.ts';

const dish = (allergens: Dish['allergens'], category = '', name = ''): Dish => ({
  name,
  category,
  description: '',
  price: '',
  kinds: [],
  allergens,
});
const ALL_FREE = Object.fromEntries(ALLERGENS.map((allergen) => [allergen, 'free']));
const anyAllergen = fc.constantFrom(...ALLERGENS);
const dishes = fc
  .dictionary(anyAllergen, fc.constantFrom(...DECLARATIONS, undefined))
  .map((given) => dish({ ...ALL_FREE, ...given }));

test('a filter shows a dish exactly if it is declared free from all that is avoided', () => {
  fc.assert(
    fc.property(dishes, fc.uniqueArray(anyAllergen, { maxLength: 3 }), (one, avoided) => {
      const declared = avoided.map((allergen) => one.allergens[allergen]).filter((state) => state !== 'free');
      const { free, unknown } = filtered([one], avoided);
      expect(free.length === 1).toBe(declared.length === 0);
      expect(unknown.length === 1).toBe(declared.length > 0 && !declared.some(Boolean));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('every allergen that a dish is not declared free from is named under its own state', () => {
  fc.assert(
    fc.property(dishes, anyAllergen, (one, allergen) => {
      const naming = statementsOf(one, (key) => key).filter(({ text }) => text.includes(`allergens.${allergen}`));
      const state = one.allergens[allergen] ?? 'not_entered';
      expect(naming.map((statement) => statement.state)).toEqual(state === 'free' ? [] : [state]);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(statementsOf(dish({}), (key) => key)).toEqual([
    { state: 'not_entered', text: 'allergy_info.nothing_entered' },
  ]);
});

test('a category is kept together, however it is spelt', () => {
  const grouped = byCategory([dish({}, 'Cakes', 'a'), dish({}, 'Tea', 'b'), dish({}, 'CAKES', 'c'), dish({}, '', 'd')]);
  expect(grouped.map(({ category, name }) => category + name)).toEqual(['d', 'Cakesa', 'Cakesc', 'Teab']);
});
