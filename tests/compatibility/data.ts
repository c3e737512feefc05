import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data/types';
import { OLDEST_CHROMIUM } from '#contract/constants.ts';

/** MDN's tables. Required, because Vite would turn their 15 MB into a module first. */
export const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether the oldest Chromium lacks a feature. What MDN does not list is no feature of a browser. */
export function isNewer(feature: Identifier | undefined, prefix?: string) {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some((one) => {
    const since = Number(String(one.version_added).replace('≤', ''));
    const removed = Number(one.version_removed) <= OLDEST_CHROMIUM;
    return since <= OLDEST_CHROMIUM && !removed && !one.flags && !one.alternative_name && one.prefix === prefix;
  });
}

export function childrenOf(feature: object) {
  return Object.entries(feature).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

/** A name such as `constructor` must not find what every object inherits. */
export function childOf(feature: object | undefined, name: string): Identifier | undefined {
  return feature && Object.hasOwn(feature, name) ? feature[name] : undefined;
}
