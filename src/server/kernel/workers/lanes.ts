import { availableParallelism } from 'node:os';
import { WORKER_LIMITS } from '#contract/limits.ts';
import { Refusal } from '../platform/refusal.ts';
import { Turns } from '../platform/turns.ts';
import type { Lane } from '../tasks/task.ts';

/** Who waits for a place. */
export interface Claim {
  account: number;
  /** Aborts when nobody wants the result any more. */
  signal?: AbortSignal;
  /** The memory that it holds while it waits. */
  bytes?: number;
}

interface Queue {
  turns: Turns;
  /** What each account has waiting. */
  backlogs: Map<number, { count: number; bytes: number }>;
}

/** By lane. */
const queues = new Map<string, Queue>();

/** For work that takes a core. One account gets up to half of them, and two such accounts still leave a place free. */
export function cpuLane(name: string): Lane {
  const perAccount = Math.min(WORKER_LIMITS.perAccount, Math.max(1, Math.floor(availableParallelism() / 2)));
  return { name, perAccount, concurrency: 2 * perAccount + 1 };
}

export const cancelled = (): Refusal => new Refusal(400, 'cancelled');

async function waitForTurn({ turns, backlogs }: Queue, { account, signal, bytes = 0 }: Claim): Promise<() => void> {
  const backlog = backlogs.get(account) ?? { count: 0, bytes: 0 };
  if (backlog.count >= WORKER_LIMITS.waiting || backlog.bytes >= WORKER_LIMITS.waitingBytes)
    throw new Refusal(429, 'too_many_requests', { text: 'errors.too_much_waiting', retryAfterSeconds: 10 });
  backlogs.set(account, backlog);
  backlog.count++;
  backlog.bytes += bytes;
  const handOn = await turns.take(account, { signal });
  backlog.bytes -= bytes;
  if (--backlog.count === 0) backlogs.delete(account);
  if (!handOn) throw cancelled();
  return handOn;
}

/** Runs `work` once the account has a place in the lane. Accounts take turns, and each one's own work keeps its order. */
export async function inLane<Result>(lane: Lane, claim: Claim, work: () => Promise<Result>): Promise<Result> {
  if (claim.signal?.aborted) throw cancelled();
  const queue = queues.get(lane.name) ?? { turns: new Turns(lane.concurrency, lane.perAccount), backlogs: new Map() };
  queues.set(lane.name, queue);
  const handOn = await waitForTurn(queue, claim);
  try {
    return await work();
  } finally {
    handOn();
  }
}
