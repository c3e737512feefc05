/** Signage panels and sticks commonly have two hardware decoders, and no browser tells. */
const SMALL_DEVICE = /Tizen|Web[0O]S|BrightSign|Android|SmartTV/i;

/** Counts the videos that hold a decoder, so that none is loaded ahead at the cost of one that plays. */
class Decoders {
  readonly #held = new Set<HTMLVideoElement>();
  /** How to drop each video that was loaded ahead of its turn. */
  readonly #ahead = new Map<HTMLElement, () => void>();
  #capacity: number | undefined;

  take(clip: HTMLVideoElement): void {
    this.#held.add(clip);
  }

  release(clip: HTMLVideoElement): void {
    this.#held.delete(clip);
    this.#ahead.delete(clip);
  }

  /** Until `keep`, this video gives way to any whose turn has come. */
  lend(clip: HTMLElement, drop: () => void): void {
    this.#ahead.set(clip, drop);
  }

  keep(clip: HTMLElement): void {
    this.#ahead.delete(clip);
  }

  /** Drops a video that was loaded ahead. False if there is none. */
  reclaim(): boolean {
    const [drop] = this.#ahead.values();
    drop?.();
    return drop !== undefined;
  }

  inUse(): number {
    return this.#held.size;
  }

  holds(url: string): boolean {
    return [...this.#held].some(({ src }) => src === url);
  }

  hasSpare(): boolean {
    this.#capacity ??= SMALL_DEVICE.test(navigator.userAgent) ? 2 : Infinity;
    return this.#held.size < this.#capacity;
  }

  /** A good video did not load beside this many others. */
  limitTo(count: number): void {
    this.#capacity = Math.min(this.#capacity ?? Infinity, count);
  }
}

/** They belong to the machine, so all zones and stages share them. */
export const decoders = new Decoders();
