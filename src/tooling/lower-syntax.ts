import { transform } from 'esbuild';
import type { Plugin } from 'rollup';

/** Rewrites whole chunks for an older browser. The plugin that compiles our source leaves dependencies as they are. */
export function lowerSyntax(target: string): Plugin {
  return {
    name: 'lower-syntax',
    renderChunk: async (code) => (await transform(code, { target, charset: 'utf8' })).code,
  };
}
