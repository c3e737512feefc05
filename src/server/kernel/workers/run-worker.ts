import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { TextKey, TextValues } from '#contract/texts.ts';
import { BUILD_FOLDER } from '../build-folder.ts';
import { Refusal } from '../platform/refusal.ts';

const limitWorkers = pLimit(LIMITS.workersAtOnce);

/** A program that reads strangers' files. It answers until it is `done`, or has `refused` the file. */
export interface Worker {
  /** As in `tooling/workers.ts`. */
  name: string;
  megabytes: number;
  seconds: number;
  tooSlow: TextKey;
  outOfMemory: TextKey;
}

export interface Refused {
  type: 'refused';
  text: TextKey;
  values?: TextValues;
}

export interface Progressed {
  type: 'progress';
  share: number;
}

export interface Bounds extends Partial<Pick<Worker, 'megabytes' | 'seconds'>> {
  signal?: AbortSignal;
  /** A task's lane limits how many run, so it takes none of the places that requests wait for. */
  inLane?: boolean;
  onProgress?(share: number): void;
}

/**
 * Sends `requests` to a new worker and gives all that it answers. It is a process, not a thread, because a thread
 * that passes its memory cap in one large allocation takes the whole server with it.
 */
export function runWorker<Answer extends { type: string }>(
  program: Worker,
  requests: Iterable<object> | AsyncIterable<object>,
  { signal, inLane, onProgress, megabytes = program.megabytes, seconds = program.seconds }: Bounds = {},
): Promise<Answer[]> {
  async function run(): Promise<Answer[]> {
    const cancelled = new Refusal(400, 'cancelled');
    if (signal?.aborted) throw cancelled;
    const worker = fork(fileURLToPath(new URL(`server/${program.name}.js`, BUILD_FOLDER)), [String(megabytes)], {
      // The heap gets less than the whole, so that garbage is collected before it counts against the cap.
      execArgv: [`--max-old-space-size=${Math.floor(megabytes * 0.65)}`],
      // What parses strangers' files has no need of the server's secrets.
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    let timer: NodeJS.Timeout | undefined;

    try {
      return await new Promise<Answer[]>((resolve, reject) => {
        const tooMuch = (text: TextKey): void => reject(new Refusal(413, 'too_large', { text, values: { seconds } }));
        timer = setTimeout(() => tooMuch(program.tooSlow), seconds * SECOND);
        signal?.addEventListener('abort', () => reject(cancelled));
        worker.on('error', reject);
        worker.on('exit', (code) =>
          code === 1 ? reject(new Error(`The ${program.name} failed.`)) : tooMuch(program.outOfMemory),
        );

        const answers: Answer[] = [];
        worker.on('message', (answer: Answer | Refused | Progressed) => {
          if (answer.type === 'progress') return onProgress?.((answer as Progressed).share);
          if (answer.type === 'refused') return reject(new Refusal(400, 'invalid', answer as Refused));
          answers.push(answer as Answer);
          if (answer.type === 'done') resolve(answers);
        });

        async function feed(): Promise<void> {
          for await (const request of requests) {
            // A send fails only when the worker has ended, and its exit says why.
            if (await new Promise((sent) => worker.send(request, sent))) return;
          }
        }
        feed().catch(reject);
      });
    } finally {
      clearTimeout(timer);
      worker.kill('SIGKILL');
    }
  }
  return inLane ? run() : limitWorkers(run);
}
