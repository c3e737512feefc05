import { HOUR, MINUTE } from '#contract/constants.ts';
import { ROOM_LIMITS } from '#contract/limits.ts';
import type { Agenda, Meeting } from './schema.ts';

const BOOKING_MINUTES = [15, 30, 60];
const EXTENSION = 15 * MINUTE;
/** A gap shorter than this is not worth a button. */
const SHORTEST = 2 * MINUTE;

type Span = Pick<Meeting, 'start' | 'end'>;
type Known = Pick<Agenda, 'meetings' | 'known_until'>;

export function overlap(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

/** Of several, the calendar's comes before the room's own, and then the one that began last. */
export function meetingAt(meetings: Meeting[], now: number): Meeting | undefined {
  const running = meetings.filter(({ start, end }) => start <= now && now < end).reverse();
  return running.find(({ origin }) => origin === 'calendar') ?? running[0];
}

/** Up to when the room is known to be free. It is `from` or earlier if it is not free then. */
export function freeUntil({ meetings, known_until }: Known, from: number): number {
  return Math.min(known_until ?? Infinity, ...meetings.filter(({ end }) => end > from).map(({ start }) => start));
}

/** The ends that a sign offers for a booking from now. The last is cut to fit before the next meeting. */
export function bookingEnds(agenda: Known, now: number): number[] {
  const limit = freeUntil(agenda, now);
  const ends = BOOKING_MINUTES.map((minutes) => Math.min(now - (now % MINUTE) + minutes * MINUTE, limit));
  return [...new Set(ends)].filter((end) => end - now >= SHORTEST);
}

export function latestSignEnd(now: number): number {
  return now + ROOM_LIMITS.signHours * HOUR;
}

/** The later end that a sign offers for a meeting, if there is room for one. */
export function extendedEnd(agenda: Known, meeting: Meeting, now: number): number | undefined {
  const end = Math.min(meeting.end + EXTENSION, freeUntil(agenda, meeting.end));
  return end - meeting.end >= SHORTEST && end <= latestSignEnd(now) ? end : undefined;
}
