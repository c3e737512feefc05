import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENTRIES } from '../slow/limits/all.ts';
import { EVERY_LIMIT } from '../slow/limits/entry.ts';

test('every limit has an entry in tests/slow/limits/, and every entry a limit', () => {
  expect({
    withoutEntry: [...EVERY_LIMIT.keys()].filter((key) => !ENTRIES[key]),
    withoutLimit: Object.keys(ENTRIES).filter((key) => !EVERY_LIMIT.has(key)),
  }).toEqual({ withoutEntry: [], withoutLimit: [] });
});

test('the tests that entries name in place of a walk exist', () => {
  const named = Object.values(ENTRIES).flatMap((entry) => entry.test ?? []);
  expect(named.filter(({ file, title }) => !readFileSync(file, 'utf8').includes(title))).toEqual([]);
});
