import { CONVERSION_LIMITS, WORKER_LIMITS } from '#contract/limits.ts';
import type { LocalFile } from '#server/kernel/files/files.ts';
import { defineWorker, type Worker } from '#server/kernel/workers/run-worker.ts';
import { type Converter, claimOf, type Examined, type Rendition, type Source, UPLOAD_LANE } from '../format.ts';

export const DECODED_PICTURES = ['heic', 'avif', 'bmp'];
const lane = { name: 'picture-conversions', concurrency: 2, perAccount: 1 };

export const pictureWorker: Worker<typeof import('./worker.ts')> = defineWorker('picture-worker', {
  lane: UPLOAD_LANE,
  ...CONVERSION_LIMITS.picture,
  tooHeavy: 'errors.image_too_heavy',
});

/** For the pictures that sharp cannot read, or not in their colours. */
export const pictureConverter: Converter = {
  name: 'picture',
  lane,
  convert: (source, onProgress) =>
    pictureWorker.run('convertPicture', [source.path], {
      ...claimOf(source),
      lane: lane.name,
      tooHeavy: 'uploads.picture_too_heavy',
      onProgress,
    }),
};

export async function examinePicture(source: Source, extension: string): Promise<Examined> {
  const found = await pictureWorker.run('examinePicture', [source.path, extension], claimOf(source));
  return 'files' in found ? found : { ...found, converter: pictureConverter };
}

export function examineImage(source: Source): Promise<Rendition> {
  return pictureWorker.run('prepareImage', [source.path], claimOf(source));
}

/** A few bytes of SVG can ask for hours of drawing, so it gets less time. */
export function examineSvg(source: Source): Promise<Rendition> {
  return pictureWorker.run('prepareImage', [source.path], { ...claimOf(source), seconds: WORKER_LIMITS.seconds });
}

/** Undefined if the file is no whole picture. */
export function thumbnailOf(source: Source): Promise<LocalFile | undefined> {
  return pictureWorker.run('tryThumbnail', [source.path], { ...claimOf(source), seconds: WORKER_LIMITS.seconds });
}
