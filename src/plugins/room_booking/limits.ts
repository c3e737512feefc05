export const ROOM_LIMITS = {
  /** A room's own meetings that are still to come. */
  meetings: 500,
  meetingDays: 31,
  /** How far from now a sign may book or extend. */
  signHours: 2,
} as const;

export const CALENDAR_LIMITS = {
  daysAhead: 35,
  meetings: 2000,
  /** Dates that the recurrence rules of one calendar may try. */
  steps: 100_000,
  /** For one series, and for all of them. */
  seriesSeconds: 2,
  seconds: 20,
} as const;
