import fc from 'fast-check';
import { CONNECTORS, type Condition, type Filter, takesList } from '#domain/filter/filter.ts';

/** Filters of any shape over the given conditions. */
export function filtersOf(conditions: fc.Arbitrary<Condition>, depth = 2): fc.Arbitrary<Filter> {
  const fitted = conditions.map((condition) => ({
    ...condition,
    values: takesList(condition.operator) ? condition.values : condition.values.slice(0, 1),
  }));
  const test =
    depth === 0
      ? fitted
      : fc.oneof({ arbitrary: fitted, weight: 3 }, { arbitrary: filtersOf(conditions, depth - 1), weight: 1 });
  return fc
    .array(fc.tuple(fc.constantFrom(...CONNECTORS), test), { minLength: 1, maxLength: 3 })
    .map((terms) =>
      terms.map(([connector, test], index) => (index > 0 || connector === 'not' ? { connector, test } : { test })),
    );
}
