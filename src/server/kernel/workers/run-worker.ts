import type { ChildProcess } from 'node:child_process';
import { MEGABYTE, SECOND } from '#contract/constants.ts';
import { WORKER_LIMITS } from '#contract/limits.ts';
import type { TextKey } from '#contract/texts.ts';
import { Refusal } from '../platform/refusal.ts';
import { inBurst } from './bursts.ts';
import { type Claim, cancelled, cpuLane, inLane } from './lanes.ts';
import type { FromWorker, Outcome, ToWorker } from './messages.ts';
import { Pool } from './pool.ts';

/** Once work has taken so long, a spare process is started for whoever comes next. */
const SPARE_AFTER = 300;
/** Once an account's work in a lane has gone on for so long, it yields the cores to shorter work. */
const SLOW_AFTER = SECOND;
/** A process that has grown past this is not used again. */
const MOST_KEPT_BYTES = 400 * MEGABYTE;

const filePool = new Pool(1);

export interface Caps {
  /** Work in one lane never waits for that in another. */
  lane: string;
  seconds: number;
  megabytes?: number;
  /** The cause for work that passes a cap. */
  tooHeavy: TextKey;
  /** In its place, for the cap on memory. */
  outOfMemory?: TextKey;
}

export interface Call extends Omit<Claim, 'bytes'>, Partial<Caps> {
  /** Sent in their batches, and given to the function as one more argument. */
  rows?: Iterable<unknown[]> | AsyncIterable<unknown[]>;
  onRows?(rows: unknown[]): void;
  onProgress?(share: number): void;
}

type Functions<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? { args: Args; result: Awaited<Result> }
    : never;
};

export interface Worker<Module> {
  /** Arguments and results are copied, so a large file is given by its path. A `Refusal` arrives as it was thrown. */
  run<Name extends keyof Module & string>(
    name: Name,
    args: Functions<Module>[Name]['args'],
    call: Call,
  ): Promise<Functions<Module>[Name]['result']>;
  /** Gets a process ready for work that is about to come. */
  warm(): void;
}

/** Rejects once the process has ended, so that it writes no more files by then. */
function outcomeOf(child: ChildProcess, request: ToWorker, call: Call & Caps): Promise<Outcome> {
  const { signal, seconds, rows = [], tooHeavy, outOfMemory = tooHeavy } = call;
  const tooMuch = (text: TextKey): Refusal => new Refusal(413, 'too_large', { text, values: { seconds } });
  let [resolve, reject] = [(_: Outcome): void => {}, (_: unknown): void => {}];
  const promise = new Promise<Outcome>((...settlers) => {
    [resolve, reject] = settlers;
  });
  let cause: unknown;
  function stop(reason: unknown): void {
    cause ??= reason;
    child.kill('SIGKILL');
  }
  const onAbort = (): void => stop(cancelled());
  function onExit(code: number | null, ending: string | null): void {
    // Such an end says nothing about the work, so a task tries again. At its cap, a worker ends with `OVER_CAP` or aborts.
    const isMishap = code === 1 || ['SIGKILL', 'SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT'].includes(ending ?? '');
    reject(cause ?? (isMishap ? new Error(`A worker ended with ${ending ?? code}.`) : tooMuch(outOfMemory)));
  }
  function onMessage(message: FromWorker): void {
    if (message.type === 'progress') call.onProgress?.(message.share);
    else if (message.type === 'rows') call.onRows?.(message.rows);
    else if (!cause) resolve(message);
  }
  // A send fails only when the process has ended, and its exit says why.
  const send = (message: ToWorker): Promise<Error | null> => new Promise((sent) => child.send(message, sent));
  async function feed(): Promise<void> {
    for await (const batch of rows) if (await send({ type: 'rows', rows: batch })) return;
    await send(request);
  }

  const timer = setTimeout(() => stop(tooMuch(tooHeavy)), seconds * SECOND);
  signal?.addEventListener('abort', onAbort);
  child.on('error', reject).on('exit', onExit).on('message', onMessage);
  feed().catch(stop);
  return promise.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', onAbort);
    child.off('error', reject).off('exit', onExit).off('message', onMessage);
  });
}

async function runIn(
  pool: Pool,
  request: ToWorker & { type: 'call' },
  call: Call & Caps,
  elapsed: number,
): Promise<unknown> {
  if (call.signal?.aborted) throw cancelled();
  const child = pool.take(request.module, elapsed >= SLOW_AFTER);
  const timers = [
    setTimeout(() => pool.warm(), SPARE_AFTER),
    setTimeout(() => pool.slowDown(child), Math.max(0, SLOW_AFTER - elapsed)),
  ];
  const outcome = await outcomeOf(child, request, call).finally(() => timers.forEach(clearTimeout));
  if (outcome.type !== 'failed' && outcome.bytes < MOST_KEPT_BYTES) pool.giveBack(child);
  else child.kill('SIGKILL');

  if (outcome.type === 'returned') return outcome.value;
  if (outcome.type === 'refused') throw new Refusal(outcome.status, outcome.code, outcome.details);
  throw new Error(`${request.name} failed in a worker: ${outcome.stack}`);
}

function bytesOf(value: unknown): number {
  return typeof value === 'string' || value instanceof Uint8Array ? value.length : 0;
}

/**
 * Gives the functions of a module in `tooling/workers.js`, to be run in capped processes. These are no threads, because a
 * thread that passes its memory cap in one large allocation takes the whole server with it.
 */
export function defineWorker<Module>(module: string, caps: Caps, pool = filePool): Worker<Module> {
  return {
    warm: () => pool.warm(module),
    run(name, args, given) {
      const call = { ...caps, ...given };
      const request = {
        type: 'call',
        module,
        name,
        args,
        megabytes: call.megabytes ?? WORKER_LIMITS.megabytes,
      } as const;
      const bytes = (args as unknown[]).reduce((sum: number, arg) => sum + bytesOf(arg), 0);
      return inLane(cpuLane(call.lane), { ...call, bytes }, () =>
        inBurst(`${call.lane} ${call.account}`, (elapsed) => runIn(pool, request, call, elapsed)),
      ) as Promise<never>;
    },
  };
}
