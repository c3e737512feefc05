import type { FetchError } from 'ofetch';
import { MINUTE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Play } from '#contract/schemas/publication.ts';
import type { Store } from './store.ts';

const PREFIX = 'play/';
const SEND_AFTER = MINUTE;
/** Eleven days of one zone that changes every ten seconds. */
const MOST_HELD = 100_000;

/** In the order of time. */
function keyOf({ started_at, zone }: Play): string {
  return `${PREFIX}${String(started_at).padStart(15, '0')}/${zone}`;
}

/** Proof of play: holds each record until the server has it. Beyond its bound, the oldest go. It has no DOM. */
export class Plays {
  /** Those for which the storage had no room. */
  #unsaved: Play[] = [];
  #count = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #state: 'idle' | 'sending' | 'stopped' = 'idle';

  constructor(
    private readonly store: Store,
    private readonly post: (plays: Play[]) => Promise<void>,
    private readonly mostHeld: number = MOST_HELD,
  ) {
    this.#inTurn(async () => {
      this.#count = (await store.keys(PREFIX)).length;
    });
  }

  record(play: Play): void {
    this.#inTurn(async () => {
      try {
        await this.store.put(keyOf(play), play);
      } catch {
        this.#unsaved = [...this.#unsaved, play].slice(-LIMITS.playsPerRequest);
        return;
      }
      if (++this.#count > this.mostHeld) await this.#remove(await this.store.keys(PREFIX, this.#count - this.mostHeld));
    });
    this.#sendLater();
  }

  /** Sends all that is held. Never rejects: what fails is sent later. */
  async send(): Promise<void> {
    if (this.#state !== 'idle') return;
    this.#state = 'sending';
    try {
      await this.#queue;
      const unsaved = this.#unsaved;
      await this.#deliver(unsaved);
      this.#unsaved = this.#unsaved.filter((play) => !unsaved.includes(play));
      for (let more = true; more; ) {
        const keys = await this.store.keys(PREFIX, LIMITS.playsPerRequest);
        const plays = await Promise.all(keys.map((key) => this.store.get<Play>(key)));
        await this.#deliver(plays.filter((play) => play !== undefined));
        await this.#remove(keys);
        more = keys.length === LIMITS.playsPerRequest;
      }
    } catch {
      this.#sendLater();
    }
    if (this.#state === 'sending') this.#state = 'idle';
  }

  clear(): void {
    this.#inTurn(async () => {
      this.#unsaved = [];
      await this.#remove(await this.store.keys(PREFIX));
    });
  }

  stop(): void {
    this.#state = 'stopped';
    clearTimeout(this.#timer);
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).catch(() => {});
  }

  #sendLater(): void {
    if (this.#state === 'stopped') return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#state === 'sending') this.#sendLater();
      else void this.send();
    }, SEND_AFTER);
  }

  async #deliver(plays: Play[]): Promise<void> {
    if (plays.length === 0) return;
    await this.post(plays).catch((error: FetchError) => {
      // A batch that the server will never take must not hold up all that follow.
      if (error.data?.code !== 'invalid') throw error;
    });
  }

  async #remove(keys: string[]): Promise<void> {
    if (keys.length === 0) return;
    await this.store.remove(keys);
    this.#count = Math.max(0, this.#count - keys.length);
  }
}
