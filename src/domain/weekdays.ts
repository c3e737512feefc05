import type { Language } from '#contract/constants.ts';

/** Monday to Sunday. */
export const WEEK = [1, 2, 3, 4, 5, 6, 7];

const formats = new Map<string, Intl.DateTimeFormat>();

export function weekdayName(language: Language, day: number, weekday: 'short' | 'long'): string {
  // Making a format costs far more than using one, and a table names many days.
  const format = formats.get(language + weekday) ?? new Intl.DateTimeFormat(language, { weekday, timeZone: 'UTC' });
  formats.set(language + weekday, format);
  // 1 January 2024 was a Monday.
  return format.format(Date.UTC(2024, 0, day));
}

/** For a control that chooses weekdays. */
export function weekdayOptions(language: Language): { value: number; label: string; title: string }[] {
  return WEEK.map((value) => ({
    value,
    label: weekdayName(language, value, 'short'),
    title: weekdayName(language, value, 'long'),
  }));
}

/** The days with one added or taken away, in the order of the week. */
export function toggleWeekday(days: number[], toggled: number): number[] {
  return WEEK.filter((day) => (day === toggled) !== days.includes(day));
}

/** The names of some days, where three or more in a row are a range: `['Mon–Wed', 'Sat', 'Sun']`. */
export function weekdayRanges(language: Language, days: number[], weekday: 'short' | 'long'): string[] {
  const runs: string[][] = [];
  for (const day of WEEK.filter((day) => days.includes(day))) {
    if (!days.includes(day - 1)) runs.push([]);
    runs.at(-1)?.push(weekdayName(language, day, weekday));
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run));
}
