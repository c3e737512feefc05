import { DAY } from '#contract/constants.ts';
import { dateOf, type WallClock } from './wall-clock.ts';

/** Days are numbered from 1 January 1970. */
export function dayOfDate(date: string): number {
  return Date.parse(date) / DAY;
}

export function dateOfDay(day: number): string {
  return dateOf(day * DAY);
}

export function dayAt(clock: WallClock, instant: number): number {
  return Math.floor(clock.readingAt(instant) / DAY);
}

/** How many milliseconds of a stretch of time lie in each of a zone's days. */
export function splitByDay(clock: WallClock, from: number, until: number): { day: number; length: number }[] {
  const parts: { day: number; length: number }[] = [];
  for (let day = dayAt(clock, from), start = from; start < until; day++) {
    const end = Math.min(until, clock.instantOf((day + 1) * DAY));
    if (end <= start) continue;
    parts.push({ day, length: end - start });
    start = end;
  }
  return parts;
}
