import { readdirSync, readFileSync } from 'node:fs';
import { referenceOf } from './element-reference.ts';
import { jsxTypes, vueTypes } from './element-tag-types.ts';
import { classTypes, elementTypes, reactEventsOf, reactTypes } from './element-types.ts';
import { type Element, entryOf } from './manifest.ts';

const HEADER = '// Written by `npm run elements` from widgets/list.ts and the elements.\n\n';

function entry(element: Element): string {
  return `export { configure, signOut } from '../configuration.ts';
export { ${element.name} } from '../elements/${entryOf(element)}.tsx';
`;
}

function loaders(elements: Element[]): string {
  const lines = elements.map(
    (element) => `  '${element.tagName}': () => import('./elements/${entryOf(element)}.tsx'),\n`,
  );
  return `export const LOADERS: Record<string, () => Promise<unknown>> = {\n${lines.join('')}};\n`;
}

function reactWrappers(elements: Element[]): string {
  const wrappers = elements.map(
    (element) => `
export const ${element.name}: typeof Published.${element.name} = /* @__PURE__ */ wrap({
  tagName: '${element.tagName}',
  displayName: '${element.name}',
  define: () => import('placard-widgets/${entryOf(element)}'),
});
`,
  );
  return `import type * as Published from '../types/react.js';
import { wrap } from './wrap.ts';

export { configure, signOut } from 'placard-widgets/configuration';
${wrappers.join('')}`;
}

function reactProps(elements: Element[]): string {
  const lines = reactEventsOf(elements).map(({ prop, name }) => `  ${prop}: '${name}',\n`);
  const fields = elements.flatMap(({ attributes = [] }) => attributes);
  const flags = new Set(fields.filter(({ type }) => type?.text === 'boolean').map(({ fieldName }) => fieldName));
  return `export const EVENTS = {
${lines.join('')}} as const;

/** The attributes that are either there or not. */
export const FLAGS: Record<string, true> = {
${[...flags, 'hidden', 'inert'].map((name) => `  ${name}: true,\n`).join('')}};
`;
}

/** The package's file as it is, with its `exports` written anew. */
function packageJson(elements: Element[]): string {
  const target = (name: string, script = name): object => ({
    types: `./types/${name}.d.ts`,
    default: `./dist/${script}.js`,
  });
  const names = [...elements.map(entryOf), 'configuration', 'react'];
  const exports = {
    '.': target('index'),
    ...Object.fromEntries(names.map((name) => [`./${name}`, target(name)])),
    // The loader again, with the types of the tags.
    './jsx': target('jsx', 'index'),
    './vue': target('vue', 'index'),
    './custom-elements.json': './custom-elements.json',
    './package.json': './package.json',
  };
  return `${JSON.stringify({ ...JSON.parse(readFileSync('widgets/package.json', 'utf8')), exports }, null, 2)}\n`;
}

/** All that follows from the elements and is kept in the repository, by path. */
export function elementFiles(elements: Element[]): Record<string, string> {
  const sources: Record<string, string> = {
    'loaders.ts': loaders(elements),
    'react/index.ts': reactWrappers(elements),
    'react/props.ts': reactProps(elements),
    'types/elements.d.ts': elementTypes(elements),
    'types/jsx.d.ts': jsxTypes(elements),
    'types/vue.d.ts': vueTypes(elements),
    'types/react.d.ts': reactTypes(elements),
  };
  for (const element of elements) {
    sources[`entries/${entryOf(element)}.ts`] = entry(element);
    sources[`types/${entryOf(element)}.d.ts`] = classTypes(element);
  }
  return {
    ...Object.fromEntries(Object.entries(sources).map(([path, source]) => [`widgets/${path}`, HEADER + source])),
    'widgets/package.json': packageJson(elements),
    'docs/elements.md': referenceOf(elements),
  };
}

/** What was written for an element that is no longer listed. */
export function leftOver(files: Record<string, string>): string[] {
  return ['widgets/entries', 'widgets/types']
    .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((path) => !(path in files) && readFileSync(path, 'utf8').startsWith(HEADER));
}
