import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { type QueryClient, QueryObserver } from '@tanstack/query-core';
import { CACHE_TIMING } from '#contract/constants.ts';
import type { Subject } from '#contract/schemas/section.ts';
import type { ApiError } from '../api-error.ts';
import type { Client } from '../client.ts';

export interface Source {
  path: string;
  query?: Record<string, string | number | undefined>;
  /** For a question too long for an address. It is sent by POST. */
  body?: object;
  /** A change in this section makes the data stale. */
  section?: Subject;
  /** And in these. */
  alsoOn?: readonly Subject[];
  /** Whether a device's going online or offline does too. Otherwise that is written straight into cached rows. */
  followsStatus?(): boolean;
}

/** The reply to a GET, kept fresh until `stop`. */
export interface Watched<Reply> {
  data: ReadonlySignal<Reply | undefined>;
  /** The last attempt's failure. `data` may still hold an earlier reply. */
  error: ReadonlySignal<unknown>;
  /** The first reply is taking longer than it should. */
  slow: ReadonlySignal<boolean>;
  retry(): Promise<unknown>;
  stop(): void;
}

function connectionSpeed(): 'slow' | 'normal' {
  const { connection } = globalThis.navigator as { connection?: { effectiveType?: string } };
  return connection?.effectiveType?.endsWith('2g') ? 'slow' : 'normal';
}

/** Binds one query of the cache to signals. */
export function watchQuery<Reply>(cache: QueryClient, client: Client, source: Source): Watched<Reply> {
  const { path, query, body, section, alsoOn, followsStatus } = source;
  const speed = connectionSpeed();
  const observer = new QueryObserver<Reply>(cache, {
    queryKey: [section, path, query, body],
    queryFn: ({ signal }) => client.call<Reply>(path, { method: body ? 'POST' : 'GET', query, body, signal }),
    meta: { alsoOn, followsStatus },
    staleTime: CACHE_TIMING.dedupe,
    // Just long enough to come back to a page; a long scroll must not keep every row it passed.
    gcTime: CACHE_TIMING.dedupe,
    // The failure is shown at once, and tried again at intervals behind it.
    retry: false,
    refetchInterval: ({ state }) => (state.error ? CACHE_TIMING.errorRetry[speed] : false),
    refetchOnWindowFocus: ({ state }) => Date.now() - state.dataUpdatedAt > CACHE_TIMING.focusThrottle,
    // A browser with no internet calls itself offline, and may still reach a server on its LAN.
    networkMode: 'always',
  });

  const data = signal(observer.getCurrentResult().data);
  const error = signal<unknown>(undefined);
  const slow = signal(false);
  const slowTimer = setTimeout(() => {
    slow.value = data.value === undefined;
  }, CACHE_TIMING.slowLoading[speed]);

  const unsubscribe = observer.subscribe((result) =>
    batch(() => {
      data.value = result.data;
      if (result.isFetching) return;
      // A lapsed sign-in has a modal of its own.
      error.value = (result.error as ApiError | null)?.status === 401 ? undefined : (result.error ?? undefined);
      slow.value = false;
    }),
  );

  return {
    data,
    error,
    slow,
    retry: () => observer.refetch(),
    stop() {
      clearTimeout(slowTimer);
      unsubscribe();
    },
  };
}
