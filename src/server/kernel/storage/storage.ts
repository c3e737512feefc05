import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { DAY } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';

/** Where files are kept. A key is a path such as `screenshots/12`, and is always of the server's own making. */
export interface Storage {
  /** Lends `work` an empty local folder for files that are not yet whole. It is removed afterwards, come what may. */
  withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result>;
  /** Takes over a file of such a folder. A reader of the key gets the old file or the new one, never a part. */
  adopt(key: string, path: string): Promise<void>;
  write(key: string, content: Uint8Array): Promise<void>;
  read(key: string): Promise<Buffer | undefined>;
  /** `end` is included. */
  stream(key: string, range?: { start: number; end: number }): Promise<Readable | undefined>;
  remove(key: string): Promise<void>;
}

const SCRATCH = 'incoming';

export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

export function scratchIn(dataFolder: string): Storage['withScratch'] {
  return async (work) => {
    const folder = join(dataFolder, SCRATCH, randomUUID());
    await mkdir(folder, { recursive: true, mode: 0o700 });
    try {
      return await work(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  };
}

/** Removes what a process that was killed had under way. By the file system's clock, which dates those folders. */
export function removeAbandonedScratch(dataFolder: string): Job {
  return {
    name: 'remove abandoned uploads',
    every: DAY,
    irreversible: true,
    everywhere: true,
    async run({ settings, now }) {
      // On PostgreSQL, another process may be using the same folder.
      const before = settings.DATABASE_URL ? Math.min(now(), Date.now()) - DAY : performance.timeOrigin;
      for (const name of (await readdir(join(dataFolder, SCRATCH)).catch(unlessMissing)) ?? []) {
        const folder = join(dataFolder, SCRATCH, name);
        const changed = (await stat(folder).catch(unlessMissing))?.mtimeMs ?? Infinity;
        if (changed < before) await rm(folder, { recursive: true, force: true });
      }
    },
  };
}
