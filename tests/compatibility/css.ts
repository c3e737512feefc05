import { parse } from 'postcss';
import { childOf, childrenOf, data, isNewer } from './data.ts';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** MDN lists these in groups, or under another name. */
const NEWER_UNITS = /\d([sld]v(?:[whib]|min|max)|v[ib]|cq(?:[whib]|min|max)|r?lh|r?cap|r?ic|rex|rch)\b/g;
/** It has the generic families of other browsers, and passes over them as over any font that is not installed. */
const LISTS_OF_FALLBACKS = ['font', 'font-family'];

const functions = new Map(
  childrenOf(types)
    .flatMap((type) => [type, ...childrenOf(type[1])])
    .filter(([name, { __compat }]) => __compat?.description?.includes(`${name}()`)),
);

export function isProperty(name: string) {
  return name.startsWith('--') || childOf(properties, name.replace(/^-webkit-/, '')) !== undefined;
}

function matches(text: string, pattern: RegExp) {
  return [...text.matchAll(pattern)].map(([, found]) => found);
}

function newerInDeclaration(name: string, written: string) {
  const prefix = /^-webkit-/.exec(name)?.[0];
  const property = childOf(properties, name.slice(prefix?.length));
  const value = written.replace(/"[^"]*"|'[^']*'|url\([^)]*\)/g, '');
  const keywords = LISTS_OF_FALLBACKS.includes(name) ? [] : matches(value, /(?<![\w#.-])([a-z][a-z-]*)(?![\w(-])/g);
  if (isNewer(property, prefix)) return [name];
  return [
    ...keywords.filter((word) => isNewer(childOf(property, word), prefix)).map((word) => `${name}: ${word}`),
    ...matches(value, /([a-z-]+)\(/g)
      .filter((called) => isNewer(functions.get(called)))
      .map((called) => `${called}()`),
    ...matches(value, NEWER_UNITS).map((unit) => `the unit ${unit}`),
  ];
}

/** What the oldest Chromium lacks of the declarations of one rule or one element. */
export function newerInDeclarations(declarations: [name: string, value: string][]) {
  // Grids had `start`, `end` and gaps long before flex boxes did.
  const isGrid = declarations.some(([name, value]) => name === 'display' && value.endsWith('grid'));
  return declarations.flatMap(([name, value]) => {
    const aligns = /^(align|justify|place)-/.test(name) && /^(start|end)$/.test(value);
    if (!aligns && !/^(row-|column-)?gap$/.test(name)) return newerInDeclaration(name, value);
    if (!isGrid) return [`${aligns ? `${name}: ${value}` : name} without display: grid`];
    return aligns ? [] : newerInDeclaration(name, value);
  });
}

export function newerInSelector(selector: string) {
  const pseudos = matches(selector.replace(/\[[^\]]*\]/g, ''), /:([a-z-]+)/g);
  return [
    ...pseudos.filter((name) => isNewer(childOf(selectors, name))).map((name) => `:${name}`),
    ...(/:not\([^)]*[, >]/.test(selector) ? [':not() with more than a simple selector'] : []),
  ];
}

/** What the oldest Chromium lacks of a stylesheet. */
export function newerInCss(source: string) {
  const found: string[] = [];
  parse(source).walk((node) => {
    if (node.type === 'atrule') {
      const rule = childOf(atRules, node.name);
      if (isNewer(rule)) found.push(`@${node.name}`);
      else if (/[<>]/.test(node.params)) found.push(`@${node.name} with a range`);
      found.push(...matches(node.params, /\(([a-z-]+)/g).filter((feature) => isNewer(childOf(rule, feature))));
    }
    if (node.type !== 'rule') return;
    if (node.parent.type === 'rule') found.push('a nested rule');
    const declarations = node.nodes.filter((child) => child.type === 'decl');
    found.push(...newerInSelector(node.selector));
    found.push(...newerInDeclarations(declarations.map(({ prop, value }) => [prop, value])));
  });
  return [...new Set(found)];
}
