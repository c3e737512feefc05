import { readFile, writeFile } from 'node:fs/promises';
import { LIMITS } from '#contract/limits.ts';
import { inSrgb } from '#server/kernel/files/colour.ts';
import type { LocalFile } from '#server/kernel/files/files.ts';
import { withoutMetadata } from '#server/kernel/files/metadata.ts';
import { openImage } from '#server/kernel/files/open-image.ts';
import { damaged, type Rendition, THUMBNAIL_SIDE, unplayable } from '../format.ts';
import { impliesAdobeRgb, withAdobeRgb } from './adobe-rgb.ts';

/** Browsers show these as they are. */
const IMAGE_TYPES: Record<string, string> = {
  jpeg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  gif: 'image/gif',
  svg: 'image/svg+xml',
};

async function scaled(path: string, side: number, quality: number): Promise<LocalFile> {
  const target = `${path}.${side}.webp`;
  const image = openImage(path, { autoOrient: true, failOn: 'truncated' });
  await inSrgb(image, await image.metadata())
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality })
    .toFile(target);
  return { path: target, type: 'image/webp' };
}

export function thumbnailOf(path: string): Promise<LocalFile> {
  return scaled(path, THUMBNAIL_SIDE, 75);
}

async function stripped({ path, type }: LocalFile): Promise<LocalFile> {
  const content = await withoutMetadata(await readFile(path)).catch(damaged);
  if (!content) return { path, type };
  await writeFile(`${path}.clean`, content);
  return { path: `${path}.clean`, type };
}

export function demandFewPixels(width: number, height: number): void {
  if (width * height > LIMITS.imagePixels)
    throw unplayable('uploads.too_many_pixels', { megapixels: LIMITS.imagePixels / 1e6 });
}

export async function prepareImage(path: string): Promise<Rendition> {
  const found = await openImage(path, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (!found) throw unplayable('uploads.unknown_type');
  const { width, height } = found.autoOrient;
  demandFewPixels(width, height);
  if (impliesAdobeRgb(found) && !path.endsWith('.tagged')) {
    await writeFile(`${path}.tagged`, withAdobeRgb(await readFile(path)));
    return prepareImage(`${path}.tagged`);
  }

  // Drawing the thumbnail also proves that the image is whole.
  const thumbnail = await thumbnailOf(path).catch(damaged);
  const type = IMAGE_TYPES[found.format];
  const asItIs =
    type && (Math.max(width, height) <= LIMITS.imageSide || found.format === 'svg' || (found.pages ?? 1) > 1);
  return {
    kind: 'image',
    width,
    height,
    thumbnail,
    files: [asItIs ? await stripped({ path, type }) : await scaled(path, LIMITS.imageSide, 90)],
  };
}
