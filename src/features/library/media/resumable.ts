import { ApiError, isNetworkError } from '#client/api-error.ts';
import type { Request, Transport } from '#client/transport.ts';
import { MEGABYTE, MINUTE, SECOND } from '#contract/constants.ts';
import { UPLOAD_LIMITS } from '#contract/limits.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { NewUpload, ResumableUpload } from '#contract/schemas/upload.ts';
import type { Reporting, Upload } from './uploads.ts';

/** A cut loses the piece that is under way, so each is sized to take about this long. */
const PIECE_TIME = 4 * SECOND;
/** A connection may also go silent. */
const TIMEOUT = MINUTE;
const FINISH_TIMEOUT = 5 * MINUTE;
const LONGEST_PAUSE = 15 * SECOND;

export interface ResumablePorts extends Reporting {
  call: Transport;
  /** Resolves when the user is signed in. */
  signedIn(): Promise<void>;
  /** Fails if the file is no longer there. */
  read(start: number, end: number): Promise<Blob>;
  /** What the last call sends along. */
  finish: Pick<Request, 'body' | 'query'>;
}

function pieceSize(bytes: number): number {
  const { min, max } = UPLOAD_LIMITS.pieceBytes;
  return Math.round(Math.max(min, Math.min(max, bytes)));
}

function isTemporary(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  return isNetworkError(error) || [401, 408, 429, 503].includes(error.status) || error.code === 'upload_offset';
}

/** Gives `work` a signal that aborts after some time, or with `cancelled`. A request's own `timeout` gives way to a signal. */
async function withDeadline<Result>(
  time: number,
  cancelled: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  cancelled.throwIfAborted();
  const over = new AbortController();
  const timer = setTimeout(() => over.abort(), time);
  cancelled.addEventListener('abort', () => over.abort(), { signal: over.signal });
  return work(over.signal).finally(() => {
    clearTimeout(timer);
    over.abort();
  });
}

/** Ends early when the browser is online again. */
function pause(failures: number, cancelled: AbortSignal): Promise<unknown> {
  const time = Math.min(LONGEST_PAUSE, (SECOND / 2) * 2 ** failures) * (0.5 + Math.random() / 2);
  return withDeadline(
    time,
    cancelled,
    (signal) =>
      new Promise((resolve) => {
        signal.addEventListener('abort', resolve);
        globalThis.addEventListener?.('online', resolve, { signal });
      }),
  );
}

/** Sends a file in pieces. After a cut it asks the server how much has arrived and goes on from there, until it is cancelled. */
export async function sendInPieces(
  { file, folder, replacing, cancelling: { signal } }: Omit<Upload, 'key' | 'state'>,
  { call, signedIn, read, finish, onProgress, onInterrupted }: ResumablePorts,
): Promise<Media> {
  const { name, size } = file;
  const wanted: NewUpload = { name, size, folder, replacing, fingerprint: String(file.lastModified) };
  let path: string | undefined;
  let [bytes, failures, restarted] = [MEGABYTE, 0, false];
  async function ask<Resource = ResumableUpload>(
    address: string,
    request?: Request,
    time = TIMEOUT,
  ): Promise<Resource> {
    const send = (signal: AbortSignal): Promise<{ resource: Resource }> => call(address, { ...request, signal });
    return (await withDeadline(time, signal, send)).resource;
  }
  // One that cannot be removed now expires.
  signal.addEventListener('abort', () => path && call(path, { method: 'DELETE' }).catch(() => {}));

  async function attempt(): Promise<Media> {
    await signedIn();
    let { id, offset } = await (path ? ask(path) : ask('/media/uploads', { method: 'POST', body: wanted }));
    path = `/media/uploads/${id}`;
    for (onProgress(offset / size); offset < size; onProgress(offset / size)) {
      const [body, began] = [await read(offset, offset + bytes), performance.now()];
      ({ offset } = await ask(path, { method: 'PUT', query: { offset }, body }));
      bytes = pieceSize(bytes * Math.min(2, PIECE_TIME / (performance.now() - began)));
      failures = 0;
    }
    const media = await ask<Media>(`${path}/finish`, { method: 'POST', ...finish }, FINISH_TIMEOUT);
    path = undefined;
    return media;
  }

  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      signal.throwIfAborted();
      if (path && !restarted && (error as ApiError).status === 404) {
        // It has expired, or has made room for another.
        [path, restarted] = [undefined, true];
        continue;
      }
      if (!isTemporary(error)) throw error;
      onInterrupted();
      bytes = pieceSize(bytes / 2);
      await pause(failures++, signal);
    }
  }
}
