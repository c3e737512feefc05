import type { Store } from '#client/data/store.ts';
import { SECOND } from '#contract/constants.ts';

const PAUSE = 2 * SECOND;

/** Calls `refresh` when devices change, with a pause after each time: a large fleet never stops changing. */
export function followDevices(store: Store, refresh: () => Promise<unknown> | undefined): () => void {
  let [stale, busy] = [false, false];

  async function catchUp(): Promise<void> {
    busy = true;
    while (stale) {
      stale = false;
      await refresh();
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
    busy = false;
  }

  const stop = store.listen((message) => {
    const changed = message.type === 'changed' && ['devices', 'folders', 'tags'].includes(message.section);
    stale ||= changed || message.type === 'deviceStatus';
    if (!busy) void catchUp();
  });
  return () => {
    stale = false;
    stop();
  };
}
