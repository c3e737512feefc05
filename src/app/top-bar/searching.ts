import { type ReadonlySignal, signal } from '@preact/signals';
import { SEARCH_DELAY } from '#contract/search.ts';

export interface Searching {
  /** The text whose results are open. Empty while none are. */
  shown: ReadonlySignal<string>;
  type(text: string): void;
  /** Opens the results for what has been typed, without waiting. */
  show(): void;
  hide(): void;
  stop(): void;
}

export function createSearching(): Searching {
  const shown = signal('');
  let typed = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);

  function open(text: string): void {
    stop();
    shown.value = text;
  }

  return {
    shown,
    stop,
    show: () => open(typed),
    hide: () => open(''),
    type(text) {
      typed = text.trim();
      stop();
      if (typed) timer = setTimeout(open, SEARCH_DELAY, typed);
      else open('');
    },
  };
}
