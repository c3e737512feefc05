import { expect, test } from 'vitest';
import { framingRefusal } from './framing.ts';

test.each([
  ['', '', null],
  ['', 'DENY', 'X-Frame-Options'],
  ['', 'SAMEORIGIN, SAMEORIGIN', 'X-Frame-Options'],
  ['', 'ALLOW-FROM https://other.example', null],
  ["default-src 'none'", '', null],
  ["img-src *; Frame-Ancestors 'self'", '', 'frame-ancestors'],
  ['frame-ancestors', '', 'frame-ancestors'],
  ['frame-ancestors *', 'DENY', null],
  ['frame-ancestors https:', '', null],
  ["frame-ancestors 'self' *.signs.example", '', null],
  ['frame-ancestors https://eu.signs.example:8443', '', 'frame-ancestors'],
  ["frame-ancestors *, frame-ancestors 'none'", '', 'frame-ancestors'],
  ["frame-ancestors *; frame-ancestors 'none'", '', null],
])('the policy %j with the options %j is refused by %s', (policy, options, expected) => {
  const headers = new Headers({ 'content-security-policy': policy, 'x-frame-options': options });
  expect(framingRefusal(headers, 'https://shop.example/', 'https://eu.signs.example')).toBe(expected);
});
