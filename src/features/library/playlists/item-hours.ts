import type { Language } from '#contract/constants.ts';
import type { Hours } from '#contract/schemas/hours.ts';
import { dayOf, weekdayOf } from '#domain/recurrence.ts';
import { weekdayRanges } from '#domain/weekdays.ts';

/** As a change to an item, it lifts its limits. */
export const ANY_TIME: Hours = { days: undefined, start_time: undefined, end_time: undefined };

/** "Mon–Fri, 06:00–11:00". Empty where no limit is set. */
export function hoursSummary(language: Language, { days = [], start_time, end_time }: Hours): string {
  const named = weekdayRanges(language, days, 'short');
  return [...named, ...(start_time ? [`${start_time}–${end_time}`] : [])].join(', ');
}

/** Whether any of the hours fall on a date, those that began the evening before included. */
export function fallsOn({ days, start_time = '00:00', end_time = '00:00' }: Hours, date: string): boolean {
  const beginsOn = (day: number): boolean => days?.includes(weekdayOf(day)) ?? true;
  const passesMidnight = end_time <= start_time && end_time !== '00:00';
  return beginsOn(dayOf(date)) || (passesMidnight && beginsOn(dayOf(date) - 1));
}
