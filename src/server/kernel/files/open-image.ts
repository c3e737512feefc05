import sharp, { type Sharp, type SharpOptions } from 'sharp';
import { LIMITS } from '#contract/limits.ts';

// Each file is read once, and a cached one would stay open, and take its space, after it has been removed.
sharp.cache(false);
// A worker has one place in its lane, which stands for one core.
sharp.concurrency(1);

/** Only for workers: the server's own process does not load sharp. */
export function openImage(source: string | Buffer, options?: SharpOptions): Sharp {
  return sharp(source, { limitInputPixels: LIMITS.imagePixels, ...options });
}
