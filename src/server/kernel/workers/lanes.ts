import { availableParallelism } from 'node:os';
import { WORKER_LIMITS } from '#contract/limits.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Lane } from '../tasks/task.ts';

/** Who waits for a place. */
export interface Claim {
  account: number;
  /** Aborts when nobody wants the result any more. */
  signal?: AbortSignal;
  /** The memory that it holds while it waits. */
  bytes?: number;
}

interface Line {
  running: number;
  bytes: number;
  waiting: Set<() => void>;
}

/** By lane and account. An account that takes or leaves a place moves to the end, so the order is that of the next turns. */
const lanes = new Map<string, Map<number, Line>>();

/** For work that takes a core. One account gets up to half of them, and two such accounts still leave a place free. */
export function cpuLane(name: string): Lane {
  const perAccount = Math.min(WORKER_LIMITS.perAccount, Math.max(1, Math.floor(availableParallelism() / 2)));
  return { name, perAccount, concurrency: 2 * perAccount + 1 };
}

export const cancelled = (): Refusal => new Refusal(400, 'cancelled');

function admitNext({ concurrency, perAccount }: Lane, lines: Map<number, Line>): void {
  if ([...lines.values()].reduce((sum, { running }) => sum + running, 0) >= concurrency) return;
  for (const [account, line] of lines) {
    const [admit] = line.waiting;
    if (!admit || line.running >= perAccount) continue;
    line.waiting.delete(admit);
    line.running++;
    lines.delete(account);
    lines.set(account, line);
    admit();
    return;
  }
}

function waitIn(line: Line, { signal, bytes = 0 }: Claim): Promise<void> {
  return new Promise((resolve, reject) => {
    function leave(): void {
      signal?.removeEventListener('abort', leave);
      line.bytes -= bytes;
      // One that was admitted has been taken out of the line.
      if (line.waiting.delete(leave)) reject(cancelled());
      else resolve();
    }
    line.bytes += bytes;
    line.waiting.add(leave);
    signal?.addEventListener('abort', leave);
  });
}

/** Runs `work` once the account has a place in the lane. Accounts take turns, and each one's own work keeps its order. */
export async function inLane<Result>(lane: Lane, claim: Claim, work: () => Promise<Result>): Promise<Result> {
  const { account, signal } = claim;
  if (signal?.aborted) throw cancelled();
  const lines = lanes.get(lane.name) ?? new Map<number, Line>();
  const line = lines.get(account) ?? { running: 0, bytes: 0, waiting: new Set() };
  if (line.waiting.size >= WORKER_LIMITS.waiting || line.bytes >= WORKER_LIMITS.waitingBytes)
    throw new Refusal(429, 'too_many_requests', { text: 'errors.too_much_waiting', retryAfterSeconds: 10 });
  lanes.set(lane.name, lines.set(account, line));

  const admitted = waitIn(line, claim);
  admitNext(lane, lines);
  try {
    await admitted;
    return await work().finally(() => line.running--);
  } finally {
    if (lines.get(account) === line) lines.delete(account);
    if (line.running + line.waiting.size > 0) lines.set(account, line);
    admitNext(lane, lines);
  }
}
