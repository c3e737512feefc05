import { z } from 'zod';
import { overrideFaults, type RuleFault, scheduleFaults } from '#domain/schedule-faults.ts';
import { LIMITS } from '../limits.ts';
import { date, id, name } from './basics.ts';

export const time = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/)
  .describe("HH:mm, by the device's own clock.");
const screen = z.enum(['on', 'off']).default('on');
const count = z.int().min(1).max(LIMITS.recurrenceCount);
const layoutId = id.nullable().default(null).describe('May be null while the screen is off.');

export const schedule = z.object({
  id,
  schedule_name: name,
  schedule_layout_id: layoutId,
  schedule_screen: screen,
  schedule_start_time: time,
  schedule_end_time: time,
  schedule_allday: z.boolean().default(false),
  schedule_overnight: z.boolean().default(false).describe('The window ends on the next day.'),
  schedule_days: z.array(z.int().min(1).max(7)).max(7).default([]).describe('1 is Monday.'),
  recurrence_frequency: z.enum(['weeks', 'days']),
  recurrence_count: count.describe('The length of a cycle.'),
  recurrence_duration_count: count.default(1).describe('How many days or weeks at the start of each cycle are on.'),
  recurrence_start_date: date,
  recurrence_end_type: z.enum(['never', 'date', 'occurrences']).default('never'),
  recurrence_end_date: date.nullable().default(null),
  recurrence_end_occurrences: z.int().min(1).max(LIMITS.occurrences).nullable().default(null),
});
export type Schedule = z.infer<typeof schedule>;

const override = z.object({
  id,
  override_name: name,
  override_layout_id: layoutId,
  override_screen: screen,
  override_start_date: date,
  override_start_time: time,
  override_end_date: date,
  override_end_time: time,
});
export type Override = z.infer<typeof override>;

/** What decides which layout plays when. */
export const rules = z.object({
  layout_id: id.nullable().describe('What plays when no schedule or override applies.'),
  schedules: z.array(schedule),
  overrides: z.array(override),
});
export type Rules = z.infer<typeof rules>;

function refusing<Rule>(faultsOf: (rule: Rule) => RuleFault[]): (rule: Rule, context: z.RefinementCtx) => void {
  return (rule, context) => {
    for (const { field, text } of faultsOf(rule)) context.addIssue({ code: 'custom', path: [field], params: { text } });
  };
}

/** An id that is left out is given. */
export const newSchedules = z
  .array(schedule.partial({ id: true }).superRefine(refusing(scheduleFaults)))
  .max(LIMITS.rulesPerChannel);
export const newOverrides = z
  .array(override.partial({ id: true }).superRefine(refusing(overrideFaults)))
  .max(LIMITS.rulesPerChannel);
