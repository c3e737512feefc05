import { basename } from 'node:path';
import type { Plugin } from 'rollup';

/** What `client/data/` never calls, by file. A bundler keeps every method of a class, and all that those import. */
const UNUSED: Record<string, RegExp> = {
  'queryClient.js':
    /^(is(Fetching|Mutating)|(ensure|prefetch|fetch|infinite|remove|reset|cancel)\w+|query|getQuer(yData|iesData|yState)|[gs]etDefaultOptions|setQueryDefaults|\w+Mutation(Cache|Defaults|Options))$/,
  'queryObserver.js': /^(getOptimisticResult|fetchOptimistic|trackResult|trackProp)$/,
  'queryCache.js': /^find$/,
};

/** Changes go through `client.call()`, and a list fetches its own pages. */
const EMPTIED: Record<string, string> = {
  'mutationCache.js': 'export class MutationCache { clear() {} resumePausedMutations() {} }',
  'infiniteQueryBehavior.js':
    'export function infiniteQueryBehavior() {} export function hasNextPage() {} export function hasPreviousPage() {}',
};

/** A method with its body. The library's files indent by tabs. */
const METHOD = /^\t(?:async )?(\w+)\(.*\{\n(?:\t\t.*\n)*\t\}$/gm;

/** Leaves TanStack Query's mutations, infinite queries and other unused methods out of the download. */
export function trimQueryCore(): Plugin {
  return {
    name: 'trim-query-core',
    transform(code, id) {
      if (!id.includes('query-core')) return null;
      const file = basename(id);
      return EMPTIED[file] ?? code.replace(METHOD, (method, name: string) => (UNUSED[file]?.test(name) ? '' : method));
    },
  };
}
