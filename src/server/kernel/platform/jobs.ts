import { SECOND } from '#contract/constants.ts';
import { Unavailable } from './availability.ts';
import type { Platform } from './platform.ts';

/** How soon a job that could not run, for want of the lead or of the database, is looked at again. */
const AGAIN_WITHIN = 5 * SECOND;

export interface Job {
  name: string;
  /** The pause between the end of one run and the start of the next, in milliseconds. */
  every: number;
  /** Runs in every process. Any other job runs only in the one that leads. */
  everywhere?: true;
  /** Also runs before the server takes its first request, and after its last. */
  atStartAndStop?: true;
  /** What it does cannot be undone, so its `now()` leaves out any jump of the clock that is not believed yet. */
  irreversible?: true;
  run(platform: Platform): Promise<void>;
}

/** Runs each job now and then at its interval. The result stops them, and waits for runs under way. */
export function startJobs(platform: Platform, jobs: Job[], onFailure: (job: Job) => void): () => Promise<void> {
  const timers = new Map<Job, NodeJS.Timeout>();
  const runs = new Map<Job, Promise<void>>();
  let stopped = false;

  /** False if it has yet to run. */
  async function attempt(job: Job): Promise<boolean> {
    if (!job.everywhere && !platform.leads()) return false;
    try {
      await job.run(job.irreversible ? { ...platform, now: platform.clock.settled } : platform);
    } catch (err) {
      onFailure(job);
      if (err instanceof Unavailable) return false;
      platform.log.error({ err, job: job.name }, 'job failed');
    }
    return true;
  }

  function start(job: Job): void {
    const run = attempt(job).then((ran) => {
      if (!stopped) timers.set(job, setTimeout(start, ran ? job.every : Math.min(job.every, AGAIN_WITHIN), job));
    });
    runs.set(job, run);
  }

  for (const job of jobs) start(job);
  return async () => {
    stopped = true;
    for (const timer of timers.values()) clearTimeout(timer);
    await Promise.all(runs.values());
  };
}
