import { DAY, HOUR, MINUTE } from './constants.ts';

export const ALERT_TYPES = ['device_offline', 'recurring_import_failure'] as const;
export const NOTIFICATION_TYPES = ['notification', 'mail'] as const;

/** The length of each part of an offline duration. */
export const DURATION_UNITS = { months: 30 * DAY, weeks: 7 * DAY, days: DAY, hours: HOUR, minutes: MINUTE } as const;
export type DurationUnit = keyof typeof DURATION_UNITS;
export const DURATION_PARTS = Object.keys(DURATION_UNITS) as DurationUnit[];
export const LONGEST_DURATION_PART = 999;

/** News of screens waits until no more has come for `quiet`, but for no longer than `longest`. */
export const ALERT_GATHERING = { quiet: 2 * MINUTE, longest: 10 * MINUTE } as const;
export const NOTIFICATION_DAYS = 30;
