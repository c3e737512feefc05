import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { SECOND } from '#contract/constants.ts';
import { BUILD_FOLDER } from '#server/kernel/build-folder.ts';
import type { Route } from '#server/kernel/gate/route.ts';
import { createMetrics } from '#server/kernel/maintenance/metrics.ts';
import { keepChunks } from '#server/kernel/pages/earlier-builds.ts';
import { startJobs } from '#server/kernel/platform/jobs.ts';
import { openPlatform, type PlatformOptions } from '#server/kernel/platform/open.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { startTasks } from '#server/kernel/tasks/runner.ts';
import { MODULES } from '#server/modules/all.ts';
import { issueSetupLink } from '#server/modules/identity/index.ts';
import { buildApp } from './app.ts';
import { listen } from './listen.ts';

const PUBLIC_FOLDER = fileURLToPath(new URL('public', BUILD_FOLDER));

/** How long a shutdown waits for calls whose connections it has closed, and how long after its start at most. */
const LAST_WAIT = { afterClosing: 5 * SECOND, afterStart: 22 * SECOND };

export interface ServerOptions extends PlatformOptions {
  host: string;
  port: number;
  /** Holds the browser build. */
  publicFolder?: string;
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
  /** Lets the work under way end first. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, port, settings, publicFolder = PUBLIC_FOLDER } = options;
  let url = '';
  const { platform, close } = await openPlatform(options, MODULES, () => settings.PUBLIC_URL ?? url);
  const metrics = createMetrics(platform);
  const { app, jobs, drain } = await buildApp(platform, { modules: MODULES, metrics, publicFolder });
  const atStartAndStop = jobs.filter((job) => job.atStartAndStop);
  try {
    await options.prepare?.(platform);
    for (const job of atStartAndStop) await job.run(platform);
    url = await listen(app, host, port);
  } catch (error) {
    await close();
    throw error;
  }

  const stopJobs = startJobs(platform, [...jobs, keepChunks(publicFolder)], metrics.jobFailed);
  const stopTasks = startTasks(
    platform,
    MODULES.flatMap((module) => module.tasks ?? []),
    { onOutcome: metrics.taskAttempted },
  );
  return {
    platform,
    routes: app.routeTable,
    url,
    setupLink: await issueSetupLink(platform),
    async close() {
      const latest = setTimeout(LAST_WAIT.afterStart, undefined, { ref: false });
      await Promise.all([drain(), stopTasks()]);
      await app.close();
      const patience = setTimeout(LAST_WAIT.afterClosing, undefined, { ref: false });
      await Promise.all([stopJobs(), Promise.race([platform.pending.finish(), patience, latest])]);
      for (const job of atStartAndStop) await job.run(platform).catch(() => {});
      await close();
    },
  };
}
