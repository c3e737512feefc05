import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { elementFiles, leftOver } from '../../src/tooling/element-files.ts';
import { describeElements, entryOf } from '../../src/tooling/manifest.ts';

const elements = describeElements();
const unique = (names: string[]) => [...new Set(names)].sort();
const documented = (kind: string) => unique(elements.flatMap((element) => element[kind].map(({ name }) => name)));

const source = [
  ...['src/ui', 'src/features', 'src/app', 'widgets/elements'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  ),
  ...readdirSync('widgets').map((name) => join('widgets', name)),
]
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => readFileSync(file, 'utf8').replace(/\/\*\*[\s\S]*?\*\//g, ''))
  .join('\n');
const found = (pattern: RegExp, text = source) => [...text.matchAll(pattern)].map((match) => match[1]);

const files = elementFiles(elements);

test.each(Object.keys(files))('%s follows the elements; if not, run `npm run elements`', (path) => {
  expect(readFileSync(path, 'utf8')).toBe(files[path]);
});

test('every element is listed, and nothing is left of one that is not', () => {
  const inFolder = readdirSync('widgets/elements').flatMap((name) => /^([\w-]+)\.tsx$/.exec(name)?.[1] ?? []);
  expect(unique(inFolder)).toEqual(unique(elements.map(entryOf)));
  expect(leftOver(files)).toEqual([]);
  expect(leftOver(elementFiles(elements.slice(1)))).toEqual(['widgets/entries/login.ts', 'widgets/types/login.d.ts']);
});

test('the documented parts are those in the source', () => {
  const variants = found(
    /^ {2}(\w+):/gm,
    /variant = [\s\S]*?^\}/m.exec(readFileSync('src/ui/button.css.ts', 'utf8'))[0],
  );
  const parts = found(/\bpart=(".*?"|\{.*\})/g)
    .flatMap((value) => found(/["'`](.*?)["'`]/g, value))
    .flatMap((names) => names.split(' '))
    .flatMap((name) => (name.startsWith('button-$') ? variants.map((variant) => `button-${variant}`) : name));
  expect(documented('cssParts')).toEqual(unique(parts));
});

test('the documented variables are those in the source', () => {
  const consoleOnly = ['secondary', 'tertiary'].filter((name) => !source.includes(`vars.${name}`));
  const named = found(/\b(?:themed|custom)\('([\w-]+)'/g)
    .filter((name) => !consoleOnly.includes(name))
    .map((name) => `--signage-${name}`);
  expect(documented('cssProperties')).toEqual(unique([...found(/(--signage-[\w-]+)/g), ...named]));
});

test('the documented slots are those in the source', () => {
  expect(documented('slots')).toEqual(unique(found(/<slot\b(?: name="(.*?)")?/g).map((name = '') => name)));
});

test('the documented events are those that the package types', () => {
  const typed = found(/'(signage-[\w-]+)'/g, readFileSync('widgets/types/events.d.ts', 'utf8'));
  expect(documented('events')).toEqual(unique(typed));
});

test.each(elements)('$tagName documents the attributes that it observes', async ({ tagName, name, attributes }) => {
  const entry = await import(`../../widgets/entries/${tagName.replace('signage-', '')}.ts`);
  expect(unique(attributes.map(({ name }) => name))).toEqual(unique(entry[name].observedAttributes));
});
