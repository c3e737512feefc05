import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completedAddress, webAddressIn } from './web-address.ts';

test('only a whole web address counts as one', () => {
  const halves = [
    '',
    'htt',
    'https:',
    'https:/',
    'https://',
    'www.',
    'a b.de',
    'ftp://a.de',
    'javascript:a.b',
    'me@a.de',
  ];
  expect(halves.filter(webAddressIn)).toEqual([]);
  expect([' example.com/menu ', 'HTTP://intranet:8080'].map(webAddressIn)).toEqual([
    'https://example.com/menu',
    'http://intranet:8080/',
  ]);
});

test('an embed code gives its address', () => {
  const code = `<div style="width: 100%"> <iframe data-src="x" width="560" src="https://a.example/v?a=1&amp;b=2"></iframe></div>`;
  expect(webAddressIn(code)).toBe('https://a.example/v?a=1&b=2');
  expect(webAddressIn('<iframe src="javascript:a.b">')).toBeUndefined();
});

test('a whole address stays as typed, and one without its scheme is read as https', () => {
  fc.assert(
    fc.property(fc.webUrl({ validSchemes: ['https'], withQueryParameters: true, withFragments: true }), (url) => {
      expect([url, url.slice('https://'.length)].map(completedAddress)).toEqual([url, url]);
    }),
  );
});
