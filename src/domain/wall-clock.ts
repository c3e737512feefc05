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

/** Built on `Intl` alone, because a screen has no room for a time library. */
export function wallClock(timeZone: string): WallClock {
  const numeric = 'numeric';
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hour12: false,
    ...{ year: numeric, month: numeric, day: numeric, hour: numeric, minute: numeric, second: numeric },
  });

  function offsetAt(instant: number): number {
    const numbers = format.format(instant).match(/\d+/g)?.map(Number) ?? [];
    const [month = 1, day, year = 1970, hour = 0, minute, second] = numbers;
    // Some engines call midnight 24.
    return Date.UTC(year, month - 1, day, hour % 24, minute, second) - Math.floor(instant / SECOND) * SECOND;
  }

  return {
    readingAt: (instant) => instant + offsetAt(instant),
    instantOf(reading) {
      const [before, after] = [offsetAt(reading - DAY), offsetAt(reading + DAY)];
      const changed = before !== after && offsetAt(reading - before) !== before && offsetAt(reading - after) === after;
      return reading - (changed ? after : before);
    },
  };
}
