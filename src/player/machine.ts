import type { Zone } from '#contract/schemas/layout.ts';
import type { Report } from '#contract/schemas/screen.ts';
import type { Switching } from '#domain/timers.ts';
import type { Serial } from '#plugins/player.ts';
import type { ClockMemory } from './clock.ts';
import type { Files } from './content/files.ts';
import type { TimedPlay } from './content/last-plays.ts';
import type { Store } from './content/store.ts';
import type { LinkEnvironment } from './link.ts';

/** What commands and events have left on a screen. All of it survives a reboot. */
export interface Memory extends ClockMemory {
  muted: boolean;
  /** The last "screen on" or "screen off" command. */
  byHand?: Switching;
  log: string[];
  /** The plays that the end of the last page cut short. Only this memory can still be written then. */
  cutShort?: TimedPlay[];
}

/** What a screen runs on: a browser, or a simulation. */
export interface Machine extends Omit<LinkEnvironment, 'report' | 'runCommands' | 'onClockReading'> {
  store: Store;
  files: Files;
  /** Missing in a browser without Web Serial, and on plain HTTP. */
  serial?: Serial;
  describe(): Omit<Report, 'supportedFeatures'>;
  loadMemory(): Partial<Memory> | undefined;
  saveMemory(memory: Memory): void;
  /** Fetches whatever code these zones need. Throws if it cannot. */
  loadZones?(zones: Zone[]): Promise<void>;
  /** Whether something written now can be read back. */
  canStore(): boolean;
  /** A picture of what is shown. */
  capture(): Promise<Blob>;
  /** Fetches the current software, so that `restart` starts it. Throws if it cannot. */
  fetchSoftware(): Promise<void>;
  /** Resolves only where this program lives on: the restart then happens within it. */
  restart(): Promise<void>;
}
