import { resolve } from 'node:path';
import type { GetManualChunk } from 'rollup';

/**
 * Puts all that these modules import ahead into one chunk. It compresses better than the pieces would, and leaves the
 * browser's few connections free. The first of them stays out, because loading it defines an element.
 */
export function firstChunk(element: string, ...others: string[]): GetManualChunk {
  let members: Set<string> | undefined;
  return (id, { getModuleInfo }) => {
    if (!members) {
      members = new Set([element, ...others].map((path) => resolve(path)));
      for (const member of members)
        for (const imported of getModuleInfo(member)?.importedIds ?? []) members.add(imported);
      members.delete(resolve(element));
    }
    return members.has(id) ? 'core' : undefined;
  };
}
