import { WORKER_LIMITS } from '#contract/limits.ts';
import { defineWorker, type Worker } from '../workers/run-worker.ts';

type Images = typeof import('./image-worker.ts');

/** For the pictures that are no media: screenshots, logos and ads. */
export const imageWorker: Worker<Images> = defineWorker('image-worker', {
  lane: 'images',
  seconds: WORKER_LIMITS.seconds,
  tooHeavy: 'errors.image_too_heavy',
});
