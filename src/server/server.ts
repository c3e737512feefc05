import { fileURLToPath } from 'node:url';
import type { DestinationStream } from 'pino';
import { SERVER_PLUGINS } from '#plugins/server.ts';
import { issueSetupLink } from './accounts/setup.ts';
import { watchAlerts } from './alerts/watching.ts';
import { buildApp } from './app.ts';
import { followUpCommands } from './commands/delivery.ts';
import { removeUnusedFiles } from './files/files.ts';
import type { Route } from './gate/route.ts';
import { sendLicenseNotices } from './licenses/notices.ts';
import { listen } from './listen.ts';
import { mailDelivery } from './mail/delivery.ts';
import { keepChunks } from './pages/earlier-builds.ts';
import { createBus } from './platform/bus.ts';
import { prepareDataFolder, storedSecretKey } from './platform/data-folder.ts';
import { removeExpiredRows } from './platform/database/expiry.ts';
import { openDatabase } from './platform/database/open.ts';
import { startJobs } from './platform/jobs.ts';
import { createLog } from './platform/log.ts';
import type { Platform } from './platform/platform.ts';
import { createKeys } from './platform/secrets.ts';
import type { Settings } from './platform/settings.ts';
import { diskStorage, removeAbandonedScratch } from './platform/storage.ts';
import { removeAbandonedRegistrations } from './registration/trials.ts';
import { recordUptime } from './reports/uptime.ts';
import { removePurgedFiles } from './screens/files.ts';
import { createPresence } from './screens/presence.ts';
import { trashJob } from './sections/all.ts';
import { pollServices } from './services/polling.ts';

// The same folder from the source and from the build: each is two levels below the package.
const PUBLIC_FOLDER = fileURLToPath(new URL('../../dist/public', import.meta.url));

export interface ServerOptions {
  host: string;
  port: number;
  dataFolder: string;
  settings: Settings;
  /** Holds the browser build. */
  publicFolder?: string;
  now?: () => number;
  logTo?: DestinationStream;
  /** Runs once the database is open, before any request is taken. */
  prepare?(platform: Platform): Promise<void>;
}

export interface Server {
  platform: Platform;
  routes: Route[];
  /** The bound address. */
  url: string;
  /** Set while the server has no owner. */
  setupLink: string | undefined;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, port, dataFolder, settings, now = Date.now, publicFolder = PUBLIC_FOLDER } = options;
  prepareDataFolder(dataFolder);
  const keys = createKeys(settings.SECRET_KEY ?? storedSecretKey(dataFolder), now);
  const log = createLog(settings.LOG_LEVEL, options.logTo);
  const db = await openDatabase(settings.DATABASE_URL, dataFolder, log);

  let url = '';
  const platform: Platform = {
    db,
    log,
    keys,
    settings,
    now,
    bus: createBus(),
    storage: diskStorage(dataFolder),
    publicUrl: () => settings.PUBLIC_URL ?? url,
  };
  const presence = createPresence();
  const app = await buildApp(platform, presence, publicFolder);
  try {
    await options.prepare?.(platform);
    await presence.run(platform);
    url = await listen(app, host, port);
  } catch (error) {
    await db.destroy();
    throw error;
  }

  const stopJobs = startJobs(platform, [
    presence,
    mailDelivery(settings.SMTP_URL, dataFolder),
    removeExpiredRows,
    keepChunks(publicFolder),
    trashJob,
    recordUptime(platform),
    followUpCommands,
    watchAlerts(now()),
    pollServices,
    ...SERVER_PLUGINS.flatMap(({ jobs = [] }) => jobs),
    removePurgedFiles,
    removeUnusedFiles,
    sendLicenseNotices,
    removeAbandonedScratch(dataFolder),
    removeAbandonedRegistrations,
  ]);
  return {
    platform,
    routes: app.routeTable,
    url,
    setupLink: await issueSetupLink(platform),
    async close() {
      await app.close();
      await stopJobs();
      await db.destroy();
    },
  };
}
