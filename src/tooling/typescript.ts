import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import type { Plugin } from 'rollup';
import { fileOf } from './own-copies.ts';

const COMPILER_OPTIONS = { jsx: 'react-jsx', verbatimModuleSyntax: true, useDefineForClassFields: true } as const;

/** Reads a source file, and takes out its types and its JSX. */
export function typescript(target: string): Plugin {
  return {
    name: 'typescript',
    async load(id) {
      const file = fileOf(id);
      if (!/\.tsx?$/.test(file)) return null;
      this.addWatchFile(file);
      const { code } = await transform(readFileSync(file, 'utf8'), {
        loader: file.endsWith('x') ? 'tsx' : 'ts',
        sourcefile: file,
        target,
        tsconfigRaw: { compilerOptions: COMPILER_OPTIONS },
      });
      return code;
    },
  };
}
