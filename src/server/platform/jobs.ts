import type { Platform } from './platform.ts';

export interface Job {
  name: string;
  /** The pause between the end of one run and the start of the next, in milliseconds. */
  every: number;
  run(platform: Platform): Promise<void>;
}

/** Runs each job now and then at its interval. The result stops them, and waits for runs under way. */
export function startJobs(platform: Platform, jobs: Job[]): () => Promise<void> {
  const timers = new Map<Job, NodeJS.Timeout>();
  const runs = new Map<Job, Promise<void>>();
  let stopped = false;

  function start(job: Job): void {
    const run = job
      .run(platform)
      .catch((err: unknown) => platform.log.error({ err, job: job.name }, 'job failed'))
      .then(() => {
        if (!stopped) timers.set(job, setTimeout(start, job.every, job));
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
