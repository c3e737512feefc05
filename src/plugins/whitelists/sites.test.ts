import fc from 'fast-check';
import { expect, test } from 'vitest';
import { takesIn } from '#domain/host-source.ts';
import { allSites, siteIn } from './sites.ts';

test.each([
  [' Example.COM/ ', 'https://example.com'],
  ['http://*.example.com:8080', 'http://*.example.com:8080'],
  ['https://example.com:443', 'https://example.com'],
  ['münchen.example', 'https://xn--mnchen-3ya.example'],
  ...['*', '*.com', 'https:', 'a.example/menu', 'a.example;sandbox', "'self'", 'ftp://a.example', 'a.*.example'].map(
    (typed) => [typed, undefined],
  ),
])('%j is the site %s', (typed, site) => {
  expect(siteIn(typed as string)).toBe(site);
});

test('nothing that is typed becomes more than one source, and a site stays itself', () => {
  const pieces = [
    'a',
    'b.c',
    '.',
    '*.',
    '*',
    'http://',
    ':8',
    '/',
    ';',
    ',',
    ' ',
    "'",
    '\r\n',
    '%3b',
    '%2a',
    '；',
    '@',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 6 }), (parts) => {
      const typed = parts.join('');
      for (const site of allSites({ home: `https://${typed}`, sites: [typed, siteIn(typed) ?? ''] }))
        expect(site).toMatch(/^https?:\/\/(\*\.)?[a-z\d.:-]+$/);
      const site = siteIn(typed);
      if (site) expect(siteIn(site)).toBe(site);
    }),
  );
});

test.each([
  ['https://*.example.com', 'https://a.b.example.com', true],
  ['https://*.example.com', 'https://example.com', false],
  ['https://*.example.com', 'https://badexample.com', false],
  ['http://example.com', 'https://example.com', true],
  ['https://example.com', 'http://example.com', false],
  ['https://example.com', 'https://example.com:8443', false],
  ['example.com:*', 'https://example.com:8443', true],
])('%s takes in %s: %s', (source, origin, expected) => {
  expect(takesIn(source, origin)).toBe(expected);
});
