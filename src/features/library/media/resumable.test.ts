import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '#client/api-error.ts';
import { MEGABYTE } from '#contract/constants.ts';
import { sendInPieces } from './resumable.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const SIZE = 3 * MEGABYTE;

/** Each fault meets the first call of its kind. `lost` takes effect, and only its answer fails. */
function sending(faults: Record<string, 'lost' | 'silent' | ApiError>) {
  const calls: string[] = [];
  let offset = 0;
  async function call(path: string, { method = 'GET', body, query, signal }: any = {}): Promise<any> {
    const kind = path.endsWith('finish') ? 'finish' : method;
    const fault = faults[kind];
    delete faults[kind];
    calls.push(kind === 'PUT' ? `PUT ${query.offset / MEGABYTE}` : kind);
    if (fault instanceof ApiError) throw fault;
    if (fault === 'silent') await new Promise((resolve) => signal.addEventListener('abort', resolve));
    else if (kind === 'PUT') offset += body.size;
    else if (kind === 'POST') offset = 0;
    if (fault) throw new ApiError(0);
    return { resource: { id: 1, offset } };
  }
  const [file, cancelling] = [new File([new Uint8Array(SIZE)], 'film.mp4'), new AbortController()];
  const ports = { call, finish: {}, signedIn: async () => {}, onProgress() {}, onInterrupted() {} };
  const outcome = sendInPieces({ file, cancelling }, { ...ports, read: async (from, to) => file.slice(from, to) }).then(
    () => 'done',
    (error) => (error instanceof ApiError ? error.code : error.name),
  );
  return { calls, cancelling, outcome: () => vi.runAllTimersAsync().then(() => outcome) };
}

test('a piece or a finish whose answer is lost is not sent as a new upload', async () => {
  const { calls, outcome } = sending({ PUT: 'lost', finish: 'lost' });
  expect(await outcome()).toBe('done');
  expect(calls).toEqual(['POST', 'PUT 0', 'GET', 'PUT 1', 'PUT 1.5', 'PUT 2.5', 'finish', 'GET', 'finish']);
});

test('a connection that goes silent is given up, and the piece is sent again', async () => {
  const { calls, outcome } = sending({ PUT: 'silent' });
  expect([await outcome(), calls.slice(0, 4)]).toEqual(['done', ['POST', 'PUT 0', 'GET', 'PUT 0']]);
});

test('an upload that has expired begins anew, and a refusal ends it', async () => {
  const { calls, outcome } = sending({ PUT: new ApiError(404), finish: new ApiError(415, { code: 'unplayable' }) });
  expect([await outcome(), calls]).toEqual(['unplayable', ['POST', 'PUT 0', 'POST', 'PUT 0', 'PUT 1', 'finish']]);
});

test('cancelling removes what has arrived', async () => {
  const { calls, cancelling, outcome } = sending({ PUT: 'silent' });
  await vi.advanceTimersByTimeAsync(1);
  cancelling.abort();
  expect([await outcome(), calls]).toEqual(['AbortError', ['POST', 'PUT 0', 'DELETE']]);
});
