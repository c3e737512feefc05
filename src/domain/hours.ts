import { DAY, HOUR, MINUTE } from '#contract/constants.ts';
import type { Hours } from '#contract/schemas/hours.ts';
import { dayOf, weekdayOf } from './recurrence.ts';
import type { WallClock } from './wall-clock.ts';

/** Like `days`, the dates are those on which the hours begin. */
type DatedHours = Hours & { start_date?: string; end_date?: string };

export function sinceMidnight(time: string): number {
  return Number(time.slice(0, 2)) * HOUR + Number(time.slice(3)) * MINUTE;
}

/** When the day's hours began within which an instant lies. Undefined outside them. */
export function hoursBeganAt(hours: DatedHours, clock: WallClock, instant: number): number | undefined {
  const { days, start_time = '00:00', end_time = '00:00', start_date, end_date } = hours;
  const start = sinceMidnight(start_time);
  const end = sinceMidnight(end_time) + (end_time > start_time ? 0 : DAY);
  const today = Math.floor(clock.readingAt(instant) / DAY);
  for (const day of [today, today - 1]) {
    if (days && !days.includes(weekdayOf(day))) continue;
    if ((start_date && day < dayOf(start_date)) || (end_date && day > dayOf(end_date))) continue;
    const began = clock.instantOf(day * DAY + start);
    if (began <= instant && instant < clock.instantOf(day * DAY + end)) return began;
  }
  return undefined;
}

export function hasHours({ days, start_time, end_time }: Hours): boolean {
  return Boolean(days || start_time || end_time);
}

export function isWithinHours(hours: Hours, clock: WallClock, instant: number): boolean {
  return !hasHours(hours) || hoursBeganAt(hours, clock, instant) !== undefined;
}
