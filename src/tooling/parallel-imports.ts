import type { Plugin } from 'rollup';

/**
 * Makes `import()` ask for a chunk and for all that it needs at once, where a browser would learn of those only from
 * the chunk itself, a round trip later. Unlike `<link rel="modulepreload">`, it adds nothing to the host's page.
 */
export function parallelImports(): Plugin {
  return {
    name: 'parallel-imports',
    renderDynamicImport({ chunk, targetChunk, getTargetChunkImports }) {
      const needed = (targetChunk && getTargetChunkImports()) ?? [];
      const imports = needed
        .filter((other) => other.type === 'internal' && other.chunk.name !== chunk.name)
        .map(({ resolvedImportPath }) => `import(${resolvedImportPath})`);
      if (imports.length === 0) return null;
      return { left: 'Promise.all([import(', right: `), ${imports.join(', ')}]).then(([target]) => target)` };
    },
  };
}
