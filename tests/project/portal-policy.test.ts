import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { policyFor } from '../../demo/portal/policy.ts';

test("the demo's portal allows what the manual's strict policy does, and beyond that only its own site", () => {
  const [, manual] = /^Content-Security-Policy: (.*)/m.exec(readFileSync('docs/embedding.md', 'utf8'));
  const portal = policyFor('https://signage.example.com')
    .split('; ')
    .map((directive) => directive.replace(" 'self'", ''))
    .filter((directive) => directive.includes(' '));
  expect(portal).toEqual(manual.split('; '));
});
