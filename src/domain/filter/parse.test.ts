import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FilterError, interpret } from './filter.ts';
import { parseFilter } from './parse.ts';

const bracketed = (sign: string) => (parts: string[]) => (parts.length > 1 ? `(${parts.join(sign)})` : parts.join(''));
const meaning = (text: string) =>
  interpret(parseFilter(text), {
    condition: ({ values }) => values.join('+'),
    and: bracketed('&'),
    or: bracketed('|'),
    not: (part) => `!${part}`,
  });

test.each([
  ['x eq a or x eq b and x eq c', '(a|(b&c))'],
  ['x eq a not x eq b or x eq c', '((a&!b)|c)'],
  ['not (x eq a OR x eq b) and not x eq c', '(!(a|b)&!c)'],
  ['tags in Sales, "Paris, Nord"', 'Sales+Paris, Nord'],
  ['x eq "say \\"hi\\" \\\\" and x eq and', '(say "hi" \\&and)'],
])('%j means %j', (text, expected) => {
  expect(meaning(text)).toBe(expected);
});

test.each([
  ['name', 'expected_operator', 5],
  ['name is x', 'expected_operator', 6],
  ['name eq', 'expected_value', 8],
  ['name eq front desk', 'expected_connector', 15],
  ['name eq a,b', 'expected_connector', 10],
  ['name eq a and', 'expected_column', 14],
  ['(name eq a', 'unclosed_bracket', 1],
  ['name eq a)', 'unopened_bracket', 10],
  ['('.repeat(3000), 'too_deep', 11],
])('%j is refused with its cause and position', (text, fault, position) => {
  expect(() => parseFilter(text)).toThrow(expect.objectContaining({ fault, position }));
});

test('any text gives a filter, or an error that points into it', () => {
  const pieces = fc.constantFrom('name', 'eq', 'in', 'and', 'or', 'not', '(', ')', ',', '"', '\\', ' ', ' ', 'é');
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
      try {
        return Array.isArray(parseFilter(text));
      } catch (error) {
        return error instanceof FilterError && error.position >= 1 && error.position <= text.length + 1;
      }
    }),
  );
});
