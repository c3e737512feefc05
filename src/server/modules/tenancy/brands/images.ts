import { LIMITS } from '#contract/limits.ts';
import type { BrandChange } from '#contract/schemas/brand.ts';
import { imageWorker } from '#server/kernel/files/images.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { hashToken } from '#server/kernel/platform/secrets.ts';
import type { Claim } from '#server/kernel/workers/lanes.ts';

const MEDIA_TYPES: Record<string, string> = {
  png: 'image/png',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  svg: 'image/svg+xml',
};

interface BrandImage {
  media_type: string;
  base64: string;
  png: string;
}

export type BrandImages = Partial<Record<'logo' | 'favicon', BrandImage>>;

/** Its type is told by its content. */
async function drawImage(field: string, base64: string, claim: Claim): Promise<BrandImage> {
  const content = Buffer.from(base64, 'base64');
  if (content.length > LIMITS.brandImageBytes)
    throw invalid(field, 'validation.file_too_large', { kilobytes: LIMITS.brandImageBytes / 1024 });
  const logo = await imageWorker.run('readLogo', [content], claim);
  const media_type = logo && MEDIA_TYPES[logo.format];
  if (!logo || !media_type) throw invalid(field, 'validation.image');
  return { media_type, base64: logo.content.toString('base64'), png: logo.png.toString('base64') };
}

/** The images that a change brings as `data:` URLs. Call it outside any transaction. */
export async function drawBrandImages(change: BrandChange, claim: Claim): Promise<BrandImages> {
  const images: BrandImages = {};
  for (const field of ['logo', 'favicon'] as const) {
    const base64 = /^data:[^,]*;base64,(.*)/s.exec(change[field] ?? '')?.[1];
    if (base64) images[field] = await drawImage(field, base64, claim);
  }
  return images;
}

/** Gives its hash. */
export async function storeImage({ db }: Platform, account_id: number, image: BrandImage): Promise<string> {
  const hash = hashToken(image.base64);
  await db
    .insertInto('brand_images')
    .values({ account_id, hash, ...image })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return hash;
}
