import { imageWorker } from '#server/kernel/files/images.ts';
import { type Converter, claimOf, type Examined, type Source, UPLOAD_LANE, unplayable } from './format.ts';
import { examineOffice, OFFICE_CONTAINERS, officeConverter } from './office/converter.ts';
import { preparePdf } from './pdf.ts';
import {
  DECODED_PICTURES,
  examineImage,
  examinePicture,
  examineSvg,
  pictureConverter,
  pictureWorker,
} from './pictures/converter.ts';
import { videoConverter } from './video/converter.ts';
import { examineVideo, VIDEOS } from './video/examine.ts';
import { videoWorker } from './video/probe.ts';
import { isProgramStream } from './video/program-stream.ts';

const IMAGES = ['jpg', 'png', 'apng', 'webp', 'gif', 'tif'];

export const CONVERTERS: Converter[] = [pictureConverter, officeConverter, videoConverter];

/** Call it as an upload begins, so that a worker starts while the file arrives. */
export function expectUpload(): void {
  for (const worker of [imageWorker, pictureWorker, videoWorker]) worker.warm();
}

/** Tells a file's type by its content. It does at once what is quick, and refuses what will never play. */
export async function examine(source: Source): Promise<Examined> {
  const extension = await imageWorker.run('extensionOf', [source.path], {
    ...claimOf(source),
    lane: UPLOAD_LANE,
    tooHeavy: 'errors.too_heavy',
  });
  if (!extension && (await isProgramStream(source.path))) return examineVideo(source, 'mpg');
  // An SVG need not begin with anything that tells.
  if (!extension || extension === 'xml') return examineSvg(source);
  if (IMAGES.includes(extension)) return examineImage(source);
  if (DECODED_PICTURES.includes(extension)) return examinePicture(source, extension);

  if (extension === 'pdf') return preparePdf(source);
  if (OFFICE_CONTAINERS.includes(extension)) return examineOffice(source, extension);

  if (VIDEOS.includes(extension)) return examineVideo(source, extension);

  throw unplayable('uploads.other_type', { type: extension.toUpperCase() });
}
