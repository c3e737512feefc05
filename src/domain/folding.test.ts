import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, sortKey } from './folding.ts';

test.each([
  [' Straße ', 'STRASSE'],
  ['ẞ', 'ss'],
  ['ЁЛКА', 'елка'],
  ['Cafe\u0301', 'CAFÉ'],
  ['ΟΔΟΣ', 'οδοσ'],
])('%j matches %j', (one, other) => {
  expect(fold(one)).toBe(fold(other));
});

test('й stays a letter of its own', () => {
  expect(sortKey('йод') > sortKey('иск')).toBe(true);
});

test('names with numbers sort by the number', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), (a, b) => sortKey(`Screen ${a} east`) < sortKey(`screen 0${b} east`) === a < b),
  );
});
