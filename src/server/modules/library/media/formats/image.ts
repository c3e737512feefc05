import { readFile, writeFile } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import { LIMITS } from '#contract/limits.ts';
import type { LocalFile } from '#server/kernel/files/files.ts';
import { withoutMetadata } from '#server/kernel/files/metadata.ts';
import { type Rendition, type Source, unplayable } from './format.ts';

export const THUMBNAIL_SIDE = 320;
/** Browsers show these as they are. */
const IMAGE_TYPES: Record<string, string> = {
  jpeg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  gif: 'image/gif',
  svg: 'image/svg+xml',
};

// Each file is read once, and a cached one would stay open, and take its space, after it has been removed.
sharp.cache(false);

function opened(path: string): Sharp {
  return sharp(path, { limitInputPixels: LIMITS.imagePixels, autoOrient: true, failOn: 'truncated' });
}

async function scaled(path: string, side: number, quality: number): Promise<LocalFile> {
  const target = `${path}.${side}.webp`;
  await opened(path).resize(side, side, { fit: 'inside', withoutEnlargement: true }).webp({ quality }).toFile(target);
  return { path: target, type: 'image/webp' };
}

export function thumbnailOf(path: string): Promise<LocalFile> {
  return scaled(path, THUMBNAIL_SIDE, 75);
}

async function stripped(file: LocalFile): Promise<LocalFile> {
  const content = await withoutMetadata(await readFile(file.path)).catch(() =>
    Promise.reject(unplayable('uploads.damaged')),
  );
  if (content) await writeFile(file.path, content);
  return file;
}

export async function prepareImage({ path }: Pick<Source, 'path'>): Promise<Rendition> {
  const found = await sharp(path, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (!found) throw unplayable('uploads.unknown_type');
  const { width, height } = found.autoOrient;
  if (width * height > LIMITS.imagePixels)
    throw unplayable('uploads.too_many_pixels', { megapixels: LIMITS.imagePixels / 1e6 });

  // Drawing the thumbnail also proves that the image is whole.
  const thumbnail = await thumbnailOf(path).catch((error: Error) => {
    if (/No space left/i.test(error.message)) throw Object.assign(error, { code: 'ENOSPC' });
    throw unplayable('uploads.damaged');
  });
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
