import { ofetch } from 'ofetch';
import { SECOND } from '#contract/constants.ts';

/** A download may take any time, as long as something keeps arriving. */
const SILENT_FOR = 30 * SECOND;

/** The bytes at an address from `from` on, as they arrive. */
export async function* download(
  url: string,
  secret: string,
  from: number,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  if (signal.aborted) abort();
  signal.addEventListener('abort', abort);

  function unlessSilent<Result>(awaited: Promise<Result>): Promise<Result> {
    const timer = setTimeout(abort, SILENT_FOR);
    return awaited.finally(() => clearTimeout(timer));
  }

  try {
    const { status, body } = await unlessSilent(
      ofetch.raw(url, {
        headers: { authorization: `Bearer ${secret}`, ...(from > 0 && { range: `bytes=${from}-` }) },
        responseType: 'stream',
        // The browser's cache would hold each file a second time.
        cache: 'no-store',
        retry: false,
        signal: request.signal,
      }),
    );
    const reader = (body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
    // A proxy may answer a range with the whole.
    let surplus = status === 206 ? 0 : from;
    for (;;) {
      const { value } = await unlessSilent(reader.read());
      if (!value) return;
      if (surplus < value.length) yield value.subarray(surplus);
      surplus = Math.max(0, surplus - value.length);
    }
  } finally {
    signal.removeEventListener('abort', abort);
    abort();
  }
}
