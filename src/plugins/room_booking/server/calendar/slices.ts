import { createContext, Script } from 'node:vm';
import { SECOND } from '#contract/constants.ts';
import { CALENDAR_LIMITS } from '#contract/limits.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';

const SLICE = 20;
const runSlice = new Script('slice()');

/** Works through a list in slices. `vm` is here for its timeout, which ends a loop in a library long before the worker's cap. */
export function inSlices<Item>(items: Item[], work: (item: Item) => void): void {
  let done = 0;
  const context = createContext({
    slice() {
      const began = performance.now();
      do work(items[done++] as Item);
      while (done < items.length && performance.now() - began < SLICE);
    },
  });

  try {
    while (done < items.length) runSlice.runInContext(context, { timeout: CALENDAR_LIMITS.seriesSeconds * SECOND });
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw timedOut ? new Refusal(422, 'calendar.endless') : error;
  }
}
