import { SECOND } from '#contract/constants.ts';
import type { ScreenPort } from '#stage/context.ts';
import type { AdReport, Offer } from '../schema.ts';

const ASK_AGAIN = 30 * SECOND;
const CREATIVES_HELD = 4;

/** An ad's creative, loaded and unseen. */
export interface Loaded {
  /** Gives the reason if it cannot be shown. */
  loaded: Promise<string | undefined>;
  release(): void;
}

export interface SupplyDependencies<Spot> {
  screen: ScreenPort;
  /** That of the item's calls. */
  path: string;
  size(): { width: number; height: number };
  now(): number;
  load(ad: Offer, file: Blob): Spot;
}

/** Keeps one ad ready ahead of its turn, and hands each out once. It has no DOM. */
export class Supply<Spot extends Loaded> {
  #ready: { ad: Offer; spot: Spot; expiresAt: number } | undefined;
  /** By hash, the last used last. */
  readonly #files = new Map<string, Blob>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;

  constructor(private readonly means: SupplyDependencies<Spot>) {}

  /** Drops the ad that is ready, if any, and asks for another after a time. */
  askIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#ready?.spot.release();
    this.#ready = undefined;
    if (!this.#stopped) this.#timer = setTimeout(() => this.#ask().catch(() => this.askIn(ASK_AGAIN)), milliseconds);
  }

  /** Whoever takes an ad releases it, and says when to ask for the next. */
  take(): { ad: Offer; spot: Spot } | undefined {
    const ready = this.#ready;
    if (!ready) return undefined;
    // A timeout does not notice that the machine slept.
    if (Date.now() >= ready.expiresAt) return void this.askIn(0);
    clearTimeout(this.#timer);
    this.#ready = undefined;
    return ready;
  }

  report(ad: Offer, at: number, fault?: string): void {
    const { screen, path } = this.means;
    if (fault) screen.note(`Skipped an ad: ${fault}`);
    const report: AdReport = { ad: ad.id, outcome: fault ? 'unplayable' : 'played', at: Math.round(at) };
    void screen.send(`${path}/report`, report);
  }

  stop(): void {
    this.#stopped = true;
    this.askIn(0);
  }

  async #fileOf({ id, hash }: Offer): Promise<Blob> {
    const { screen, path } = this.means;
    const file = this.#files.get(hash) ?? (await screen.fetchFile(`${path}/creative`, { ad: id }));
    this.#files.delete(hash);
    this.#files.set(hash, file);
    for (const old of [...this.#files.keys()].slice(0, -CREATIVES_HELD)) this.#files.delete(old);
    return file;
  }

  async #ask(): Promise<void> {
    const { screen, path, size, now, load } = this.means;
    const asked = Date.now();
    const { ad } = await screen.call<{ ad: Offer | null }>(`${path}/next`, size());
    if (!ad || this.#stopped) return this.askIn(ASK_AGAIN);
    const spot = load(ad, await this.#fileOf(ad));
    const fault = await spot.loaded;
    if (fault || this.#stopped) {
      spot.release();
      this.#files.delete(ad.hash);
      if (fault && !this.#stopped) this.report(ad, now(), fault);
      return this.askIn(ASK_AGAIN);
    }
    const expiresAt = asked + ad.expires_in;
    this.#ready = { ad, spot, expiresAt };
    this.#timer = setTimeout(() => this.askIn(0), Math.max(expiresAt - Date.now(), ASK_AGAIN));
  }
}
