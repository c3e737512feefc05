import { MINUTE } from '#contract/constants.ts';
import type { Hardware } from '#contract/schemas/screen.ts';
import { loadZones } from '#stage/zone-views.ts';
import { capturePage } from './capture.ts';
import type { ClockMemory } from './clock.ts';
import { verifiedFiles } from './content/files.ts';
import type { Store } from './content/store.ts';
import type { Machine, Memory } from './machine.ts';
import type { PairingState } from './pairing-state.ts';
import { describePlatform } from './platform.ts';
import { fetchSoftware, hasActiveWorker, runningBuild } from './software.ts';

const KEYS = {
  pairingState: 'signage-player',
  memory: 'signage-player-memory',
  clock: 'signage-player-clock',
  probe: 'signage-player-probe',
};

function read<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '') as Value;
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function canStore(): boolean {
  const probe = Math.random();
  return write(KEYS.probe, probe) && read(KEYS.probe) === probe;
}

/** Loads the player anew, and fails where that would cost the screen its pairing or leave it on an error page. */
async function prepareReload(): Promise<void> {
  if (!canStore()) throw new Error('A reload would lose the pairing, because storage is off or full');
  await fetchSoftware();
}

async function restart(): Promise<void> {
  try {
    await prepareReload();
  } catch {
    return;
  }
  location.reload();
  // The page lives on for a moment, and must not report back before it has gone.
  await new Promise((resolve) => setTimeout(resolve, MINUTE));
}

/** Unlike a restart it needs no server where the page is stored. `state` is the next page's `history.state`. */
export async function reloadIfSafe(state: unknown): Promise<void> {
  try {
    if (!(canStore() && (await hasActiveWorker()))) await prepareReload();
  } catch {
    return;
  }
  history.replaceState(state, '');
  location.reload();
}

/** A real browser as a screen's machine. With storage off or full, the screen works until it is reloaded. */
export function browser(hardware: Hardware, store: Store): Machine {
  return {
    store,
    files: verifiedFiles(store),
    serial: (navigator as Pick<Machine, 'serial'>).serial,
    serverUrl: location.origin,
    openSocket: (url) => new WebSocket(url),

    describe: () => ({
      ...hardware,
      app_version: runningBuild(),
      platform: describePlatform(navigator.userAgent),
      width: Math.round(innerWidth * devicePixelRatio),
      height: Math.round(innerHeight * devicePixelRatio),
      timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    }),

    load() {
      const stored = read<PairingState>(KEYS.pairingState);
      return stored?.name === 'pairing' || stored?.name === 'paired' ? stored : undefined;
    },
    save(pairingState) {
      if (!write(KEYS.pairingState, pairingState)) console.warn('This screen cannot keep its pairing.');
    },
    loadMemory: () => ({ ...read<Memory>(KEYS.memory), ...read<ClockMemory>(KEYS.clock) }),
    // The time is saved each minute. A browser does not write a value again that is unchanged, so the log spares the SD card.
    saveMemory({ clockOffset, lastKnownTime, ...rest }) {
      write(KEYS.clock, { clockOffset, lastKnownTime });
      write(KEYS.memory, rest);
    },

    loadZones,
    canStore,
    capture: capturePage,
    fetchSoftware: prepareReload,
    restart,
  };
}
