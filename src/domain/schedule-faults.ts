import type { Override, Schedule } from '#contract/schemas/schedule.ts';
import type { TextKey } from '#contract/texts.ts';

export interface RuleFault {
  field: keyof Schedule | keyof Override;
  text: TextKey;
}

const MIDNIGHT = '00:00';

function found(checks: [failed: boolean, field: RuleFault['field'], text: TextKey][]): RuleFault[] {
  return checks.flatMap(([failed, field, text]) => (failed ? { field, text } : []));
}

/** What is wrong between the fields of a schedule, each of which is right by itself. */
export function scheduleFaults(schedule: Omit<Schedule, 'id'>): RuleFault[] {
  const { schedule_start_time: start, schedule_end_time: end, recurrence_end_type: ending } = schedule;
  const timed = !schedule.schedule_allday;
  const lastDay = schedule.recurrence_end_date;
  return found([
    [schedule.schedule_screen === 'on' && !schedule.schedule_layout_id, 'schedule_layout_id', 'validation.required'],
    [timed && start === MIDNIGHT && end === MIDNIGHT, 'schedule_end_time', 'validation.schedule.no_time'],
    [
      timed && !schedule.schedule_overnight && end <= start && end !== MIDNIGHT,
      'schedule_end_time',
      'validation.schedule.not_overnight',
    ],
    [
      schedule.recurrence_frequency === 'weeks' && schedule.schedule_days.length === 0,
      'schedule_days',
      'validation.schedule.no_day',
    ],
    [
      schedule.recurrence_duration_count > schedule.recurrence_count,
      'recurrence_duration_count',
      'validation.schedule.longer_than_cycle',
    ],
    [ending === 'date' && !lastDay, 'recurrence_end_date', 'validation.required'],
    [
      ending === 'date' && lastDay !== null && lastDay < schedule.recurrence_start_date,
      'recurrence_end_date',
      'validation.ends_before_start',
    ],
    [
      ending === 'occurrences' && !schedule.recurrence_end_occurrences,
      'recurrence_end_occurrences',
      'validation.required',
    ],
  ]);
}

export function overrideFaults(override: Omit<Override, 'id'>): RuleFault[] {
  const { override_start_date: firstDay, override_end_date: lastDay } = override;
  return found([
    [override.override_screen === 'on' && !override.override_layout_id, 'override_layout_id', 'validation.required'],
    [lastDay < firstDay, 'override_end_date', 'validation.ends_before_start'],
    [
      lastDay === firstDay && override.override_end_time <= override.override_start_time,
      'override_end_time',
      'validation.ends_before_start',
    ],
  ]);
}
