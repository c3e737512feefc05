import { DAY } from '#contract/constants.ts';
import type { Schedule } from '#contract/schemas/schedule.ts';

// A day is counted from 1 January 1970, which was a Thursday.

export function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

function weekOf(day: number): number {
  return Math.floor((day + 3) / 7);
}

/** 1 is Monday. */
export function weekdayOf(day: number): number {
  return day + 4 - 7 * weekOf(day);
}

/** Tells whether one of a schedule's windows starts on a day, without counting the days before it. */
export function recurrenceOf(schedule: Schedule): (day: number) => boolean {
  const { recurrence_count: cycle, recurrence_duration_count: on, recurrence_end_type: ending } = schedule;
  const first = dayOf(schedule.recurrence_start_date);
  const last = ending === 'date' ? dayOf(schedule.recurrence_end_date as string) : Infinity;
  const most = ending === 'occurrences' ? (schedule.recurrence_end_occurrences as number) : Infinity;
  const weekdays = [...new Set(schedule.schedule_days)].sort();
  const missedInFirstWeek = weekdays.filter((weekday) => weekday < weekdayOf(first)).length;
  const onBefore = (period: number): number => Math.floor(period / cycle) * on + (period % cycle);

  return (day) => {
    if (day < first || day > last) return false;
    if (schedule.recurrence_frequency === 'days') return (day - first) % cycle < on && onBefore(day - first) < most;

    const week = weekOf(day) - weekOf(first);
    const place = weekdays.indexOf(weekdayOf(day));
    return place >= 0 && week % cycle < on && onBefore(week) * weekdays.length + place - missedInFirstWeek < most;
  };
}
