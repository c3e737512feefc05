import { onBehalfOf } from '../database/driver.ts';
import { Unavailable } from '../platform/availability.ts';
import { type Platform, transact } from '../platform/platform.ts';
import { complete, type Lease, reschedule } from './leases.ts';
import type { Outcome, Postponement, Task } from './task.ts';

/** An outage has been logged where it was noticed. */
export function logFailure({ log }: Platform, err: unknown, about: object): void {
  if (!(err instanceof Unavailable)) log.error({ err, ...about }, 'task failed');
}

/** Runs a leased task and records how it went. Undefined if the lease was lost meanwhile. */
export async function runAttempt(
  platform: Platform,
  task: Task,
  lease: Lease,
  signal: AbortSignal,
): Promise<Outcome | undefined> {
  const { maxAttempts, firstDelay, maxDelay } = task.retry;
  const { id, attempts, interrupted } = lease;
  const about = { task: task.name, id, attempts };
  const payload: unknown = JSON.parse(lease.payload);

  const charged = lease.for_account ? onBehalfOf(platform, lease.for_account) : platform;

  let outcome: Outcome | Postponement = 'retry';
  try {
    // Past the limit if the last attempt died with its process, which the task itself may have caused.
    if (attempts <= maxAttempts) outcome = await task.run(charged, payload, { taskId: id, interrupted, signal });
  } catch (err) {
    if (!signal.aborted) logFailure(platform, err, about);
  }
  if (signal.aborted) return undefined;

  if (typeof outcome === 'object')
    return (await reschedule(platform, lease, platform.now() + outcome.postponeFor, attempts - 1))
      ? 'retry'
      : undefined;
  if (outcome === 'retry' && attempts < maxAttempts) {
    const delay = Math.min(firstDelay * 2 ** (attempts - 1), maxDelay);
    return (await reschedule(platform, lease, platform.now() + delay)) ? 'retry' : undefined;
  }
  if (outcome === 'retry') platform.log.warn(about, 'task given up');
  const final = outcome === 'done' ? 'done' : 'failed';
  return transact(charged, async (inner) => {
    if (!(await complete(inner, lease))) return undefined;
    await task.onEnd?.(inner, payload, final);
    return final;
  });
}
