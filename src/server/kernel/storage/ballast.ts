import { randomBytes } from 'node:crypto';
import { statfsSync, statSync, truncateSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MEGABYTE, MINUTE } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';

// Other programs mind no reserve. So some room is held in a file, and handed to SQLite as it needs it. It goes a little at
// a time, because whatever has filled the disk may take what is freed.

const FILE = 'placard.ballast';
const SIZE = 32 * MEGABYTE;
/** As much as the write-ahead log grows to between checkpoints. */
const HEADROOM = 4 * MEGABYTE;

function freeIn(folder: string): number {
  const { bavail, bsize, blocks } = statfsSync(folder);
  return blocks === 0 ? Infinity : bavail * bsize;
}

const sizeIn = (folder: string): number => statSync(join(folder, FILE), { throwIfNoEntry: false })?.size ?? 0;

/** Call it before a write. Unless the disk is full, it is one system call. */
export function drawOnBallast(folder: string): void {
  try {
    const lacking = HEADROOM - freeIn(folder);
    if (lacking > 0) truncateSync(join(folder, FILE), Math.max(0, sizeIn(folder) - lacking));
  } catch {
    // There is none, and the write may still fit.
  }
}

export const fillBallast: Job = {
  name: 'fill the ballast',
  every: MINUTE,
  atStartAndStop: true,
  async run({ dataFolder, settings, log }) {
    if (settings.DATABASE_URL || sizeIn(dataFolder) >= SIZE) return;
    // Zeros would take no room on a file system that compresses.
    const noise = randomBytes(MEGABYTE);
    try {
      while (sizeIn(dataFolder) < SIZE && freeIn(dataFolder) > 2 * HEADROOM)
        await appendFile(join(dataFolder, FILE), noise, { mode: 0o600 });
    } catch (err) {
      log.warn({ err }, 'the ballast could not be filled');
    }
  },
};
