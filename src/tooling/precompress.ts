import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'rollup';

const BEST = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 18 };
/** A window of 64 KB holds a small file whole. With a wider one, setting up for each file takes five times as long as compressing it. */
const QUICK = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 16 };

/** Brotli's best is slow, so it is spent on the few large files, and on those of the first form. */
const deservesBest = (name: string, { length }: Buffer): boolean => length > 40_000 || /\b(core|guest)-/.test(name);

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
              ...(deservesBest(name, content) ? BEST : QUICK),
              [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
            };
            await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
            await writeFile(`${file}.br`, await promisify(brotliCompress)(content, { params }));
          }),
        );
      },
    },
  };
}
