import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'rollup';

/** Brotli's best takes ten times as long as its ninth level. It is spent on the few large files, and on those of the first form. */
const qualityFor = (name: string, { length }: Buffer): number =>
  length > 40_000 || /\b(core|guest)-/.test(name) ? 11 : 9;

/** Writes `.gz` and `.br` beside each file of an output, so that the server compresses nothing itself. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle: {
      sequential: true,
      order: 'post',
      async handler({ dir = '' }) {
        const names = (await readdir(dir, { recursive: true })).filter((name) => /\.(js|css|html)$/.test(name));
        await Promise.all(
          names.map(async (name) => {
            const file = join(dir, name);
            const content = await readFile(file);
            const params = {
              [constants.BROTLI_PARAM_QUALITY]: qualityFor(name, content),
              [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
              [constants.BROTLI_PARAM_LGWIN]: 18,
            };
            await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
            await writeFile(`${file}.br`, await promisify(brotliCompress)(content, { params }));
          }),
        );
      },
    },
  };
}
