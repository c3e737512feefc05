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
