import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillWith, hasFieldInHost, isWebAddress } from './device-fields.ts';
import { webAddressIn } from './web-address.ts';

const SEEDED = { seed: 21, numRuns: 500 };
const joined = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((all) => all.join(''));
const value = fc.oneof(
  fc.string({ unit: 'binary' }),
  joined('.', '..', '/', '\\', '?', '#', '@', ':', '&', '%2e', '2e', '$&', '\t', '{device.b}', 'other.example'),
);

test('a field is filled in, one that is lacking is empty, and other braces stay as typed', () => {
  const text = '{device.store}|{device.band}|{device.nothing}|{device.constructor}|{Price}|{ device.store }';
  expect(fillWith({ store: 'Leeds', band: '' })(text)).toBe(
    'Leeds||{device.nothing}|{device.constructor}|{Price}|{ device.store }',
  );
  expect(fillWith(undefined)(text)).toBe(text);
});

test('a value is never expanded again', () => {
  fc.assert(
    fc.property(value, value, (a, b) => fillWith({ a, b })('<{device.a}|{device.b}>') === `<${a}|${b}>`),
    SEEDED,
  );
});

test('in an address a value changes neither the site nor the depth of the path, and adds no parameter', () => {
  const segment = joined('.', '%', '%2e', 'x', '{device.b}').map((before) => `${before}{device.a}`);
  fc.assert(
    fc.property(segment, value, value, (typed, a, b) => {
      const url = new URL(fillWith({ a, b })(`https://shop.example:8443/in/${typed}/menu?q={device.b}`, 'address'));
      expect([url.origin, url.hash, [...url.searchParams]]).toEqual(['https://shop.example:8443', '', [['q', b]]]);
      expect(url.pathname).toMatch(/^\/in\/[^/]*\/menu$/);
    }),
    SEEDED,
  );
});

test.each([
  'https://{device.a}/',
  'https://shop.example{device.a}',
  'https://shop.example:{device.a}/',
  'https://{device.a}@shop.example/',
  'https:///{device.a}',
  '{device.a}.shop.example/menu',
  '{device.a}://shop.example',
])('the field in %s would choose the site, and is never filled in', (address) => {
  expect(hasFieldInHost(address)).toBe(true);
  expect(fillWith({ a: 'other.example' })(address, 'address')).toBe(address);
});

test('a typed address keeps its placeholders', () => {
  expect(webAddressIn('shop.example/{device.a}/ü?b={device.b}')).toBe(
    'https://shop.example/{device.a}/%C3%BC?b={device.b}',
  );
});

test('the text of a QR code is an address with or without its scheme', () => {
  const texts = ['https://a.example/{device.a}', 'a.example/{device.a}', '{device.a}', 'Ask for {device.a}.'];
  expect(texts.map(isWebAddress)).toEqual([true, true, false, false]);
});
