import { cpSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import alias from '@rollup/plugin-alias';
import dynamicImportVars from '@rollup/plugin-dynamic-import-vars';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';
import terser from '@rollup/plugin-terser';
import { vanillaExtractPlugin } from '@vanilla-extract/rollup-plugin';
import type { OutputOptions, Plugin, RollupOptions } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';

import { directImports } from './src/tooling/direct-imports.ts';
import { consolePages, PRERENDER_FOLDER, playerPage } from './src/tooling/html-pages.ts';
import { lowerSyntax } from './src/tooling/lower-syntax.ts';
import { parallelImports } from './src/tooling/parallel-imports.ts';
import { precompress } from './src/tooling/precompress.ts';
import { reactHost } from './src/tooling/real-react.ts';
import { shadowStyles } from './src/tooling/shadow-styles.ts';
import { BY_PURPOSE, FOR_PAGES, sharedChunks } from './src/tooling/shared-chunks.ts';
import { textFiles } from './src/tooling/text-files.ts';
import { WORKERS } from './src/tooling/workers.ts';
import { ELEMENTS } from './widgets/list.ts';

const watching = Boolean(process.env.ROLLUP_WATCH);

/** The last edition that Chromium 79 has in full. */
const PLAYER_SYNTAX = 'es2019';

const DEPENDENCIES = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);

for (const folder of ['dist', 'widgets/dist']) rmSync(folder, { recursive: true, force: true });

function compile(target: string): Plugin[] {
  return [esbuild({ target, sourceMap: false }), json({ namedExports: false, compact: true })];
}

/** `react` is Preact by the alias in package.json. wouter's shim for React 17 has to be pointed there by hand. */
function forBrowser(styles: Plugin[], target = 'es2022'): Plugin[] {
  return [
    alias({
      entries: [
        { find: /^use-sync-external-store\/shim.*/, replacement: 'preact/compat' },
        // widgets/ is a package of its own, which the root's `imports` do not reach.
        { find: /^#(?!locales)/, replacement: `${resolve('src')}/` },
      ],
    }),
    replace({ values: { 'process.env.NODE_ENV': '"production"' }, preventAssignment: true }),
    ...styles,
    nodeResolve({ browser: true }),
    ...compile(target),
    directImports(),
    dynamicImportVars({ include: 'src/client/text-files.ts' }),
  ];
}

function published(
  name: string,
  entryFileNames: OutputOptions['entryFileNames'] = 'chunks/[name]-[hash].js',
): OutputOptions {
  return {
    dir: `dist/public/${name}`,
    entryFileNames,
    chunkFileNames: 'chunks/[name]-[hash].js',
    assetFileNames: 'chunks/[name]-[hash][extname]',
    generatedCode: 'es2015',
    plugins: watching ? [] : [terser({ module: true, compress: { passes: 2 } }), precompress()],
  };
}

const builds: RollupOptions[] = [
  {
    input: {
      cli: 'src/server/cli.ts',
      demo: 'demo/demo.ts',
      'sqlite-thread': 'src/server/kernel/database/sqlite-thread.js',
      ...WORKERS,
    },
    // All else is bundled, so that an installed package misses nothing.
    external: (id) => id.startsWith('node:') || DEPENDENCIES.some((name) => `${id}/`.startsWith(`${name}/`)),
    plugins: [
      nodeResolve(),
      ...compile('node20'),
      { name: 'portal', writeBundle: () => cpSync('demo/portal/site', 'dist/server/site', { recursive: true }) },
    ],
    output: { dir: 'dist/server' },
  },
  {
    // These names stay from build to build, so they hold no code that a page could mix with another build's.
    input: ['widgets/signage.ts', ...ELEMENTS.map((name) => `widgets/entries/${name}.ts`)],
    plugins: [...forBrowser(shadowStyles()), textFiles(), parallelImports()],
    output: {
      ...published('widgets', '[name].js'),
      manualChunks: sharedChunks({
        core: ['widgets/signage-element.tsx', 'src/features/kit/forms/form.tsx', 'src/features/kit/host/link.tsx'],
        guest: ['widgets/guest-element.tsx'],
        // Signing up needs it too.
        modal: ['src/features/kit/host/modal.tsx'],
        'signed-in': ['widgets/single-page-element.tsx', 'widgets/permitted.tsx', ...FOR_PAGES],
        ...BY_PURPOSE,
        table: ['widgets/list-element.tsx', ...BY_PURPOSE.table],
      }),
    },
  },
  {
    // placard-widgets, for a host's own bundler to split and minify.
    input: {
      index: 'widgets/signage.ts',
      configuration: 'widgets/entries/configuration.ts',
      react: 'widgets/react/index.ts',
      ...Object.fromEntries(ELEMENTS.map((name) => [name, `widgets/entries/${name}.ts`])),
    },
    // In the wrappers alone, `react` is the host's.
    external: (id, importer = '') => /^(@lit-labs\/)?react$/.test(id) && importer.startsWith(resolve('widgets/react')),
    plugins: [
      alias({ entries: [{ find: /^placard-widgets\/(.+)/, replacement: resolve('widgets/entries/$1.ts') }] }),
      ...forBrowser(shadowStyles()),
      reactHost(),
    ],
    output: {
      dir: 'widgets/dist',
      chunkFileNames: 'chunks/[name]-[hash].js',
      generatedCode: 'es2015',
      banner: ({ name, isEntry }) => (isEntry && name === 'react' ? "'use client';" : ''),
    },
  },
  {
    input: 'console/prerender.tsx',
    plugins: forBrowser(shadowStyles()),
    output: { file: `${PRERENDER_FOLDER}/prerender.mjs`, inlineDynamicImports: true },
  },
  {
    input: 'console/main.tsx',
    preserveEntrySignatures: false,
    plugins: [...forBrowser(shadowStyles()), textFiles(), parallelImports(), consolePages()],
    output: {
      ...published('console'),
      manualChunks: sharedChunks({
        core: ['console/app.tsx', 'console/host.ts'],
        'signed-in': FOR_PAGES,
        ...BY_PURPOSE,
      }),
    },
  },
  {
    input: ['src/player/main.tsx', 'src/player/worker.ts'],
    preserveEntrySignatures: false,
    // Drops the imports of the stylesheets, which are extracted into one file.
    treeshake: { moduleSideEffects: 'no-external' },
    plugins: [
      ...forBrowser([vanillaExtractPlugin({ identifiers: 'short', extract: { name: 'player.css' } })], PLAYER_SYNTAX),
      lowerSyntax(PLAYER_SYNTAX),
      playerPage(),
    ],
    // A browser knows a service worker by its address.
    output: published('player', ({ name }) => (name === 'worker' ? 'worker.js' : 'chunks/[name]-[hash].js')),
  },
];

export default builds.map(
  (build): RollupOptions => ({
    ...build,
    onwarn(warning) {
      const inLibrary = (warning.id ?? warning.ids?.[0] ?? '').includes('node_modules');
      // The built-in texts are also among those that could be fetched.
      if (!inLibrary && warning.code !== 'INEFFECTIVE_DYNAMIC_IMPORT') throw new Error(warning.message);
    },
  }),
);
