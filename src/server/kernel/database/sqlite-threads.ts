import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { MINUTE } from '#contract/constants.ts';
import type { Answer, Query, Rows } from './sqlite-thread.js';
import { QueryTimeout } from './timeouts.ts';

/** A thread costs about 10 MB, so one is added only when a statement has waited this many milliseconds. */
const GROW_AFTER = 10;
const RETIRE_AFTER = MINUTE;

interface Opening {
  file: string;
  cacheKilobytes: number;
}

/** One connection, which runs one statement at a time. */
class Thread {
  readonly ready: Promise<unknown>;
  /** Why it has ended. */
  failure: Error | undefined;
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  #pending: { resolve(answer: Answer): void; reject(error: Error): void } | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(opening: Opening) {
    this.#worker = new Worker(new URL('sqlite-thread.js', import.meta.url), {
      workerData: opening,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
    const end = (error: Error): void => {
      this.failure ??= error;
      this.#pending?.reject(this.failure);
    };
    // Node empties a port before it looks at anything else, so quick answers in a row would hold the event loop.
    this.#worker.on('message', (answer: Answer) => setImmediate(() => this.#pending?.resolve(answer)));
    this.#worker.on('error', end);
    this.#exited = new Promise((exited) => this.#worker.on('exit', exited)).then(() =>
      end(new Error('The database is closed.')),
    );
    this.ready = this.#answer();
  }

  run(query: Query): Promise<QueryResult<unknown>> {
    const result = this.#last.then(() => this.#run(query));
    this.#last = result.catch(() => {});
    return result;
  }

  async close(): Promise<void> {
    await this.#last;
    this.#worker.ref();
    this.#worker.postMessage('close');
    await this.#exited;
  }

  async #run(query: Query): Promise<QueryResult<unknown>> {
    let { rows, more, changes } = await this.#ask(query);
    while (more) {
      const piece = await this.#ask('more');
      rows.push(...piece.rows);
      more = piece.more;
    }
    return { rows, numAffectedRows: changes === undefined ? undefined : BigInt(changes) };
  }

  #ask(request: Query | 'more'): Promise<Rows> {
    if (this.failure) throw this.failure;
    this.#worker.postMessage(request);
    return this.#answer();
  }

  async #answer(): Promise<Rows> {
    this.#worker.ref();
    const answer = await new Promise<Answer>((resolve, reject) => {
      this.#pending = { resolve, reject };
    });
    this.#worker.unref();
    if (!('error' in answer)) return answer;
    const { message, code } = answer.error;
    throw code === 'SQLITE_INTERRUPT' ? new QueryTimeout(message) : Object.assign(new Error(message), { code });
  }
}

/** Between `least` and `most` threads, each lent to one borrower at a time. */
export class Threads {
  readonly #all = new Set<Thread>();
  /** The last is lent first, since its caches are warm, and so the first can retire. */
  readonly #idle: { thread: Thread; since: number }[] = [];
  readonly #waiting: { resolve(thread: Thread): void; reject(error: unknown): void }[] = [];
  readonly #retiring = setInterval(() => this.#retire(), RETIRE_AFTER / 4).unref();
  #growing: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly opening: Opening,
    private readonly least: number,
    private readonly most: number,
  ) {}

  async borrow(): Promise<Thread> {
    if (this.#closed) throw new Error('The database is closed.');
    const idle = this.#idle.pop();
    if (idle) return idle.thread;
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      if (this.#all.size < this.least) void this.#add();
      else this.#growSoon();
    });
  }

  giveBack(thread: Thread): void {
    if (thread.failure) {
      this.#all.delete(thread);
      this.#growSoon();
    } else if (this.#waiting.length > 0) this.#waiting.shift()?.resolve(thread);
    else this.#idle.push({ thread, since: performance.now() });
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#retiring);
    for (const { reject } of this.#waiting.splice(0)) reject(new Error('The database is closed.'));
    for (const thread of this.#all) await thread.ready.then(() => thread.close()).catch(() => {});
  }

  #growSoon(): void {
    if (this.#growing) return;
    // After the answers that came in meanwhile: the delay may have been the event loop's.
    const look = async (): Promise<void> => {
      if (this.#waiting[0] === first && first && this.#all.size < this.most) await this.#add();
      this.#growing = undefined;
      if (this.#waiting.length > 0) this.#growSoon();
    };
    const [first] = this.#waiting;
    this.#growing = setTimeout(() => setImmediate(() => setImmediate(look)), GROW_AFTER);
  }

  async #add(): Promise<void> {
    const thread = new Thread(this.opening);
    this.#all.add(thread);
    await thread.ready.catch((error: unknown) => this.#waiting.shift()?.reject(error));
    this.giveBack(thread);
  }

  #retire(): void {
    const [oldest] = this.#idle;
    if (!oldest || this.#all.size <= this.least || performance.now() - oldest.since < RETIRE_AFTER) return;
    this.#idle.shift();
    this.#all.delete(oldest.thread);
    void oldest.thread.close();
  }
}
