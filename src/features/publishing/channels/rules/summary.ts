import type { Language } from '#contract/constants.ts';
import type { Override, Schedule } from '#contract/schemas/schedule.ts';
import type { Translate } from '#contract/texts.ts';
import { WEEK, weekdayRanges } from '#domain/weekdays.ts';
import { lastWholeDay } from './entries.ts';

function repeatText(t: Translate, language: Language, schedule: Schedule): string {
  const { recurrence_frequency: unit, recurrence_count: cycle, recurrence_duration_count: on } = schedule;
  const always = on === cycle;
  const allWeek = WEEK.every((day) => schedule.schedule_days.includes(day));
  if (always && (unit === 'days' || allWeek)) return t('channels.summary.days.each');

  const spaced =
    on === 1
      ? t(`channels.summary.${unit}.every`, { count: cycle })
      : t(`channels.summary.${unit}.part`, { count: on, cycle });
  if (unit === 'days') return spaced;
  const weeks = always ? t('channels.summary.weeks.each') : spaced;
  const days = new Intl.ListFormat(language).format(weekdayRanges(language, schedule.schedule_days, 'long'));
  return t('channels.summary.on_days', { weeks, days });
}

function hoursText(t: Translate, schedule: Schedule): string {
  if (schedule.schedule_allday) return t('channels.summary.all_day');
  const hours = `${schedule.schedule_start_time}–${schedule.schedule_end_time}`;
  return schedule.schedule_overnight ? t('channels.summary.overnight', { hours }) : hours;
}

function periodText(t: Translate, schedule: Schedule): string {
  const from = schedule.recurrence_start_date;
  switch (schedule.recurrence_end_type) {
    case 'never':
      return t('channels.summary.from', { from });
    case 'date':
      return t('channels.summary.between', { from, until: schedule.recurrence_end_date as string });
    case 'occurrences':
      return t('channels.summary.times', { from, count: schedule.recurrence_end_occurrences as number });
  }
}

export function scheduleSummary(t: Translate, language: Language, schedule: Schedule): string {
  return [repeatText(t, language, schedule), hoursText(t, schedule), periodText(t, schedule)].join(', ');
}

export function overrideSummary(t: Translate, override: Override): string {
  const { override_start_date: first, override_start_time: start, override_end_time: end } = override;
  const last = lastWholeDay(override);
  if (last) return `${last === first ? first : `${first} – ${last}`}, ${t('channels.summary.all_day')}`;
  if (first === override.override_end_date) return `${first}, ${start}–${end}`;
  return t('channels.summary.span', { from: `${first} ${start}`, until: `${override.override_end_date} ${end}` });
}
