import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { CONVERSION_LIMITS } from '#contract/limits.ts';
import { runWorker, type Worker } from '#server/kernel/workers/run-worker.ts';
import { type Converter, type Examined, type Source, unplayable } from '../format.ts';
import { demandFewPixels, prepareImage } from '../image.ts';
import { sizeOfBmp } from './bmp.ts';
import { wideColoursOf } from './nclx.ts';
import type { Drawn } from './worker.ts';

export const DECODED_PICTURES = ['heic', 'avif', 'bmp'];
const HEAD_BYTES = 64 * 1024;

const PICTURE_WORKER: Worker = {
  name: 'picture-worker',
  ...CONVERSION_LIMITS.picture,
  tooSlow: 'uploads.picture_too_heavy',
  outOfMemory: 'uploads.picture_too_heavy',
};

/** For the pictures that sharp cannot read, or not in their colours. */
export const pictureConverter: Converter = {
  name: 'picture',
  lane: { name: 'picture-conversions', concurrency: 2, perAccount: 1 },
  async convert({ path, signal }, onProgress) {
    const [answer] = await runWorker<Drawn>(PICTURE_WORKER, [{ path }], { signal, onProgress, inLane: true });
    return (answer as Drawn).rendition;
  },
};

export async function examinePicture(source: Source, extension: string): Promise<Examined> {
  const head = await buffer(createReadStream(source.path, { end: HEAD_BYTES }));
  const found =
    extension === 'bmp'
      ? sizeOfBmp(head)
      : await sharp(source.path, { limitInputPixels: false })
          .metadata()
          .catch(() => undefined);
  if (!found || found.width < 1 || found.height < 1) throw unplayable('uploads.damaged');
  if ('compression' in found && found.compression === 'av1' && !wideColoursOf(head)) return prepareImage(source);
  const { width, height } = found;
  demandFewPixels(width, height);
  return { kind: 'image', width, height, converter: pictureConverter };
}
