import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { getPriority } from 'node:os';
import { createInterface } from 'node:readline';
import { SECOND } from '#contract/constants.ts';

const KEPT_CHARACTERS = 256 * 1024;

export interface ProgramOptions {
  /** Its working folder, and its home. */
  folder: string;
  seconds: number;
  megabytes: number;
  signal?: AbortSignal;
  /** Gets each line of its output, which is then not kept. */
  onLine?(line: string): void;
}

export interface ProgramResult {
  /** `timeout` if it was stopped at its cap; `killed` if a signal ended it, as when memory runs out. */
  outcome: 'ok' | 'failed' | 'timeout' | 'killed';
  stdout: string;
  stderr: string;
}

/** How far a program's priority lies below the server's. There is none below 19. */
const NICENESS = Math.min(15, 19 - getPriority());

// Sets the cap on memory, and ends the whole process group when standard input closes: at the server's wish, or at its death.
// The group is a session of its own. Linux shares the cores between sessions by their `autogroup`, whatever `nice` says.
const GUARD = `ulimit -d "$1" 2>/dev/null; shift; exec 3<&0; echo ${NICENESS} 2>/dev/null >/proc/self/autogroup
nice -n ${NICENESS} "$@" </dev/null 3<&- & program=$!
{ read -r _ <&3; kill -9 0; } >/dev/null 2>&1 & wait $program`;

/** Runs a program that reads a stranger's file: at low priority, capped, and without the server's environment. */
export async function runProgram(path: string, args: string[], options: ProgramOptions): Promise<ProgramResult> {
  const { folder, seconds, megabytes, signal, onLine } = options;
  signal?.throwIfAborted();
  const guarded = process.platform !== 'win32';
  const [command = path, ...rest] = guarded ? ['/bin/sh', '-c', GUARD, 'sh', String(megabytes * 1024), path] : [];
  const child = spawn(command, [...rest, ...args], {
    cwd: folder,
    detached: guarded,
    env: { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, LC_ALL: 'C.UTF-8' },
  });
  const stop = (): void => void (guarded ? child.stdin.destroy() : child.kill());
  const output = { stdout: '', stderr: '' };
  for (const name of onLine ? (['stderr'] as const) : (['stdout', 'stderr'] as const))
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] = (output[name] + text).slice(-KEPT_CHARACTERS);
    });
  if (onLine) createInterface(child.stdout).on('line', onLine);

  const timeout = AbortSignal.timeout(Math.ceil(seconds * SECOND));
  for (const reason of [timeout, signal]) reason?.addEventListener('abort', stop);
  child.on('exit', stop);
  try {
    const [code] = (await once(child, 'close')) as [number | null];
    signal?.throwIfAborted();
    const ending = timeout.aborted ? 'timeout' : code === null || code > 128 ? 'killed' : 'failed';
    return { outcome: code === 0 ? 'ok' : ending, ...output };
  } finally {
    stop();
    for (const reason of [timeout, signal]) reason?.removeEventListener('abort', stop);
  }
}
