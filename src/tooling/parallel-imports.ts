import { posix } from 'node:path';
import type { Plugin, RenderedChunk } from 'rollup';

/** A chunk and all that it imports ahead, however indirectly. */
function withImports(fileName: string, chunks: Record<string, RenderedChunk>): Set<string> {
  const found = new Set([fileName]);
  for (const name of found) for (const imported of chunks[name]?.imports ?? []) found.add(imported);
  return found;
}

/** Characters of code, before it is minified. */
const LARGE = 8000;

function isLarge(chunk: RenderedChunk | undefined): boolean {
  return Object.values(chunk?.modules ?? {}).reduce((sum, { renderedLength }) => sum + renderedLength, 0) > LARGE;
}

/**
 * Makes `import()` ask for a chunk and for all that it needs at once, where a browser would learn of those only from
 * the chunk itself, a round trip later. Unlike `<link rel="modulepreload">`, it adds nothing to the host's page.
 * An entry, which every page downloads, names only the large chunks: the small ones are found while those arrive.
 */
export function parallelImports(): Plugin {
  return {
    name: 'parallel-imports',
    renderChunk(code, { fileName, isEntry }, _, { chunks }) {
      const folder = posix.dirname(fileName);
      const present = withImports(fileName, chunks);
      return code.replace(/import\('(\.[^']+)'\)/g, (original, path: string) => {
        const missing = [...withImports(posix.join(folder, path), chunks)].filter(
          (name, index) => !present.has(name) && (index === 0 || !isEntry || isLarge(chunks[name])),
        );
        // In one order, an entry's lists compress better.
        if (isEntry) missing.push(...missing.splice(1).sort());
        const calls = missing.map((name) => `import('./${posix.relative(folder, name)}')`);
        return calls.length > 1 ? `Promise.all([${calls.join(', ')}]).then(([target]) => target)` : original;
      });
    },
  };
}
