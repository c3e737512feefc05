import { WORKER_LIMITS } from '#contract/limits.ts';
import { defineWorker, type Worker } from '#server/kernel/workers/run-worker.ts';

export const feedWorker: Worker<typeof import('./reading.ts')> = defineWorker('feed-worker', {
  lane: 'feeds',
  seconds: WORKER_LIMITS.feedSeconds,
  tooHeavy: 'errors.too_heavy',
});
