import { type Signal, signal } from '@preact/signals';
import { SECOND } from '#contract/constants.ts';

/** No event tells that a page stays after all, as it does for a download or when the user thinks again. */
const STAYS_AFTER = 10 * SECOND;

/** The page is about to be left. Firefox and WebKit then fail all that it is loading, while it is still on show. */
export const leaving: Signal<boolean> = signal(false);

let timer: ReturnType<typeof setTimeout> | undefined;

globalThis.addEventListener?.('beforeunload', () => {
  leaving.value = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    leaving.value = false;
  }, STAYS_AFTER);
});
