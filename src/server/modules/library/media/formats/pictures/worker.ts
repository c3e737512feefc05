import { createReadStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { tiffOf } from '#server/kernel/files/colour.ts';
import type { LocalFile } from '#server/kernel/files/files.ts';
import { openImage } from '#server/kernel/files/open-image.ts';
import { isDiskFull, tellServer } from '#server/kernel/workers/messages.ts';
import { damaged, type Facts, type Rendition, unplayable } from '../format.ts';
import { decodeBmp, sizeOfBmp } from './bmp.ts';
import { demandFewPixels, prepareImage, thumbnailOf } from './drawing.ts';
import { wideColoursOf } from './nclx.ts';

const HEAD_BYTES = 64 * 1024;

export { prepareImage };

/** Undefined if the file is no whole picture. */
export function tryThumbnail(path: string): Promise<LocalFile | undefined> {
  return thumbnailOf(path).catch((error: unknown) => {
    if (isDiskFull(error)) throw error;
    return undefined;
  });
}

/** A rendition if sharp reads the picture in its colours. Otherwise it needs `convertPicture`. */
export async function examinePicture(path: string, extension: string): Promise<Rendition | Facts> {
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES }));
  const found =
    extension === 'bmp'
      ? sizeOfBmp(head)
      : await openImage(path, { limitInputPixels: false })
          .metadata()
          .catch(() => undefined);
  if (!found || found.width < 1 || found.height < 1) throw unplayable('uploads.damaged');
  if ('compression' in found && found.compression === 'av1' && !wideColoursOf(head)) return prepareImage(path);
  const { width, height } = found;
  demandFewPixels(width, height);
  return { kind: 'image', width, height };
}

async function decodeTo(target: string, path: string): Promise<void> {
  const file = await readFile(path);
  const isBmp = file.toString('latin1', 0, 2) === 'BM';
  // Its decoder is large, and few uploads need it.
  await writeFile(target, tiffOf(isBmp ? decodeBmp(file) : await (await import('./heif.ts')).decodeHeif(file)));
}

export async function convertPicture(path: string): Promise<Rendition> {
  const decoded = `${path}.tiff`;
  await decodeTo(decoded, path).catch(damaged);
  await tellServer({ type: 'progress', share: 0.5 });
  return prepareImage(decoded);
}
