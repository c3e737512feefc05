import { cpSync } from 'node:fs';
import type { Plugin } from 'rollup';
import { BUILT_IN_FONT_NAMES, fontFilesFor } from '../contract/built-in-fonts.ts';

/** Puts the built-in fonts, each with its licence, among the files that the server gives out. */
export function copyFonts(folder: string): Plugin {
  return {
    name: 'copy-fonts',
    writeBundle() {
      for (const font of BUILT_IN_FONT_NAMES) {
        const from = `node_modules/@fontsource-variable/${font}`;
        cpSync(`${from}/LICENSE`, `${folder}/${font}-LICENSE.txt`);
        for (const file of [...fontFilesFor(font), ...fontFilesFor(font, true)])
          cpSync(`${from}/files/${file}.woff2`, `${folder}/${file}.woff2`);
      }
    },
  };
}
