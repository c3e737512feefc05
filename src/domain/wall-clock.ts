import { DAY, SECOND } from '#contract/constants.ts';

/**
 * Converts between instants and the readings of a zone's clocks. A reading is written as the instant at which a clock
 * in UTC would show it, so that days can be added to it.
 */
export interface WallClock {
  readingAt(instant: number): number;
  /** A reading that a clock change skips moves forward by the gap. One that it repeats means the first. */
  instantOf(reading: number): number;
}

/** The zone's own spelling of its name. Undefined for one that this machine does not know. */
export function knownTimezone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** A reading's day, as `yyyy-MM-dd`. */
export function dateOf(reading: number): string {
  return new Date(reading).toISOString().slice(0, 10);
}

/** Built on `Intl` alone, because a screen has no room for a time library. */
export function wallClock(timeZone: string): WallClock {
  const numeric = 'numeric';
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hour12: false,
    ...{ year: numeric, month: numeric, day: numeric, hour: numeric, minute: numeric, second: numeric },
  });

  function askOffset(instant: number): number {
    const numbers = format.format(instant).match(/\d+/g)?.map(Number) ?? [];
    const [month = 1, day, year = 1970, hour = 0, minute, second] = numbers;
    // Some engines call midnight 24.
    return Date.UTC(year, month - 1, day, hour % 24, minute, second) - Math.floor(instant / SECOND) * SECOND;
  }

  const atMidnight = new Map<number, number>();
  function offsetOn(day: number): number {
    const known = atMidnight.get(day);
    if (known !== undefined) return known;
    atMidnight.set(day, askOffset(day * DAY));
    return offsetOn(day);
  }

  /** Asking is slow, and is needed only within a day on which the clocks change. */
  function offsetAt(instant: number): number {
    const day = Math.floor(instant / DAY);
    const offset = offsetOn(day);
    return offset === offsetOn(day + 1) ? offset : askOffset(instant);
  }

  return {
    readingAt: (instant) => instant + offsetAt(instant),
    instantOf(reading) {
      const before = offsetAt(reading - DAY);
      const after = offsetAt(reading + DAY);
      const changed = before !== after && offsetAt(reading - before) !== before && offsetAt(reading - after) === after;
      return reading - (changed ? after : before);
    },
  };
}
