import { resolve } from 'node:path';
import type { Plugin } from 'rollup';

/** Code for `import` with a second try under a new address: many browsers never ask again for a script that has failed. */
export const IMPORT_AFRESH = "(file => import(file).catch(() => import(file + '?' + Date.now())))";

/** Has `files` imported in that way. Their chunk may then run twice, so it must hold no state. */
export function importAfresh(files: string[]): Plugin {
  return {
    name: 'import-afresh',
    renderDynamicImport: ({ targetModuleId }) =>
      files.some((file) => resolve(file) === targetModuleId) ? { left: `${IMPORT_AFRESH}(`, right: ')' } : null,
  };
}
