import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePairingCode } from './pairing-code.ts';
import { readTypedCode } from './typed-code.ts';

const codes = fc
  .array(fc.nat(), { minLength: 6, maxLength: 6 })
  .map((draws) => makePairingCode((bound) => draws.pop() % bound));

test('a code starts with a letter, and has no vowel, 0 or 1', () => {
  fc.assert(fc.property(codes, (code) => /^[A-Z][A-Z\d]{5}$/.test(code) && !/[AEIOU01]/.test(code)));
});

test('a code is read whatever its case and separators', () => {
  const separators = fc.constantFrom('', ' ', '-', '\u00a0');
  fc.assert(
    fc.property(
      codes,
      separators,
      (code, gap) => readTypedCode(` ${[...code.toLowerCase()].join(gap)}\n`, 'alphanumeric') === code,
    ),
  );
});

test.each([
  ['123 456', 'digits', '123456'],
  ['Code: １２３-４５６７', 'digits', '123456'],
  ['вк7м2х', 'alphanumeric', 'BK7M2X'],
] as const)('%j is read as a code', (typed, kind, code) => {
  expect(readTypedCode(typed, kind)).toBe(code);
});
