import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMPARISONS, parseScimFilter, parseScimPath, type ScimFilter, ScimSyntaxError } from './scim-filter.ts';

const attribute = fc.constantFrom(
  'username',
  'name.givenname',
  'notes',
  'order',
  'android',
  'prefix',
  'urn:x:2.0:user:a',
);
const literal = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string(), fc.integer(), fc.boolean(), fc.constant(null));
const { filter } = fc.letrec<{ filter: ScimFilter }>((tie) => ({
  filter: fc.oneof(
    { maxDepth: 4 },
    fc.record({ type: fc.constantFrom(...COMPARISONS), attribute, value: literal }),
    fc.record({ type: fc.constant('pr'), attribute }),
    fc.record({ type: fc.constantFrom('and', 'or'), left: tie('filter'), right: tie('filter') }),
    fc.record({ type: fc.constant('not'), filter: tie('filter') }),
    fc.record({ type: fc.constant('any'), attribute, filter: tie('filter') }),
  ),
}));

/** With no more brackets than the standard's precedence needs. */
function print(node: ScimFilter, word: (text: string) => string): string {
  const inner = (child: ScimFilter, bracketed: boolean) => (bracketed ? `(${print(child, word)})` : print(child, word));
  if ('left' in node) {
    const looser = (child: ScimFilter) => child.type === 'or' && node.type === 'and';
    const right = inner(node.right, looser(node.right) || node.right.type === node.type);
    return `${inner(node.left, looser(node.left))} ${word(node.type)} ${right}`;
  }
  if (node.type === 'not') return `${word('not')} ${inner(node.filter, true)}`;
  if (node.type === 'any') return `${word(node.attribute)}[${inner(node.filter, false)}]`;
  return `${word(node.attribute)} ${word(node.type)}${'value' in node ? ` ${JSON.stringify(node.value)}` : ''}`;
}

test('any filter reads back as it was written, in either case', () => {
  fc.assert(
    fc.property(filter, fc.boolean(), (node, loud) => {
      expect(parseScimFilter(print(node, (text) => (loud ? text.toUpperCase() : text)))).toEqual(node);
    }),
  );
});

test('any text is read, or refused with a position inside it', () => {
  const piece = fc.constantFrom(...'a|.b| eq | pr| and | or |not|(|)|[|]|"|\\|"x"|1|null| |\n'.split('|'));
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(piece).map((pieces) => pieces.join('')),
  );
  fc.assert(
    fc.property(text, fc.constantFrom<(text: string) => unknown>(parseScimFilter, parseScimPath), (given, parse) => {
      try {
        parse(given);
      } catch (error) {
        expect(error).toBeInstanceOf(ScimSyntaxError);
        expect((error as ScimSyntaxError).position).toBeLessThanOrEqual(given.length + 1);
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['userName eq', 12],
  ['userName is "a"', 10],
  ['userName eq "\\q"', 13],
  ['(a pr', 6],
  ['a pr b pr', 6],
  [`${'('.repeat(11)}a pr${')'.repeat(11)}`, 12],
  [Array(101).fill('a pr').join(' or '), 803],
])('a bad filter is refused where it goes wrong (%#)', (text, position) => {
  expect(() => parseScimFilter(text)).toThrow(`position ${position}.`);
});

test('a path loses its core schema and keeps its filter', () => {
  expect(parseScimPath('urn:ietf:params:scim:schemas:core:2.0:User:emails[type eq "Work"].Value')).toEqual({
    attribute: 'emails.value',
    filter: { type: 'eq', attribute: 'type', value: 'Work' },
  });
});
