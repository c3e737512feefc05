import { computed, effect, type Signal, signal } from '@preact/signals';
import { type Query, QueryClient } from '@tanstack/query-core';
import { API_BASE, MINUTE, SECOND } from '#contract/constants.ts';
import type { NewScreenshot, StatusChange, ToConsole } from '#contract/schemas/live.ts';
import type { Page, Resource, SectionName, Subject } from '#contract/schemas/section.ts';
import { keepSocketOpen, type LastingSocket } from '#contract/socket.ts';
import { isFolder } from '#domain/folder-tree.ts';
import type { Client } from '../client.ts';
import { ownerOf } from '../session.ts';
import type { Request } from '../transport.ts';
import { createRefresher } from './refresher.ts';
import { type Source, type Watched, watchQuery } from './watch.ts';

/** Bridges the gap between one page's last watcher and the next page's first. */
const LINGER = SECOND;
/** Catching up can wait for this long, so that it does not compete with drawing the first replies. */
const FIRST_PAINT = 300;
const LONGEST_TASK = 10 * MINUTE;

export interface Progress {
  done: number;
  total: number;
}

/** Several views may watch one query, and each says what makes it stale. */
function wishesFor(query: Query): Partial<Source>[] {
  return [query, ...query.observers].map(({ options }) => options.meta as Partial<Source>);
}

/** One user's cached data, kept fresh by the live socket for as long as anything is watched. */
export class Store {
  /** What a view leaves behind for when it is shown again, such as its place in a list or edits not yet saved. */
  readonly kept = new Map<string, unknown>();
  readonly #cache = new QueryClient();
  readonly #refresh = createRefresher(this.#cache);
  #stopListening: (() => void) | undefined;
  readonly #listeners = new Set<(message: ToConsole) => void>();
  #watchers = 0;
  #linger: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly client: Client) {}

  watch<Reply>(source: Source): Watched<Reply> {
    const watched = watchQuery<Reply>(this.#cache, this.client, source);
    const release = this.#hold();
    return {
      ...watched,
      stop() {
        watched.stop();
        release();
      },
    };
  }

  /** The same signal each time that a view asks for it. */
  keptSignal<Value>(key: string, initial: Value): Signal<Value> {
    if (!this.kept.has(key)) this.kept.set(key, signal(initial));
    return this.kept.get(key) as Signal<Value>;
  }

  /** Hears the live socket until the result is called. */
  listen(listener: (message: ToConsole) => void): () => void {
    const release = this.#hold();
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener) && release();
  }

  /** A call that may take long. The server reports its progress, and gives up if `request.signal` aborts. */
  async task<Reply>(path: string, request: Request, onProgress?: (progress: Progress) => void): Promise<Reply> {
    const task = Math.random().toString(36).slice(2);
    const stop = this.listen(
      (message) => message.type === 'progress' && message.task === task && onProgress?.(message),
    );
    try {
      return await this.client.call<Reply>(path, {
        method: 'POST',
        timeout: LONGEST_TASK,
        ...request,
        query: { ...request.query, task },
      });
    } finally {
      stop();
    }
  }

  #hold(): () => void {
    this.#watchers++;
    clearTimeout(this.#linger);
    this.#stopListening ??= this.#listen();
    return () => {
      if (--this.#watchers === 0) this.#linger = setTimeout(() => this.#disconnect(), LINGER);
    };
  }

  /** Fetches again what depends on a section, or everything. */
  refresh(section?: Subject): void {
    this.#refresh(
      (query) =>
        !section || query.queryKey[0] === section || wishesFor(query).some(({ alsoOn }) => alsoOn?.includes(section)),
    );
  }

  /** Writes changed fields into every cached list that holds the item, and into its own page. */
  patch(section: SectionName, changes: Resource[]): void {
    for (const change of changes)
      this.#cache.setQueryData<{ resource: Resource }>(
        [section, `/${section}/${change.id}`, undefined, undefined],
        (reply) => reply && { ...reply, resource: { ...reply.resource, ...change } },
      );
    const byId = new Map(changes.map((change) => [change.id, change]));
    this.#cache.setQueriesData<Page<Resource>>({ queryKey: [section, `/${section}`] }, (page) => {
      const changed = (row: Resource): boolean => byId.has(row.id) && !isFolder(row);
      if (!page?.resources.some(changed)) return undefined;
      return {
        ...page,
        resources: page.resources.map((row) => (changed(row) ? { ...row, ...byId.get(row.id) } : row)),
      };
    });
  }

  #applyStatus(devices: (StatusChange | NewScreenshot)[]): void {
    this.patch('devices', devices);
    const underWay = this.#cache.getQueryCache().findAll({ queryKey: ['devices'], fetchStatus: 'fetching' });
    this.#refresh(
      (query) => wishesFor(query).some(({ followsStatus }) => followsStatus?.()) || underWay.includes(query),
    );
  }

  /** Holds a socket for as long as the sign-in holds. One that resumes after a lapse connects at once. */
  #listen(): () => void {
    const { state } = this.client.session;
    const signedIn = computed(() => state.value.name === 'signed-in' && !state.value.lapse);
    this.#cache.mount();
    return effect(() => (signedIn.value ? this.#connect().close : undefined));
  }

  #connect(): LastingSocket {
    const { apiUrl, credentials, session } = this.client;
    const refresh = (): void => this.refresh();
    const catchUp = (): void => void session.refresh().then(refresh, refresh);
    const address = `${apiUrl.replace(/^http/, 'ws')}${API_BASE}/live`;
    return keepSocketOpen<ToConsole>({
      open: () => new WebSocket(address),
      token: credentials.token,
      // Changes may have been missed while there was no socket. When it is lost, asking shows why.
      onReady: () => void setTimeout(refresh, FIRST_PAINT),
      onLost: catchUp,
      onMessage: (message) => {
        for (const listener of this.#listeners) listener(message);
        if (message.type === 'changed') this.refresh(message.section);
        if (message.type === 'rightsChanged') catchUp();
        if (message.type === 'deviceStatus') this.#applyStatus(message.devices);
        if (message.type === 'screenshotUpdated') {
          const { type: _, ...screenshot } = message;
          this.#applyStatus([screenshot]);
        }
      },
    });
  }

  #disconnect(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
    this.#cache.unmount();
    this.#cache.clear();
  }
}

const stores = new WeakMap<Client, { owner: string; store: Store }>();

/** Kept apart from the client so that signing in does not load the cache. Another user gets an empty one. */
export function storeOf(client: Client): Store {
  const known = stores.get(client);
  const owner = ownerOf(client.session.state.peek()) ?? known?.owner ?? '';
  if (known?.owner === owner) return known.store;

  const store = new Store(client);
  stores.set(client, { owner, store });
  return store;
}
