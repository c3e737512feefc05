import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import type { Plugin } from 'rollup';

const COMPILER_OPTIONS = { jsx: 'react-jsx', verbatimModuleSyntax: true, useDefineForClassFields: true } as const;

/** Reads a source file, and takes out its types and its JSX. */
export function typescript(target: string): Plugin {
  return {
    name: 'typescript',
    async load(id) {
      if (!/\.tsx?$/.test(id)) return null;
      this.addWatchFile(id);
      const { code } = await transform(readFileSync(id, 'utf8'), {
        loader: id.endsWith('x') ? 'tsx' : 'ts',
        sourcefile: id,
        target,
        tsconfigRaw: { compilerOptions: COMPILER_OPTIONS },
      });
      return code;
    },
  };
}
