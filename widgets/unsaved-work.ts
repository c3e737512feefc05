import type { RefObject } from 'react';
import type { AskToLeave } from '#features/kit/host/host.ts';

/** The forms of one element that hold changes. */
export class UnsavedWork {
  readonly #forms = new Set<{ ask?: AskToLeave }>();
  readonly #area: RefObject<HTMLElement | null>;
  #withdraw: (() => void) | undefined;

  constructor(area: RefObject<HTMLElement | null>) {
    this.#area = area;
  }

  get exists(): boolean {
    return this.#forms.size > 0;
  }

  readonly hold = (ask?: AskToLeave): (() => void) => {
    const form = { ask };
    this.#forms.add(form);
    return () => void this.#forms.delete(form);
  };

  attempt(leave: () => void, stay?: () => void): void {
    const ask = [...this.#forms].find((form) => form.ask)?.ask;
    if (!ask) leave();
    // In a hidden element, the modal could not be seen and would still block the whole page.
    else if (!this.#area.current?.checkVisibility()) stay?.();
    else this.#withdraw = ask(leave, stay);
  }

  withdrawQuestion(): void {
    this.#withdraw?.();
    this.#withdraw = undefined;
  }
}
