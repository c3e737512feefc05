import { fileTypeFromFile } from 'file-type';
import { type Converter, type Examined, type Source, unplayable } from './format.ts';
import { prepareImage } from './image.ts';
import { examineOffice, OFFICE_CONTAINERS, officeConverter } from './office/converter.ts';
import { preparePdf } from './pdf.ts';
import { DECODED_PICTURES, examinePicture, pictureConverter } from './pictures/converter.ts';
import { videoConverter } from './video/converter.ts';
import { examineVideo, VIDEOS } from './video/examine.ts';

const IMAGES = ['jpg', 'png', 'apng', 'webp', 'gif', 'tif', 'xml'];

export const CONVERTERS: Converter[] = [pictureConverter, officeConverter, videoConverter];

/** Tells a file's type by its content. It does at once what is quick, and refuses what will never play. */
export async function examine(source: Source): Promise<Examined> {
  const extension = (await fileTypeFromFile(source.path).catch(() => undefined))?.ext;
  // An SVG need not begin with anything that tells.
  if (!extension || IMAGES.includes(extension)) return prepareImage(source);

  if (DECODED_PICTURES.includes(extension)) return examinePicture(source, extension);

  if (extension === 'pdf') return preparePdf(source);
  if (OFFICE_CONTAINERS.includes(extension)) return examineOffice(source, extension);

  if (VIDEOS.includes(extension)) return examineVideo(source, extension);

  throw unplayable('uploads.other_type', { type: extension.toUpperCase() });
}
