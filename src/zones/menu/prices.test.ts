import fc from 'fast-check';
import { expect, test } from 'vitest';
import { priceReader, priceWriter } from './prices.ts';

const written = (typed: string, currency: string | null, language = 'en') =>
  priceWriter([typed], currency, language)(typed).replace(/\s/g, ' ');

test.each([
  ['4,50', 'EUR', 'en', '€4.50'],
  ['4.5', 'EUR', 'de', '4,50 €'],
  ['£4.50', 'GBP', 'en', '£4.50'],
  ['1 200', 'RUB', 'ru', '1 200 ₽'],
  ['1.200,50 eur', 'EUR', 'en', '€1,200.50'],
  ['4,-', 'EUR', 'de', '4 €'],
  ['4.50', 'JPY', 'en', '¥4.50'],
  ['4.50', null, 'de', '4,50'],
])('%s in %s and %s is %s', (typed, currency, language, expected) => {
  expect(written(typed, currency, language)).toBe(expected);
});

test.each([
  '1,200',
  '1.200',
  '£4.50',
  'market price',
  '2 for 5',
  '4-6',
  '4 50',
  '50p',
  '-3',
  '1e3',
  '007',
  '1'.repeat(20),
])('%s is no amount in euros, and stays as typed', (typed) => expect(written(typed, 'EUR')).toBe(typed));

test('a price that any language has written is read as the same amount', () => {
  const read = priceReader('EUR');
  fc.assert(
    fc.property(fc.nat(10 ** 9), fc.constantFrom('en', 'de', 'ru'), (cents, language) => {
      const typed = (cents / 100).toFixed(2);
      expect(read(written(typed, 'EUR', language))?.value).toBe(cents / 100);
    }),
  );
});
