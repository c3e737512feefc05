import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { MINUTE, SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { BUILD_FOLDER } from '../build-folder.ts';
import type { Worker } from './run-worker.ts';

const KEEP_IDLE_FOR = 10 * MINUTE;

type Program = Pick<Worker, 'name' | 'megabytes' | 'seconds'>;

function start({ name, megabytes }: Program): ChildProcess {
  const worker = fork(fileURLToPath(new URL(`server/${name}.js`, BUILD_FOLDER)), [String(megabytes)], {
    execArgv: [`--max-old-space-size=${Math.floor(megabytes * 0.65)}`],
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // It keeps no server from ending, and ends when its channel closes.
  worker.unref();
  worker.channel?.unref();
  return worker.on('error', () => worker.kill('SIGKILL'));
}

/**
 * For work that takes less time than starting a process, so the process is kept for the next request. It sends one
 * answer to each. The answer is undefined if it passed its cap on time or memory.
 */
export function reusedWorker<Request extends object, Answer>(
  program: Program,
): (request: Request) => Promise<Answer | undefined> {
  const limit = pLimit(LIMITS.workersAtOnce);
  const idle: { worker: ChildProcess; expiry: NodeJS.Timeout }[] = [];

  function take(): ChildProcess {
    const kept = idle.pop();
    clearTimeout(kept?.expiry);
    return kept?.worker.connected && !kept.worker.killed ? kept.worker : start(program);
  }

  return (request) =>
    limit(async () => {
      const worker = take();
      const settled = new AbortController();
      const timer = setTimeout(() => worker.kill('SIGKILL'), program.seconds * SECOND);
      worker.ref();
      try {
        worker.send(request);
        const answer = await Promise.race([
          once(worker, 'message', settled).then(([message]) => message as Answer),
          once(worker, 'exit', settled).then(([code]) =>
            code === 1 ? Promise.reject(new Error(`The ${program.name} failed.`)) : undefined,
          ),
        ]);
        if (answer) idle.push({ worker, expiry: setTimeout(() => worker.kill('SIGKILL'), KEEP_IDLE_FOR).unref() });
        return answer;
      } finally {
        clearTimeout(timer);
        settled.abort();
        worker.unref();
      }
    });
}
