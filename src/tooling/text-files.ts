import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'rollup';
import { LANGUAGES } from '../contract/constants.ts';
import { evaluate } from './evaluate.ts';
import { IMPORT_AFRESH } from './import-afresh.ts';

const FIRST_TEXTS = resolve('src/client/first-texts.ts');
const ID = '\0text-files';

/**
 * Writes each file of `locales/` as a chunk, all with one hash, so that a page works out a file's name. A list of the
 * names, each with a hash of its own, would add 2 KB to every first download.
 */
export function textFiles(): Plugin {
  return {
    name: 'text-files',
    resolveId: { order: 'pre', handler: (source) => (source === './text-files.ts' ? ID : null) },
    async transform(_, id) {
      if (id !== FIRST_TEXTS) return null;
      return `export const FIRST_TEXTS = ${JSON.stringify((await evaluate(this, id)).FIRST_TEXTS)};`;
    },
    load(id) {
      if (id !== ID) return null;
      const files = LANGUAGES.flatMap((language) =>
        readdirSync(`locales/${language}`).map((name) => {
          const path = resolve('locales', language, name);
          this.addWatchFile(path);
          const source = `export default${JSON.stringify(JSON.parse(readFileSync(path, 'utf8')))}`;
          return { name: `${language}-${name.replace('.json', '')}`, source };
        }),
      );
      const hash = createHash('sha256').update(JSON.stringify(files)).digest('base64url').slice(0, 8);
      for (const { name, source } of files)
        this.emitFile({ type: 'asset', fileName: `chunks/${name}-${hash}.js`, source });
      return `export function importTextFile(language, namespace) {
        const file = './' + language + '-' + namespace + '-${hash}.js';
        return ${IMPORT_AFRESH}(file);
      }`;
    },
  };
}
