import type { FetchError } from 'ofetch';
import { MINUTE } from '#contract/constants.ts';
import type { Store } from './store.ts';

const SEND_AFTER = MINUTE;
const MOST_UNSAVED = 1000;
/** What the server will never take must not hold up all that follows. */
const FINAL = ['invalid', 'not_found', 'too_large'];

export interface Kind<Entry> {
  prefix: string;
  /** In the order of time. */
  keyOf(entry: Entry): string;
  perRequest: number;
  mostHeld: number;
  post(entries: Entry[]): Promise<unknown>;
}

/** Holds each entry until the server has it, through restarts. Beyond its bound, the oldest go. It has no DOM. */
export class Outbox<Entry> {
  /** Those for which the storage had no room. */
  #unsaved: Entry[] = [];
  #count = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #state: 'idle' | 'sending' | 'stopped' = 'idle';
  #askedAgain = false;

  constructor(
    private readonly store: Store,
    private readonly kind: Kind<Entry>,
  ) {
    void this.#enqueue(async () => {
      this.#count = (await store.keys(kind.prefix)).length;
    });
  }

  /** Resolves once the entry is held. It is sent within a minute. */
  async record(entry: Entry): Promise<void> {
    const { store, kind } = this;
    this.#sendLater();
    await this.#enqueue(async () => {
      try {
        await store.put(kind.prefix + kind.keyOf(entry), entry);
      } catch {
        this.#unsaved = [...this.#unsaved, entry].slice(-MOST_UNSAVED);
        return;
      }
      if (++this.#count > kind.mostHeld) await this.#remove(await store.keys(kind.prefix, this.#count - kind.mostHeld));
    });
  }

  /** Sends all that is held. Never rejects: what fails is sent later. */
  async send(): Promise<void> {
    this.#askedAgain = this.#state === 'sending';
    if (this.#state !== 'idle') return;
    this.#state = 'sending';
    await this.#deliverAll().catch(() => this.#sendLater());
    if (this.#state === 'sending') this.#state = 'idle';
    if (this.#askedAgain) await this.send();
  }

  clear(): void {
    void this.#enqueue(async () => {
      this.#unsaved = [];
      await this.#remove(await this.store.keys(this.kind.prefix));
    });
  }

  stop(): void {
    this.#state = 'stopped';
    clearTimeout(this.#timer);
  }

  #enqueue(work: () => Promise<void>): Promise<unknown> {
    this.#queue = this.#queue.then(work).catch(() => {});
    return this.#queue;
  }

  #sendLater(): void {
    if (this.#state === 'stopped') return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.send();
    }, SEND_AFTER);
  }

  async #deliverAll(): Promise<void> {
    const { store, kind } = this;
    await this.#queue;
    while (this.#unsaved.length > 0) {
      const sent = this.#unsaved.slice(0, kind.perRequest);
      await this.#deliver(sent);
      this.#unsaved = this.#unsaved.filter((entry) => !sent.includes(entry));
    }
    for (let more = true; more; ) {
      const keys = await store.keys(kind.prefix, kind.perRequest);
      const entries = await Promise.all(keys.map((key) => store.get<Entry>(key)));
      await this.#deliver(entries.filter((entry) => entry !== undefined));
      await this.#remove(keys);
      more = keys.length === kind.perRequest;
    }
  }

  async #deliver(entries: Entry[]): Promise<void> {
    if (entries.length === 0) return;
    await this.kind.post(entries).catch((error: FetchError) => {
      if (!FINAL.includes(error.data?.code)) throw error;
    });
  }

  async #remove(keys: string[]): Promise<void> {
    if (keys.length === 0) return;
    await this.store.remove(keys);
    this.#count = Math.max(0, this.#count - keys.length);
  }
}
