import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

// LibreOffice draws a linked picture whatever its settings say, even one that an embedded SVG names. So it must find none.

/** Pictures, and the documents and archives that hold some. */
const PICTURE =
  /\.(a?png|jpe?g|gif|svgz?|bmp|tiff?|webp|ico|x[pb]m|[we]m[fz]|svm|eps|pdf|p[bgp]m|tga|psd|pcx|mp4|webm|og[gv]|zip|jar|f?o[dt][tpgs]|bau|sd[gv]|sob|html?)$/i;
const LIBRARY_OR_FONT = /\.(so[.\d]*|[ot]t[fc]|pfb)$/i;

interface Survey {
  /** What to cover so that no picture is left. A folder ends with a slash. */
  covers: string[];
  pictures: number;
  others: number;
  needed: boolean;
}

async function survey(folder: string, skipped: string): Promise<Survey> {
  const all: Survey = { covers: [], pictures: 0, others: 0, needed: false };
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && path !== skipped) {
      const { covers, pictures, others, needed } = await survey(path, skipped);
      // A gallery is covered whole, because each cover takes time to mount.
      all.covers.push(...(pictures > others && !needed ? [`${path}/`] : covers));
      all.pictures += pictures;
      all.others += others;
      all.needed ||= needed;
    } else if (entry.isFile() && PICTURE.test(entry.name)) {
      all.covers.push(path);
      all.pictures++;
    } else if (entry.isFile()) {
      all.others++;
      all.needed ||= LIBRARY_OR_FONT.test(entry.name);
    }
  }
  return all;
}

/** The pictures below a folder, but for its branch `skipped`. A folder that is mostly pictures stands for them, with a slash. */
export async function picturesIn(folder: string, skipped: string): Promise<string[]> {
  return (await survey(folder, skipped)).covers;
}
