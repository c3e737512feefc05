import { DAY, type Language } from '#contract/constants.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import { weekdayOf } from '#domain/recurrence.ts';
import { type Claim, timeline } from '#domain/timeline.ts';
import { wallClock } from '#domain/wall-clock.ts';
import { WEEK } from '#domain/weekdays.ts';

/** A span's part of one day. Its ends are readings of the clock, so 09:00 is level in every column of the week. */
export interface Block extends Claim {
  from: number;
  to: number;
}

export interface Day {
  /** The reading at which it starts. */
  midnight: number;
  /** How far the clocks go forward on this day, in milliseconds. Negative when they go back. */
  shift: number;
  /** They fill it from midnight to midnight. */
  blocks: Block[];
}

/** Both are counted in days from 1970. */
export function mondayOf(day: number): number {
  return day - weekdayOf(day) + 1;
}

export function timeOf(reading: number): string {
  return new Date(reading).toISOString().slice(11, 16);
}

export function hoursOf({ from, to }: Block): string {
  return `${timeOf(from)}–${to % DAY === 0 ? '24:00' : timeOf(to)}`;
}

/** Writes the dates of readings, which are to be read as UTC. */
export function dateFormat(language: Language, parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(language, { ...parts, timeZone: 'UTC' });
}

export function holds({ from, to }: Block, reading: number): boolean {
  return from <= reading && reading < to;
}

export function weekFrom(rules: Rules, timezone: string, monday: number): Day[] {
  const clock = wallClock(timezone);
  const spans = timeline(rules, timezone, clock.instantOf(monday * DAY), clock.instantOf((monday + 7) * DAY));

  return WEEK.map((weekday) => {
    const midnight = (monday + weekday - 1) * DAY;
    const [first, last] = [clock.instantOf(midnight), clock.instantOf(midnight + DAY)];
    const blocks = spans
      .filter(({ start, end }) => start < last && end > first)
      .map(({ start, end, ...claim }) => ({
        ...claim,
        // Not read from the clock at the day's ends, because some zones skip midnight itself.
        from: start <= first ? midnight : clock.readingAt(start),
        to: end >= last ? midnight + DAY : clock.readingAt(end),
      }));
    return { midnight, shift: DAY - (last - first), blocks };
  });
}
