import { statfs } from 'node:fs/promises';
import { MEGABYTE, MINUTE, SECOND } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Postponement } from '../tasks/task.ts';
import type { Storage } from './storage.ts';

// Files stop while the data folder's disk still has `DISK_RESERVE_MB` free, which is left to the database.

type Disk = Pick<Platform, 'dataFolder' | 'settings'>;

const WATCH_EVERY = SECOND / 4;

/** From the file system, SQLite and PostgreSQL. */
export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'SQLITE_FULL', '53100'].includes(String((error as NodeJS.ErrnoException).code));
}

export function diskFull(): Refusal {
  return new Refusal(507, 'disk_full', { text: 'errors.disk_full' });
}

/** In bytes. `low` is a warning, which comes before files stop. */
export async function diskSpace({
  dataFolder,
  settings,
}: Disk): Promise<{ free: number; reserve: number; low: boolean }> {
  const { bavail, bsize, blocks } = await statfs(dataFolder);
  // Some network file systems tell no size.
  const [free, reserve] = [blocks === 0 ? Infinity : bavail * bsize, settings.DISK_RESERVE_MB * MEGABYTE];
  return { free, reserve, low: free < 2 * reserve };
}

/** Refuses unless the reserve is still free after so many more bytes. */
export async function demandDiskSpace(disk: Disk, bytes = 0): Promise<void> {
  const { free, reserve } = await diskSpace(disk);
  if (free - bytes < reserve) throw diskFull();
}

/** For work that writes an unknown amount. Its signal aborts when the reserve is reached, and the work is then refused. */
export async function whileDiskHasSpace<Result>(
  disk: Disk,
  work: (full: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const full = new AbortController();
  const look = (): unknown => demandDiskSpace(disk).catch((error) => error instanceof Refusal && full.abort());
  const timer = setInterval(look, WATCH_EVERY);
  try {
    return await work(full.signal);
  } catch (error) {
    throw full.signal.aborted ? diskFull() : error;
  } finally {
    clearInterval(timer);
  }
}

/** What a task answers if this error is for want of space. */
export async function waitForSpace(disk: Disk, error: unknown): Promise<Postponement | undefined> {
  if (!(error instanceof Refusal ? error.details.text === 'errors.disk_full' : isDiskFull(error))) return undefined;
  const { free, reserve } = await diskSpace(disk);
  // If there is room now, the work itself took it all, and would soon do so again.
  return { postponeFor: (free < reserve ? 1 : 10) * MINUTE };
}

/** The same storage, which stops at the reserve. An object store needs the disk only for scratch folders. */
export function keepingReserve(storage: Storage, disk: Disk): Storage {
  const withScratch: Storage['withScratch'] = (work) => demandDiskSpace(disk).then(() => storage.withScratch(work));
  if (disk.settings.S3_URL) return { ...storage, withScratch };
  return {
    ...storage,
    withScratch,
    adopt: (key, path) => demandDiskSpace(disk).then(() => storage.adopt(key, path)),
    write: (key, content) => demandDiskSpace(disk, content.length).then(() => storage.write(key, content)),
  };
}

/** Logs one line when space gets low, and one when it no longer is. */
export function reportLowSpace(): Job {
  let wasLow = false;
  return {
    name: 'report low disk space',
    every: 30 * SECOND,
    everywhere: true,
    async run(platform) {
      const { low, ...bytes } = await diskSpace(platform);
      if (low && !wasLow) platform.log.warn(bytes, 'disk space is low; files stop at the reserve');
      if (!low && wasLow) platform.log.info(bytes, 'disk space is no longer low');
      wasLow = low;
    },
  };
}
