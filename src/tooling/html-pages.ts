import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { OutputBundle, OutputChunk, Plugin } from 'rollup';
import { LANGUAGES, type Language } from '../contract/constants.ts';
import { MARK_EARLY_SUBMIT } from '../contract/early-submit.ts';
import { playerGuard } from './player-guard.ts';

/** Where the build puts `console/prerender.tsx`, which only the build runs. */
export const PRERENDER_FOLDER = 'node_modules/.cache/prerender';

interface Page {
  base: string;
  bundle: OutputBundle;
  language?: string;
  stylesheet?: string;
  head?: string;
  content?: string;
  script?: string;
}

function page({ base, bundle, language = 'en', stylesheet, head = '', content = '', script }: Page): string {
  const entry = Object.values(bundle).find(
    (file): file is OutputChunk => file.type === 'chunk' && file.isEntry && file.name === 'main',
  ) as OutputChunk;
  // The title and the icon are set by script, once the brand is known.
  return [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">',
    '<title></title><link rel="icon" href="data:,">',
    stylesheet ? `<link rel="stylesheet" href="${base}/${stylesheet}">` : '',
    ...entry.imports.map((file) => `<link rel="modulepreload" href="${base}/${file}">`),
    `<script type="module" src="${base}/${entry.fileName}"></script>`,
    `${head}</head><body><div id="app">${content}</div>`,
    script ? `<script>${script}</script>` : '',
    '</body></html>',
  ].join('');
}

/** The console's empty page, and its sign-in page rendered ahead in each language. */
export function consolePages(): Plugin {
  return {
    name: 'console-pages',
    async generateBundle(_, bundle) {
      const base = '/spa/console';
      const renderer = `${pathToFileURL(resolve(PRERENDER_FOLDER, 'prerender.mjs'))}?${Date.now()}`;
      const { renderSignIn } = (await import(renderer)) as {
        renderSignIn(language: Language): Promise<{ html: string; css: string }>;
      };

      this.emitFile({ type: 'asset', fileName: 'index.html', source: page({ base, bundle }) });
      for (const language of LANGUAGES) {
        const { html, css } = await renderSignIn(language);
        const stylesheet = this.getFileName(this.emitFile({ type: 'asset', name: 'login.css', source: css }));
        const source = page({ base, bundle, language, stylesheet, content: html, script: MARK_EARLY_SUBMIT });
        this.emitFile({ type: 'asset', fileName: `login.${language}.html`, source });
      }
    },
  };
}

export function playerPage(): Plugin {
  return {
    name: 'player-page',
    generateBundle(_, bundle) {
      const stylesheet = Object.keys(bundle).find((name) => name.endsWith('.css'));
      // The service worker stores whatever the page names, so also the parts that run only on demand.
      const parts = Object.keys(bundle).filter((name) => /^chunks\/.*\.js$/.test(name));
      const head = `<meta name="parts" content="${parts.map((name) => `/player/${name}`).join(' ')}">`;
      this.emitFile({
        type: 'asset',
        fileName: 'index.html',
        source: page({ base: '/player', bundle, stylesheet, head, script: playerGuard() }),
      });
    },
  };
}
