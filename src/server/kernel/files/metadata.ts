import { fileTypeFromBuffer } from 'file-type';
import { inSrgb, isSrgb } from './colour.ts';
import {
  gifWithoutMetadata,
  isPlainJpeg,
  jpegWithoutTrailer,
  pngWithoutMetadata,
  svgWithoutMetadata,
  webpWithoutTrailer,
} from './metadata-blocks.ts';
import { openImage } from './open-image.ts';

/** The formats in which cameras and phones note where, when and by whom a picture was taken. */
const ENCODINGS = { jpg: ['jpeg', { quality: 92 }], png: ['png', {}], webp: ['webp', { quality: 92 }] } as const;
/** For one that need not be encoded again. */
const TRIMMERS = { jpg: jpegWithoutTrailer, png: pngWithoutMetadata, webp: webpWithoutTrailer };

/** A picture in its own format, upright and in sRGB, with no metadata. Undefined if it is all that, and can stay as it is. */
export async function withoutMetadata(content: Buffer): Promise<Buffer | undefined> {
  const extension = (await fileTypeFromBuffer(content))?.ext ?? 'xml';
  if (extension === 'xml') return svgWithoutMetadata(content);
  if (extension === 'gif') return gifWithoutMetadata(content);
  // sharp would keep only its first frame.
  if (extension === 'apng') return pngWithoutMetadata(content);
  if (!(extension in ENCODINGS)) return undefined;

  const image = openImage(content, { animated: true, failOn: 'truncated' });
  const found = await image.metadata();
  const { exif, xmp, iptc, pages = 1 } = found;
  if (!(exif || xmp || iptc) && (extension !== 'jpg' || isPlainJpeg(content)) && (await isSrgb(found)))
    return TRIMMERS[extension as keyof typeof ENCODINGS](content);
  const [format, options] = ENCODINGS[extension as keyof typeof ENCODINGS];
  // An animation cannot be turned, and browsers show it unturned too.
  return inSrgb(pages > 1 ? image : image.autoOrient(), found)
    .toFormat(format, options)
    .toBuffer();
}
