import { setImmediate, setTimeout } from 'node:timers/promises';
import { SECOND } from '#contract/constants.ts';
import type { Platform } from '../platform/platform.ts';
import { logFailure, runAttempt } from './attempt.ts';
import { acquire, findDue, type Lease, release, renew } from './leases.ts';
import type { Lane, Outcome, Task } from './task.ts';

const DEFAULTS = {
  /** How long the task of a process that died waits for another. A lease is renewed at a third of it. */
  leaseDuration: 30 * SECOND,
  /** Finds the tasks whose time has come, and any whose wake-up was lost. */
  pollEvery: 2 * SECOND,
  /** How long a shutdown waits for running tasks. */
  shutdownGrace: 10 * SECOND,
  onOutcome(_task: Task, _outcome: Outcome): void {},
};
type Options = typeof DEFAULTS;

/** Below every account's id, and below the 0 of a task that has no account. */
const BEFORE_FIRST_ACCOUNT = -1;

/** Keeps one lane's places filled. The accounts that have due tasks take turns, in the order of their ids. */
class LaneRunner {
  readonly #running = new Map<Lease, { abort: AbortController; ended: Promise<void> }>();
  readonly #poll: NodeJS.Timeout;
  #lastAccount = BEFORE_FIRST_ACCOUNT;
  #filling: Promise<void> = Promise.resolve();
  #fillQueued = false;
  #stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly lane: Lane,
    private readonly tasks: Map<string, Task>,
    private readonly options: Options,
  ) {
    this.#poll = setInterval(() => this.wake(), options.pollEvery);
    this.wake();
  }

  wake(): void {
    if (this.#fillQueued) return;
    this.#fillQueued = true;
    this.#filling = this.#filling
      .then(() => this.#fill())
      .catch((err: unknown) => logFailure(this.platform, err, { lane: this.lane.name }));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#poll);
    await this.#filling;
    const ended = Promise.all([...this.#running.values()].map((run) => run.ended));
    await Promise.race([ended, setTimeout(this.options.shutdownGrace, undefined, { ref: false })]);
    for (const [lease, { abort }] of this.#running) {
      abort.abort();
      await release(this.platform, lease).catch((err: unknown) => logFailure(this.platform, err, { task: lease.name }));
    }
  }

  async #fill(): Promise<void> {
    // The wake-ups of one turn of the event loop share a search.
    await setImmediate();
    this.#fillQueued = false;
    if (this.#stopped || this.#running.size >= this.lane.concurrency) return;
    const lease = (await this.#acquireAfter(this.#lastAccount)) ?? (await this.#acquireAfter(BEFORE_FIRST_ACCOUNT));
    if (!lease) return;
    this.#lastAccount = lease.for_account;
    const abort = new AbortController();
    this.#running.set(lease, { abort, ended: this.#run(lease, abort) });
    this.wake();
  }

  async #acquireAfter(account: number): Promise<Lease | undefined> {
    const { platform, lane } = this;
    const held = [...this.#running.keys()];
    // A task that is running here is not started here again, even if its lease has run out.
    const search = { lane: lane.name, names: [...this.tasks.keys()], exceptIds: held.map(({ id }) => id) };
    for (let afterAccount = account; ; ) {
      const due = await findDue(platform, { ...search, afterAccount });
      if (!due) return undefined;
      if (held.filter(({ for_account }) => for_account === due.for_account).length >= lane.perAccount) {
        afterAccount = due.for_account;
        continue;
      }
      const lease = await acquire(platform, due, this.options.leaseDuration);
      if (lease) return lease;
    }
  }

  async #run(lease: Lease, abort: AbortController): Promise<void> {
    const { platform, options } = this;
    const task = this.tasks.get(lease.name) as Task;
    const onError = (err: unknown): void => logFailure(platform, err, { task: task.name, id: lease.id });
    const renewal = setInterval(
      () =>
        platform.pending
          .track(renew(platform, lease, options.leaseDuration))
          .then((held) => held || abort.abort(), onError),
      options.leaseDuration / 3,
    );
    abort.signal.addEventListener('abort', () => clearInterval(renewal));

    const outcome = await runAttempt(platform, task, lease, abort.signal).catch(onError);
    clearInterval(renewal);
    this.#running.delete(lease);
    if (outcome) options.onOutcome(task, outcome);
    this.wake();
  }
}

/** Runs queued tasks in this process. The result stops that, and hands back those that do not end in time. */
export function startTasks(platform: Platform, tasks: Task[], options: Partial<Options> = {}): () => Promise<void> {
  const byName = new Map(tasks.map((task) => [task.name, task]));
  if (byName.size < tasks.length) throw new Error('Two tasks have the same name.');
  const runners = new Map<string, LaneRunner>();
  for (const { lane } of tasks)
    if (!runners.has(lane.name))
      runners.set(lane.name, new LaneRunner(platform, lane, byName, { ...DEFAULTS, ...options }));

  platform.bus.subscribe('tasks', ({ lane }) => runners.get(lane)?.wake());
  return async () => {
    await Promise.all([...runners.values()].map((runner) => runner.stop()));
  };
}
