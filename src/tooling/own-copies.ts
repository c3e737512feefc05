import type { Plugin } from 'rollup';

const COPY = '?copy';

/** The file behind a module, which may be a copy. */
export const fileOf = (id: string): string => id.replace(COPY, '');

/** Who imports, and what they get a copy of. None of it may hold state that has to be shared. */
const COPIES: [importer: RegExp, source: RegExp][] = [
  [/[\\/](sections\.ts|shell\.tsx)$/, /(?<!sections)[\\/]description\.ts$/],
  [/[\\/](sidebar\.tsx|brand-logo\.tsx\?copy)$/, /brand-logo\.(tsx|css\.ts)$/],
  [
    /devices[\\/](section\.tsx|cells\.tsx)$/,
    /(device-fields\/source|lazy-register-dialog|register-button|weekdays|clock-time)\.tsx?$/,
  ],
];

/** Copies small modules into a first download. Shared, each would be a chunk that weighs more than its code, or bring a large one. */
export function ownCopies(): Plugin {
  return {
    name: 'own-copies',
    resolveId: {
      order: 'pre',
      async handler(source, importer = '') {
        if (!COPIES.some(([who, what]) => who.test(importer) && what.test(source))) return null;
        const resolved = await this.resolve(source, fileOf(importer));
        return resolved && resolved.id + COPY;
      },
    },
  };
}
