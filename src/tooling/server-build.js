import { cpSync, readFileSync } from 'node:fs';
import { WORKERS } from './workers.js';

/**
 * Nobody downloads the server, so it needs none of Rollup's care, and esbuild takes a tenth of the time.
 * @type {import('esbuild').BuildOptions}
 */
export const SERVER_BUILD = {
  entryPoints: {
    cli: 'src/server/cli.ts',
    demo: 'demo/demo.ts',
    'sqlite-thread': 'src/server/kernel/database/sqlite-thread.js',
    ...WORKERS,
  },
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  charset: 'utf8',
  // All else is bundled, so that an installed package misses nothing.
  external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  plugins: [
    {
      name: 'portal',
      setup: (build) => build.onEnd(() => cpSync('demo/portal/site', 'dist/server/site', { recursive: true })),
    },
  ],
};
