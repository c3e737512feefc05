import { minify as minifyCode } from 'oxc-minify';
import type { Plugin } from 'rollup';

/** Minifies each chunk, with no syntax that is newer than `target`. */
export function minify(target: string): Plugin {
  return {
    name: 'minify',
    async renderChunk(source, { fileName }) {
      const { code, errors } = await minifyCode(fileName, source, { module: true, compress: { target } });
      if (errors[0]) this.error(`${fileName}: ${errors[0].message}`);
      return code;
    },
  };
}
