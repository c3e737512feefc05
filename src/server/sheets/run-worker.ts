import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { SECOND } from '#contract/constants.ts';
import { SHEET_LIMITS } from '#contract/sheets.ts';
import { Refusal } from '../platform/refusal.ts';
import type { FromWorker, ToWorker } from './messages.ts';

const FROM_SOURCE = import.meta.url.endsWith('.ts');
const SCRIPT = fileURLToPath(new URL(FROM_SOURCE ? 'worker/main.ts' : 'sheet-worker.js', import.meta.url));
const inTurn = pLimit(SHEET_LIMITS.workersAtOnce);

export interface Bounds {
  signal?: AbortSignal;
  megabytes?: number;
  seconds?: number;
}

/**
 * Sends `requests` to a new worker and gives all that it answers. It is a process, not a thread, because a thread
 * that passes its memory cap in one large allocation takes the whole server with it.
 */
export function runWorker(
  requests: Iterable<ToWorker> | AsyncIterable<ToWorker>,
  { signal, megabytes = SHEET_LIMITS.workerMegabytes, seconds = SHEET_LIMITS.workerSeconds }: Bounds = {},
): Promise<FromWorker[]> {
  return inTurn(async () => {
    const cancelled = new Refusal(400, 'cancelled');
    if (signal?.aborted) throw cancelled;
    const worker = fork(SCRIPT, [String(megabytes)], {
      // The heap gets less than the whole, so that garbage is collected before it counts against the cap.
      execArgv: [`--max-old-space-size=${Math.floor(megabytes * 0.65)}`, ...(FROM_SOURCE ? ['--import', 'tsx'] : [])],
      // What parses strangers' files has no need of the server's secrets.
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    let timer: NodeJS.Timeout | undefined;

    try {
      return await new Promise<FromWorker[]>((resolve, reject) => {
        const tooMuch = (text: 'sheets.file.too_slow' | 'sheets.file.out_of_memory'): void =>
          reject(new Refusal(413, 'too_large', { text, values: { seconds } }));
        timer = setTimeout(() => tooMuch('sheets.file.too_slow'), seconds * SECOND);
        signal?.addEventListener('abort', () => reject(cancelled));
        worker.on('error', reject);
        worker.on('exit', (code) =>
          code === 1 ? reject(new Error('The sheet worker failed.')) : tooMuch('sheets.file.out_of_memory'),
        );

        const answers: FromWorker[] = [];
        worker.on('message', (answer: FromWorker) => {
          answers.push(answer);
          if (answer.type === 'done') resolve(answers);
          if (answer.type === 'refused') reject(new Refusal(400, 'invalid', answer));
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
  });
}
