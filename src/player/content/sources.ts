import { type ReadonlySignal, signal } from '@preact/signals';
import type { Source } from '#contract/schemas/publication.ts';
import { reconnectDelay } from '#contract/socket.ts';
import type { Store } from './store.ts';

const PREFIX = 'source/';

export interface StoredSource {
  digest: string;
  /** Stands for the part of it that the screen's publications need, where it gets only that. */
  excerpt?: string;
  source: Source;
}

/** The live data of plugins. Each source stays as it is until a newer one has arrived whole. It has no DOM. */
export class Sources {
  readonly #held = signal<Record<string, Source>>({});
  /** By key. */
  readonly held: ReadonlySignal<Record<string, Source>> = this.#held;

  readonly #kept = new Map<string, StoredSource>();
  /** Other excerpts, of which the publication that still plays may need more. They wait for the next one. */
  readonly #coming = new Map<string, StoredSource>();
  #wanted: Record<string, string> = {};
  #dropOthers = false;
  #queue: Promise<unknown>;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;

  constructor(
    private readonly store: Store,
    private readonly fetch: (key: string) => Promise<StoredSource>,
  ) {
    this.#queue = this.#open().catch(() => {});
  }

  /** Works towards these digests, by key. Others are kept while an earlier publication, which may show them, plays. */
  want(digests: Record<string, string>, dropOthers: boolean): void {
    [this.#wanted, this.#dropOthers] = [digests, dropOthers];
    if (dropOthers) {
      for (const [key, coming] of this.#coming)
        if (key in digests && digests[key] !== this.#kept.get(key)?.digest) void this.#keep(key, coming);
      this.#coming.clear();
    }
    this.complete().catch(() => {});
  }

  /** Resolves once all that is wanted is held. A failure is thrown, and tried again later. */
  complete(): Promise<void> {
    const attempt = this.#queue.then(() => this.#obtain());
    this.#queue = attempt.catch(() => {
      clearTimeout(this.#timer);
      if (!this.#stopped)
        this.#timer = setTimeout(() => this.complete().catch(() => {}), reconnectDelay(this.#failures++));
    });
    return attempt;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #show(): void {
    this.#held.value = Object.fromEntries([...this.#kept].map(([key, { source }]) => [key, source]));
  }

  async #open(): Promise<void> {
    for (const key of await this.store.keys(PREFIX)) {
      const kept = await this.store.get<StoredSource>(key);
      if (kept) this.#kept.set(key.slice(PREFIX.length), kept);
    }
    this.#show();
  }

  async #keep(key: string, kept: StoredSource): Promise<void> {
    this.#coming.delete(key);
    this.#kept.set(key, kept);
    this.#show();
    // With a full disk, a new price is still shown until the next restart.
    await this.store.put(PREFIX + key, kept).catch(() => {});
  }

  async #obtain(): Promise<void> {
    const [wanted, dropOthers] = [this.#wanted, this.#dropOthers];
    for (const [key, digest] of Object.entries(wanted)) {
      const before = this.#kept.get(key);
      if (before?.digest === digest || this.#coming.get(key)?.digest === digest) continue;
      const fetched = await this.fetch(key);
      if (!fetched.source) throw new Error('Something else answered for the server');
      if (before && before.excerpt !== fetched.excerpt && !this.#dropOthers) this.#coming.set(key, fetched);
      else await this.#keep(key, fetched);
    }
    this.#failures = 0;

    const others = dropOthers ? [...this.#kept.keys()].filter((key) => !(key in wanted)) : [];
    if (others.length === 0) return;
    for (const key of others) this.#kept.delete(key);
    this.#show();
    await this.store.remove(others.map((key) => PREFIX + key));
  }
}
