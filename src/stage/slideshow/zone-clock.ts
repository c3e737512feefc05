import type { Scene } from '../context.ts';

/** How far a zone is from its origin: by the screen's clock, or by its own where it is not in step with others. */
export class ZoneClock {
  readonly #ownSeed = Math.floor(Math.random() * 2 ** 32);
  #own: { held: number } | { origin: number } | undefined;
  #origin: number | undefined;

  constructor(private readonly scene: Scene) {
    this.#own = { held: 0 };
  }

  /** In milliseconds. */
  time(): number {
    const origin = this.origin();
    if (!this.#own) return this.scene.context.now() - (origin as number);
    return 'held' in this.#own ? this.#own.held : performance.now() - this.#own.origin;
  }

  /** Undefined while the zone has a time of its own, which lasts until the stage gives another origin. */
  origin(): number | undefined {
    const given = this.scene.context.timingOf?.(this.scene.place)?.origin;
    if (given !== undefined && given !== this.#origin) [this.#origin, this.#own] = [given, undefined];
    return this.#own ? undefined : this.#origin;
  }

  /** Whether the channel's rules have taken the zone off by this time. It stays only until the next layout has loaded. */
  isOverAt(time: number): boolean {
    const until = this.scene.context.timingOf?.(this.scene.place)?.until ?? Infinity;
    return (this.origin() ?? -Infinity) + time >= until;
  }

  seed(): number {
    const { context, place } = this.scene;
    // A still picture is the same each time that it is drawn.
    return context.timingOf?.(place)?.seed ?? (context.still ? 0 : this.#ownSeed);
  }

  /** Leaves the screen's clock, and stands at this time. */
  hold(time: number): void {
    this.#own = { held: time };
  }

  run(): void {
    this.origin();
    if (this.#own && 'held' in this.#own) this.#own = { origin: performance.now() - this.#own.held };
  }
}
