import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const DOCS = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .map((file) => join('docs', file))
  .filter((file) => file.endsWith('.md'));
const PAGES = [...readdirSync('.'), join('widgets', 'README.md'), ...DOCS].filter((file) => file.endsWith('.md'));

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

const LINKS = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every relative link in the manual leads to a file, and to a heading that it has', () => {
  expect(
    LINKS.filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))),
  ).toEqual([]);
});

test('every page of the manual is linked from another', () => {
  expect(DOCS.filter((file) => !LINKS.some(({ page, target }) => target === file && page !== file))).toEqual([]);
});
