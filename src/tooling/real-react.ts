import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import type { Plugin } from 'rollup';

/** Bundles with the React that this workspace holds. Left alone, esbuild would find the Preact alias. */
export async function bundleWithReact(workspace: string, options: BuildOptions): Promise<void> {
  await build({
    absWorkingDir: resolve(workspace),
    // An alias is resolved from the working folder, whoever imports it.
    alias: { react: 'react', 'react-dom': 'react-dom' },
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx' } },
    bundle: true,
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    ...options,
  });
}

/** Once the widgets' package is written, builds the demo's React host from it, as a reseller would. */
export function reactHost(): Plugin {
  const outdir = resolve('dist/server/react');
  return {
    name: 'react-host',
    buildStart() {
      this.addWatchFile(resolve('demo/react'));
    },
    async writeBundle() {
      await bundleWithReact('demo/react', { entryPoints: ['main.tsx', 'main.css'], outdir, minify: true });
      cpSync('demo/react/index.html', `${outdir}/index.html`);
    },
  };
}
