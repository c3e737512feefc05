import type { AskToLeave } from '#features/kit/host/host.ts';

/** The forms of one element that hold changes. */
export class UnsavedWork {
  readonly #asks = new Set<AskToLeave>();
  #agreedPath: string | undefined;

  get exists(): boolean {
    return this.#asks.size > 0;
  }

  readonly hold = (ask: AskToLeave): (() => void) => {
    this.#asks.add(ask);
    return () => {
      this.#asks.delete(ask);
      this.#agreedPath = undefined;
    };
  };

  /** A host that does the routing itself hands an agreed `path` back to the element, which must not ask a second time. */
  attempt(leave: () => void, { path, stay }: { path?: string; stay?(): void } = {}): void {
    const [ask] = this.#asks;
    const agree = (): void => {
      this.#agreedPath = path;
      leave();
    };
    if (!ask || (path && path === this.#agreedPath)) leave();
    else ask(agree, stay);
  }
}
