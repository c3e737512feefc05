import type { Refusal } from '../platform/refusal.ts';

/** What a worker ends itself with at its cap on memory, so that this is told from a kill. Windows has no such signal. */
export const OVER_CAP = process.platform === 'win32' ? 'SIGKILL' : 'SIGUSR2';

/** Long lists travel as `rows`, in batches, so that no one message holds up the server while it is copied. */
export type ToWorker =
  | { type: 'load'; module: string }
  | { type: 'rows'; rows: unknown[] }
  | { type: 'call'; module: string; name: string; args: unknown[]; megabytes: number };

/** `bytes` is the memory that the process holds afterwards. */
export type Outcome = { bytes: number } & (
  | { type: 'returned'; value: unknown }
  | ({ type: 'refused' } & Pick<Refusal, 'status' | 'code' | 'details'>)
  | { type: 'failed'; stack: string }
);

export type FromWorker = Outcome | { type: 'rows'; rows: unknown[] } | { type: 'progress'; share: number };

/** In a worker. It resolves once the server has room for more. */
export function tellServer(message: FromWorker): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, undefined, undefined, sent));
}

/** As the file system and libvips say it. */
export function isDiskFull(error: unknown): boolean {
  return /ENOSPC|EDQUOT|No space left|quota exceeded/i.test(String(error));
}
