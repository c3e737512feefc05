import type { DestinationStream } from 'pino';
import { createDomains } from '../accounts/domains.ts';
import { openClock } from '../clock/clock.ts';
import { alone, type Cluster } from '../cluster/cluster.ts';
import { joinCluster } from '../cluster/postgres.ts';
import { openDatabase } from '../database/open.ts';
import { createRegistry, type Module } from '../module.ts';
import { openStorage } from '../storage/open.ts';
import { keepingReserve } from '../storage/reserve.ts';
import { prepareDataFolder } from './data-folder.ts';
import { openKeys } from './key-check.ts';
import { createLog } from './log.ts';
import { PendingWork } from './pending-work.ts';
import type { Platform } from './platform.ts';
import type { Settings } from './settings.ts';

export interface PlatformOptions {
  dataFolder: string;
  settings: Settings;
  now?: () => number;
  /** Milliseconds from any start, by a clock that nobody sets. */
  uptime?: () => number;
  logTo?: DestinationStream;
}

/** Opens all that the server stands on, or leaves nothing open. */
export async function openPlatform(
  { dataFolder, settings, now = Date.now, uptime = () => performance.now(), logTo }: PlatformOptions,
  modules: Module[],
  publicUrl: () => string,
): Promise<{ platform: Platform; close(): Promise<void> }> {
  prepareDataFolder(dataFolder);
  const url = settings.DATABASE_URL;
  const log = createLog(settings.LOG_LEVEL, logTo);
  const closers: (() => Promise<void>)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const cluster: Cluster = url ? await joinCluster(url, log) : alone(dataFolder);
    closers.push(() => cluster.leave());
    const storage = await openStorage(settings.S3_URL, dataFolder, log);
    const db = await openDatabase({ url, dataFolder }, storage, log);
    closers.push(() => db.destroy());
    const keys = await openKeys({ db, settings, dataFolder, log, now });
    const platform = {
      db,
      log,
      keys,
      settings,
      dataFolder,
      now,
      clock: await openClock(db, now, uptime),
      storage: keepingReserve(storage, { dataFolder, settings }),
      pending: new PendingWork(),
      publicUrl,
      domains: createDomains({ db, publicUrl }),
      bus: cluster.bus,
      registry: createRegistry(modules),
      leads: () => cluster.leads(),
    };
    await platform.domains.reload();
    return { platform, close };
  } catch (error) {
    await close();
    throw error;
  }
}
