import { resolve } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/rollup-plugin';
import { transform } from 'esbuild';
import type { Plugin } from 'rollup';

const PREFIX = '\0styles:';

/** vanilla-extract, with each stylesheet handed to `ui/sheets.ts` as text, where shadow roots can adopt it. */
export function shadowStyles(): Plugin[] {
  const sources = new Map<string, string>();

  const register: Plugin = {
    name: 'shadow-styles',
    async resolveId(source, importer) {
      if (!source.includes('.vanilla.css?source=')) return null;
      const sheet = await this.resolve(source, importer, { skipSelf: true });
      // An id that ended in `.css.js` would be compiled by vanilla-extract once more.
      const id = `${PREFIX}${sheet?.id.replace(/\.css\.ts.*/, '-styles')}`;
      sources.set(id, String(sheet?.meta.css));
      return id;
    },
    async load(id) {
      const source = sources.get(id);
      if (source === undefined) return null;
      const { code } = await transform(source, { loader: 'css', minify: true });
      return `import { addStyles } from ${JSON.stringify(resolve('src/ui/sheets.ts'))}; addStyles(${JSON.stringify(code.trim())});`;
    },
    // Styles can change while their id stays the same.
    shouldTransformCachedModule: ({ id }) => (id.startsWith(PREFIX) ? true : null),
  };

  return [register, vanillaExtractPlugin({ identifiers: 'short' })];
}
