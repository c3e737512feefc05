import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rollup';

/**
 * Gives the list of all sections a copy of each description. One that an element shares with the list would be a chunk
 * of its own, and apart they weigh several times as much as together. So a description holds no state.
 */
export function listedDescriptions(): Plugin {
  return {
    name: 'listed-descriptions',
    resolveId: {
      order: 'pre',
      handler: (source, importer) =>
        importer?.endsWith('sections.ts') && source.startsWith('./') && source.endsWith('/description.ts')
          ? `${resolve(dirname(importer), source)}?listed`
          : null,
    },
  };
}
