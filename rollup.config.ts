import { resolve } from 'node:path';
import alias from '@rollup/plugin-alias';
import dynamicImportVars from '@rollup/plugin-dynamic-import-vars';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';
import type { OutputOptions, Plugin, RollupOptions } from 'rollup';

import { copyFonts } from './src/tooling/copy-fonts.ts';
import { deferCompat } from './src/tooling/defer-compat.ts';
import { directImports } from './src/tooling/direct-imports.ts';
import { consolePages, PRERENDER_FOLDER, playerPage } from './src/tooling/html-pages.ts';
import { importAfresh } from './src/tooling/import-afresh.ts';
import { inlineConstants } from './src/tooling/inline-constants.ts';
import { lowerSyntax } from './src/tooling/lower-syntax.ts';
import { minify } from './src/tooling/minify.ts';
import { notices } from './src/tooling/notices.ts';
import { outlines } from './src/tooling/outlines.ts';
import { ownCopies } from './src/tooling/own-copies.ts';
import { ownFiles } from './src/tooling/own-files.ts';
import { parallelImports } from './src/tooling/parallel-imports.ts';
import { precompress } from './src/tooling/precompress.ts';
import { reactHost } from './src/tooling/real-react.ts';
import { BY_PURPOSE, FOR_PAGES, sharedChunks } from './src/tooling/shared-chunks.ts';
import { extractedStyles, shadowStyles } from './src/tooling/styles.ts';
import { textFiles } from './src/tooling/text-files.ts';
import { trimQueryCore } from './src/tooling/trim-query-core.ts';
import { typescript } from './src/tooling/typescript.ts';
import { ELEMENTS } from './widgets/list.ts';

const watching = Boolean(process.env.ROLLUP_WATCH);

/** The last edition that Chromium 79 has in full. */
const PLAYER_SYNTAX = 'es2019';

const BROWSER_SYNTAX = 'es2022';

/** What the first sign-in form fetches later. In the console it is not worth a chunk. */
const DEFERRED = ['src/client/deferred.ts', 'src/features/kit/forms/field-faults.ts'];
/** One chunk, so that a screen which has waited for its texts also has the real client. */
const DEFERRED_IN_WIDGETS = [...DEFERRED, 'widgets/connect.ts'];

/** `react` is Preact by the alias in package.json. wouter's shim for React 17 has to be pointed there by hand. */
function forBrowser(styles: Plugin, target = BROWSER_SYNTAX): Plugin[] {
  return [
    ownFiles(),
    alias({ entries: [{ find: /^use-sync-external-store\/shim.*/, replacement: 'preact/compat' }] }),
    replace({
      include: 'node_modules/**',
      values: { 'process.env.NODE_ENV': '"production"' },
      preventAssignment: true,
    }),
    styles,
    nodeResolve({ browser: true }),
    typescript(target),
    json({ namedExports: false, compact: true }),
    directImports(),
    trimQueryCore(),
    outlines(),
    dynamicImportVars({ include: 'src/client/text-files.ts' }),
  ];
}

function published(
  name: string,
  entryFileNames: OutputOptions['entryFileNames'] = 'chunks/[name]-[hash].js',
  target = BROWSER_SYNTAX,
): OutputOptions {
  return {
    dir: `dist/public/${name}`,
    entryFileNames,
    chunkFileNames: 'chunks/[name]-[hash].js',
    assetFileNames: 'chunks/[name]-[hash][extname]',
    generatedCode: { preset: 'es2015', symbols: false },
    freeze: false,
    plugins: watching ? [] : [minify(target), notices(), precompress()],
  };
}

/** A part is what `tooling/build.js` can be asked for. */
const builds: (RollupOptions & { part: string })[] = [
  {
    part: 'widgets',
    // These names stay from build to build, so they hold no code that a page could mix with another build's.
    input: ['widgets/signage.ts', ...ELEMENTS.map((name) => `widgets/entries/${name}.ts`)],
    plugins: [
      ...forBrowser(shadowStyles()),
      inlineConstants(),
      deferCompat(),
      ownCopies(),
      textFiles(),
      importAfresh([...DEFERRED_IN_WIDGETS, 'src/client/handoff.ts']),
      parallelImports(),
    ],
    output: {
      ...published('widgets', '[name].js'),
      manualChunks: sharedChunks({
        core: [
          'widgets/signage-element.tsx',
          'src/features/kit/forms/plain-form.tsx',
          'src/features/kit/host/on-demand.tsx',
          'src/features/kit/host/use-link.ts',
        ],
        deferred: [
          ...DEFERRED_IN_WIDGETS,
          'src/contract/constants.ts',
          'src/features/kit/forms/form.tsx',
          'src/features/kit/host/link.tsx',
        ],
        guest: ['widgets/elements/login.tsx'],
        // Signing up needs it too.
        modal: ['src/features/kit/host/modal.tsx'],
        'signed-in': ['widgets/single-page-element.tsx', 'widgets/permitted.tsx', 'widgets/words.ts', ...FOR_PAGES],
        ...BY_PURPOSE,
        table: ['widgets/list-element.tsx', ...BY_PURPOSE.table],
        devices: ['src/features/fleet/devices/section.tsx'],
      }),
    },
  },
  {
    // placard-widgets, for a host's own bundler to split and minify. The server does not need it.
    part: 'package',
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
      manualChunks: sharedChunks({ client: DEFERRED_IN_WIDGETS }),
      plugins: [notices()],
      banner: ({ name, isEntry }) => (isEntry && name === 'react' ? "'use client';" : ''),
    },
  },
  {
    part: 'console',
    input: 'console/prerender.tsx',
    // The sign-in page needs no code that comes on demand.
    plugins: [
      { name: 'no-pages', resolveDynamicImport: (id) => (/(?<!deferred)\.tsx?$/.test(String(id)) ? false : null) },
      ...forBrowser(shadowStyles()),
    ],
    output: { file: `${PRERENDER_FOLDER}/prerender.mjs`, inlineDynamicImports: true },
  },
  {
    part: 'console',
    input: 'console/main.tsx',
    preserveEntrySignatures: false,
    plugins: [...forBrowser(shadowStyles()), inlineConstants(), textFiles(), parallelImports(), consolePages()],
    output: {
      ...published('console'),
      manualChunks: sharedChunks({
        core: ['console/app.tsx', 'console/host.ts', ...DEFERRED],
        'signed-in': FOR_PAGES,
        ...BY_PURPOSE,
      }),
    },
  },
  {
    part: 'player',
    input: ['src/player/main.tsx', 'src/player/worker.ts'],
    preserveEntrySignatures: false,
    plugins: [
      ...forBrowser(extractedStyles('player.css', 'chrome79'), PLAYER_SYNTAX),
      lowerSyntax(PLAYER_SYNTAX),
      playerPage(),
      copyFonts('dist/public/fonts'),
    ],
    // A browser knows a service worker by its address.
    output: published(
      'player',
      ({ name }) => (name === 'worker' ? 'worker.js' : 'chunks/[name]-[hash].js'),
      PLAYER_SYNTAX,
    ),
  },
];

const parts = process.env.BUILD_PARTS?.split(',');

export default builds
  .filter(({ part }) => parts?.includes(part) ?? true)
  .map(
    ({ part: _, ...build }): RollupOptions => ({
      ...build,
      cache: watching,
      onwarn(warning) {
        const inLibrary = (warning.id ?? warning.ids?.[0] ?? '').includes('node_modules');
        // The built-in texts are also among those that could be fetched.
        if (!inLibrary && warning.code !== 'INEFFECTIVE_DYNAMIC_IMPORT') throw new Error(warning.message);
      },
    }),
  );
