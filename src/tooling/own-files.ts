import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rollup';

/**
 * Resolves our own imports without a look at the disk, as each names its file in full. That includes `#…` in
 * `widgets/`, a package of its own which the root's `imports` do not reach.
 */
export function ownFiles(): Plugin {
  return {
    name: 'own-files',
    resolveId(source, importer) {
      if (!/\.(tsx?|json)$/.test(source) || !importer || importer.includes('node_modules')) return null;
      if (!source.startsWith('#')) return /^\.{0,2}\//.test(source) ? resolve(dirname(importer), source) : null;
      return resolve(/^#(locales\/|package\.json)/.test(source) ? '' : 'src', source.slice(1));
    },
  };
}
