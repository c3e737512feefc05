import { type ChildProcess, fork } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { MINUTE } from '#contract/constants.ts';
import { WORKER_LIMITS } from '#contract/limits.ts';
import { BUILD_FOLDER } from '../build-folder.ts';
import type { ToWorker } from './messages.ts';

const PROGRAM = fileURLToPath(new URL('server/worker.js', BUILD_FOLDER));
const MOST_IDLE = 2;
const KEEP_EXTRA_FOR = MINUTE;
/** Added to the server's own: for every worker, and for one whose work has turned out to be long. */
const NICENESS = { fresh: 2, slow: 15 };

const alive = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of alive) child.kill('SIGKILL');
});

/** On Linux each thread has a priority of its own. */
export function lowerPriority({ pid }: ChildProcess, niceness: number): void {
  if (!pid) return;
  try {
    const threads = process.platform === 'linux' ? readdirSync(`/proc/${pid}/task`).map(Number) : [pid];
    for (const thread of threads) setPriority(thread, Math.min(19, getPriority() + niceness));
  } catch {
    // It has just ended.
  }
}

/** Starting a process takes longer than most work does, so a pool keeps a few that are idle. */
export class Pool {
  readonly #idle = new Map<ChildProcess, NodeJS.Timeout>();
  /** Those that have yielded the cores, which cannot be undone. They are kept for work that would yield them anyway. */
  readonly #slowed = new WeakSet<ChildProcess>();
  /** Those in use. A spare process loads them while it waits. */
  readonly #modules = new Set<string>();

  /** `keptForGood` of its idle processes never expire. */
  constructor(private readonly keptForGood: number) {}

  take(module: string, slow: boolean): ChildProcess {
    this.#modules.add(module);
    const child = this.#idleOnes(slow).pop() ?? this.#start();
    this.#forget(child);
    child.ref();
    if (slow) this.slowDown(child);
    return child;
  }

  slowDown(child: ChildProcess): void {
    this.#slowed.add(child);
    lowerPriority(child, NICENESS.slow);
  }

  giveBack(child: ChildProcess): void {
    // An idle one keeps no server from ending.
    child.unref();
    const slow = this.#slowed.has(child);
    const expire = (): void => void ((slow || this.#idleOnes(false).length > this.keptForGood) && this.#retire(child));
    this.#idle.set(child, setTimeout(expire, KEEP_EXTRA_FOR).unref());
    for (const oldest of this.#idleOnes(slow).slice(0, -MOST_IDLE)) this.#retire(oldest);
  }

  /** Sees to it that a process is idle, and has loaded all modules that are in use, or are about to be. */
  warm(...modules: string[]): void {
    for (const module of modules) this.#modules.add(module);
    if (this.#idleOnes(false).length === 0) this.giveBack(this.#start());
    for (const child of this.#idleOnes(false))
      for (const module of this.#modules) child.send({ type: 'load', module } satisfies ToWorker, () => {});
  }

  #idleOnes(slow: boolean): ChildProcess[] {
    return [...this.#idle.keys()].filter((child) => this.#slowed.has(child) === slow);
  }

  #start(): ChildProcess {
    const { FONTCONFIG_FILE, FONTCONFIG_PATH, LD_LIBRARY_PATH } = process.env;
    const child = fork(PROGRAM, [String(process.pid)], {
      // The heap gets less than the whole, so that garbage is collected before it counts against the cap.
      execArgv: [`--max-old-space-size=${Math.floor(WORKER_LIMITS.megabytes * 0.65)}`],
      // What parses strangers' files has no need of the server's secrets.
      env: { FONTCONFIG_FILE, FONTCONFIG_PATH, LD_LIBRARY_PATH },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    lowerPriority(child, NICENESS.fresh);
    child.channel?.unref();
    alive.add(child);
    for (const event of ['error', 'exit'])
      child.on(event, () => {
        this.#retire(child);
        alive.delete(child);
      });
    return child;
  }

  #forget(child: ChildProcess): void {
    clearTimeout(this.#idle.get(child));
    this.#idle.delete(child);
  }

  #retire(child: ChildProcess): void {
    this.#forget(child);
    if (child.pid) child.kill('SIGKILL');
  }
}
